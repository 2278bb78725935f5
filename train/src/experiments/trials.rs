//! Writes cuts for judges to give verdicts on, which the compactor then learns its risks from.

use std::io::Write;

use anyhow::Result;
use fastrand::Rng;
use gistline::extract::Reading;
use gistline::extract::reading::Output;
use gistline::gist::compactor::{self, Merit};
use gistline::gist::{DEFAULT_WORDS, Parse, cut, line, passage};
use itertools::Itertools;
use serde::Serialize;

use crate::data::Data;
use crate::data::broadcasts::{self, Item};
use crate::data::forms::Form;
use crate::data::lesson::Lesson;
use crate::data::verdicts::Trial;

/// So many of a story's likeliest sentences are tried,
const SENTENCES: usize = 3;
/// in up to so many ways.
const CUTS: usize = 5;

/// What a judge reads of a trial.
#[derive(Serialize)]
struct Wording {
    text: String,
    gist: String,
}

/// Writes the trials of every training story as CSV.
pub fn write(data: &Data, seed: u64, out: impl Write) -> Result<()> {
    let (broadcasts, mut rng, mut out) = (data.with_stories()?, Rng::with_seed(seed), csv::Writer::from_writer(out));
    for (story, form) in broadcasts::stories(&broadcasts).into_iter().cartesian_product([Form::Clean, Form::Raw]) {
        trials(story, form, &mut rng).iter().try_for_each(|row| out.serialize(row))?;
    }
    Ok(out.flush()?)
}

/// The product's own cuts, and those that it makes when its judgement is shaken.
fn trials(item: Item, form: Form, rng: &mut Rng) -> Vec<(Trial, Wording)> {
    let Some(lesson) = Lesson::new(item.texts(), form) else { return Vec::new() };
    let (story, document) = (lesson.story(), &lesson.document);
    let logits = Reading::of(&story).column(Output::GistSource).collect_vec();
    let mut trials = Vec::new();
    for sentence in (0..logits.len()).k_largest_by(SENTENCES, |&a, &b| logits[a].total_cmp(&logits[b])) {
        let words = passage::of(&story, sentence);
        let parse = Parse::new(document, words.clone());
        let merits = compactor::judge(document, &parse, Some(&story), DEFAULT_WORDS);
        let attempt = |attempt: usize| {
            let (noise, caution) = if attempt == 0 { (0.0, 1.0) } else { (rng.f32(), rng.f32()) };
            let shaken = |own: &Merit| Merit {
                worth: own.worth + noise * (rng.f32() - 0.4),
                need: caution * own.need - noise * rng.f32(),
                start: caution * own.start,
                stop: caution * own.stop,
            };
            let merits = merits.iter().map(shaken).collect_vec();
            let budget = if attempt < 3 { DEFAULT_WORDS } else { rng.usize(9..18) };
            let picks = cut::compact(document, &parse, &merits, budget, None).picks;
            let kept = words.clone().map(|word| u8::from(picks.iter().any(|pick| pick.word == word))).join("");
            let id = item.broadcast.id.clone();
            let text = words.clone().map(|word| document.transcript.word(word)).join(" ");
            let gist = line::spell(document, &picks).iter().map(|run| &run.text).join(" ");
            (
                Trial { id, first: item.labels.first, form, start: words.start, kept, verdict: None },
                Wording { text, gist },
            )
        };
        trials.extend((0..CUTS).map(attempt).unique_by(|(trial, _)| trial.kept.clone()));
    }
    trials
}
