//! Distils the editor's marks into the sentence ranker. It also learns from headlines, and articles' quotations.

use anyhow::Result;
use fastrand::Rng;
use gistline::extract::reading::{Measures, Output};
use gistline::nn::Model;
use gistline::{Kind, Style};
use itertools::Itertools;

use super::Job;
use crate::data::broadcasts::{self, Broadcast, Item};
use crate::data::forms::Form;
use crate::data::lesson::{Lesson, sharpened};
use crate::data::made_up::GREETINGS;
use crate::data::marked::{Marked, Marks};
use crate::data::{Text, pick};
use crate::learn::{Example, Goal, Learner, Schedule, Shape, mixture};

const SHAPE: Shape = Shape { rows: 3000, width: 32, recurrent: &[16], hidden: 32, outputs: Output::COUNT };
/// How much a story teaches the outputs for the style that it does not have.
const OTHER_STYLE: f32 = 0.6;
/// How much the gist's source goes by the free gist and the answers, the rest being by the cut.
const TOLD: f32 = 0.35;

pub fn train(job: &Job) -> Result<Vec<u8>> {
    Ok(postcard::to_allocvec(&fit(job, None)?)?)
}

/// The model, trained on every broadcaster or without one.
pub fn fit(job: &Job, without: Option<&str>) -> Result<Model> {
    let ([labelled, bulletins, packages], mut rng) = (job.data.broadcasts(without)?, Rng::with_seed(job.seed));
    let links = labelled.iter().flat_map(Broadcast::items);
    let links = links.filter(|item| item.labels.kind == Kind::Link && item.lines.len() <= 6);
    let links = links.map(|item| item.texts().collect_vec()).collect_vec();
    let greetings = GREETINGS.map(|greeting| vec![greeting]);
    let (mut written, mut spoken) = (Vec::new(), Vec::new());
    for story in &job.data.marked(without)? {
        for form in [Form::Raw, *pick(&mut rng, &[Form::Clean, Form::Clean, Form::Caps])] {
            let mut chatter = |chance, stock: &[Vec<_>]| {
                if rng.f32() < chance && !stock.is_empty() { pick(&mut rng, stock).clone() } else { Vec::new() }
            };
            let (before, after) = ([chatter(0.04, &greetings), chatter(0.08, &links)].concat(), chatter(0.07, &links));
            let corpus = if story.is_article() { &mut written } else { &mut spoken };
            corpus.extend(story_example(story, &before, &after, form));
        }
    }
    let headlined = [&bulletins, &packages].into_iter().flat_map(|corpus| broadcasts::stories(corpus));
    let headlined = headlined.cartesian_product(Form::ALL).filter_map(|(story, form)| headline_example(story, form));
    let headlined = headlined.collect_vec();
    let articles = job.data.articles()?;
    let quoting = articles.iter().filter_map(|article| quote_example(article, Form::draw(&mut rng))).collect_vec();

    let mix = || mixture([&spoken, &written, &headlined, &quoting], [0.7, 0.17, 0.08, 0.05]);
    // The table learns slowly, or it would learn the stories by heart from their words.
    let schedule =
        Schedule { table_rate: 0.04, decay: 0.05, dropout: 0.3, ..Schedule::plain(job.scaled(1_500_000), 16) };
    Ok(Learner::new(SHAPE, job.seed, 20_000, mix()).fit("ranker", schedule, mix()).model())
}

/// A story's features, with no goals yet.
fn described(lesson: &Lesson) -> Example {
    let (story, mut example) = (lesson.story(), Example::default());
    let measures = Measures::of(&story);
    (0..story.range.len()).for_each(|sentence| measures.describe(sentence, &mut example.inputs));
    example
}

fn flags(output: Output, targets: &[f32], weight: f32) -> impl Iterator<Item = Goal> {
    targets.iter().enumerate().map(move |(step, &target)| Goal::flag(step, output as usize, target).times(weight))
}

/// A marked story, perhaps with a greeting before it or a sign-off after.
fn story_example(story: &Marked, before: &[&str], after: &[&str], form: Form) -> Option<Example> {
    let lines = before.iter().copied().chain(story.lines.iter().map(String::as_str)).chain(after.iter().copied());
    let (lesson, Marks { best, source, told, extract, spontaneous, .. }) = (Lesson::new(lines, form)?, &story.marks);
    let mark = |marks: &[f32], line: usize| marks.get(line.wrapping_sub(before.len())).copied();
    let choice = |output: Output, marks: &[f32]| Goal::Choice {
        column: output as usize,
        targets: lesson.shares(|line| mark(marks, line).unwrap_or(0.0)),
    };
    let is_extract = lesson.means(|line| mark(extract, line).unwrap_or(0.0));
    let is_filler = lesson.means(|line| mark(extract, line).is_none().into());
    let (count, spontaneous) = (is_filler.len(), spontaneous.iter().sum::<f32>() / spontaneous.len() as f32);

    let mut example = described(&lesson);
    for (style, share) in [(Style::Read, 1.0 - spontaneous), (Style::Spontaneous, spontaneous)] {
        let (weight, (best_output, extract_output)) =
            (OTHER_STYLE + (1.0 - OTHER_STYLE) * share, Output::for_style(style));
        example.goals.push(choice(best_output, best).times(0.7 * weight));
        example.goals.extend(flags(extract_output, &is_extract, 0.35 * weight));
    }
    example
        .goals
        .extend([choice(Output::GistSource, source).times(1.0 - TOLD), choice(Output::GistSource, told).times(TOLD)]);
    // A story's own opening or close may be chatter too, if the editor sees nothing in it.
    let is_known = |sentence: usize| {
        is_filler[sentence] > 0.0 || is_extract[sentence] > 0.03 || (2..count - 1).contains(&sentence)
    };
    example.goals.extend(
        flags(Output::Filler, &is_filler, 0.3)
            .enumerate()
            .filter(|&(sentence, _)| is_known(sentence))
            .map(|(_, goal)| goal),
    );
    if !story.is_article() {
        // Read stories are the fewer, and as much worth getting right.
        example.goals.extend(flags(Output::Spontaneous, &vec![0.0; count], 3.0 * (1.0 - spontaneous) / count as f32));
        example.goals.extend(flags(Output::Spontaneous, &vec![1.0; count], spontaneous / count as f32));
        example.goals.extend(flags(Output::Quote, &vec![0.0; count], 0.01 * (1.0 - spontaneous)));
    }
    Some(example)
}

/// A story whose gist should come from the sentence most like its broadcaster's headline.
fn headline_example(story: Item, form: Form) -> Option<Example> {
    let lesson = Lesson::new(story.texts().take(80), form)?;
    let targets = sharpened(&lesson.overlaps(story.labels.headline.as_ref()?));
    Some(Example { goals: vec![Goal::Choice { column: Output::GistSource as usize, targets }], ..described(&lesson) })
}

/// An article without its quotation marks, which say which of its sentences are somebody's own words.
fn quote_example(article: &Text, form: Form) -> Option<Example> {
    let text = article.paragraphs(450).join(" ");
    let lines = text.split(['"', '“', '”']).collect_vec();
    let lesson = Lesson::new(lines.iter().copied(), form).filter(|_| lines.len() % 2 == 1)?;
    let quoted = lesson.means(|line| (line % 2) as f32).iter().map(|share| f32::from(*share > 0.6)).collect_vec();
    Some(Example { goals: flags(Output::Quote, &quoted, 0.3).collect(), ..described(&lesson) })
}
