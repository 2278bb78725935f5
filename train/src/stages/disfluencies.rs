//! Trains the disfluency model on AMI's meetings, and on written news so that it leaves fluent text alone.

use anyhow::Result;
use fastrand::Rng;
use gistline::language::{Document, disfluency};
use itertools::Itertools;

use super::Job;
use crate::data::archives::Spoken;
use crate::data::forms::{Form, Reshaped, one_sentence};
use crate::data::parsed::Parsed;
use crate::data::{Data, pick};
use crate::learn::{Example, Goal, Learner, Schedule, Shape};

const SHAPE: Shape = Shape { rows: 700, width: 16, recurrent: &[8], hidden: 0, outputs: 1 };
/// The series of meetings that are kept for measuring.
const HELD_OUT: [&str; 2] = ["IS1009", "TS3007"];
const FILLERS: [&str; 5] = ["um,", "uh,", "er,", "you know,", "I mean,"];

/// The meetings' sentences: those to train on, or those held out.
pub fn sentences(data: &Data, held_out: bool) -> Result<Vec<Vec<Spoken>>> {
    let meetings = data.meetings()?;
    let wanted = meetings.iter().filter(|(name, _)| HELD_OUT.iter().any(|series| name.starts_with(series)) == held_out);
    let sentences = wanted.flat_map(|(_, words)| words.split_inclusive(|word| word.text.ends_with(['.', '?', '!'])));
    Ok(sentences.filter(|words| (3..=100).contains(&words.len())).map(<[_]>::to_vec).collect())
}

/// A sentence in a form, with whether each word is disfluent.
pub fn in_form(words: &[Spoken], form: Form) -> (Document, Vec<bool>) {
    let text = words.iter().map(|word| &word.text).join(" ");
    let reshaped = Reshaped::new(&text, form);
    let truths =
        reshaped.sources.iter().map(|source| words[text[..source.start].matches(' ').count()].is_disfluent).collect();
    (one_sentence(reshaped.transcript, form), truths)
}

pub fn train(job: &Job) -> Result<Vec<u8>> {
    let meetings = sentences(&job.data, false)?;
    let mut news: Vec<Parsed> = job.data.taught_rows("parsed")?;
    // Talk is full of disfluencies that nobody labelled, and is told from writing well enough by its pronouns.
    news.retain(|sentence| !["I ", "ou ", "e're ", "t's "].iter().any(|mark| sentence.text.contains(mark)));
    let draw = |rng: &mut Rng| {
        let words = if rng.bool() { pick(rng, &meetings).clone() } else { stumble(&pick(rng, &news).text, rng) };
        let (document, truths) = in_form(&words, Form::draw(rng));
        let goals = truths.iter().enumerate().map(|(word, &truth)| Goal::flag(word, 0, truth)).collect();
        let mut example = Example { goals, ..Default::default() };
        disfluency::describe(&document, 0..truths.len(), &mut example.inputs);
        example
    };
    let mut learner = Learner::new(SHAPE, job.seed, job.scaled(20_000), draw);
    learner.fit("disfluencies", Schedule { dropout: 0.05, ..Schedule::plain(job.scaled(300_000), 16) }, draw);
    Ok(postcard::to_allocvec(&learner.model())?)
}

/// A fluent sentence, now and then with a filler or a repeat put in.
fn stumble(text: &str, rng: &mut Rng) -> Vec<Spoken> {
    let spoken = |text: &str, is_disfluent| {
        text.split(' ').map(|word| Spoken { text: word.into(), time: None, is_disfluent }).collect_vec()
    };
    let mut words = spoken(text, false);
    let at = rng.usize(..words.len());
    let extra = match rng.usize(..6) {
        0 => pick(rng, &FILLERS).to_string(),
        1 => words[at..].iter().take(rng.usize(1..=3)).map(|word| &word.text).join(" ") + *pick(rng, &["", ","]),
        _ => return words,
    };
    words.splice(at..at, spoken(&extra, true));
    words
}
