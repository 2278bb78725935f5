//! Trains the segmenter on labelled programmes, and on others put together from stories and filler.

use anyhow::Result;
use fastrand::Rng;
use gistline::Kind;
use gistline::nn::{MAX_STEPS, Model};
use gistline::segment::cohesion::Cohesion;
use gistline::segment::evidence::{self, KIND_COLUMNS, KINDS, OPENS};
use itertools::Itertools;

use super::Job;
use crate::data::broadcasts::{self, Item};
use crate::data::forms::Form;
use crate::data::lesson::Lesson;
use crate::data::made_up::{Piece, Stock};
use crate::learn::{Example, Goal, Learner, Schedule, Shape, mixture};

const SHAPE: Shape = Shape { rows: 3500, width: 48, recurrent: &[32], hidden: 32, outputs: KIND_COLUMNS.end };

pub fn train(job: &Job) -> Result<Vec<u8>> {
    Ok(postcard::to_allocvec(&fit(job, None)?)?)
}

/// The model, trained on every broadcaster or without one.
pub fn fit(job: &Job, without: Option<&str>) -> Result<Model> {
    let ([labelled, mut bulletins, packages], articles) = (job.data.broadcasts(without)?, job.data.articles()?);
    bulletins.retain(|bulletin| labelled.iter().all(|other| other.path != bulletin.path || other.path.is_empty()));
    let mut rng = Rng::with_seed(job.seed);

    let mut programmes =
        labelled.iter().map(|broadcast| broadcast.items().map(Piece::from).collect_vec()).collect_vec();
    let (told, filler) = programmes.iter().flatten().cloned().partition(|piece| piece.kind == Some(Kind::Story));
    let openers = programmes
        .iter()
        .map(|pieces| pieces.iter().take_while(|piece| piece.kind != Some(Kind::Story)).cloned().collect_vec());
    let is_last = |item: &Item| item.labels.first + item.lines.len() == item.broadcast.sentences.len();
    let written = |article| Piece::written(article, rng.usize(15..220));
    let stock = Stock {
        openers: openers.filter(|opener| !opener.is_empty()).collect(),
        told,
        filler,
        briefs: broadcasts::stories(&bulletins).into_iter().filter(|item| !is_last(item)).map(Piece::from).collect(),
        clips: broadcasts::stories(&packages)
            .into_iter()
            .filter(|item| item.lines.len() < 70)
            .map(Piece::from)
            .collect(),
        highlighted: articles.iter().filter_map(Piece::highlighted).collect(),
        written: articles.iter().map(written).collect(),
    };
    let made_up =
        (0..job.scaled(30_000)).flat_map(|_| examples(&stock.programme(&mut rng), Form::draw(&mut rng))).collect_vec();

    // A bulletin's own marks say where its stories open, but not what stands before the first or ends the last.
    programmes.extend(bulletins.iter().map(|bulletin| {
        let is_sure = |item: Item<'_>| item.labels.first > 0 && !is_last(&item);
        bulletin.items().map(|item| Piece { kind: is_sure(item).then_some(item.labels.kind), ..item.into() }).collect()
    }));
    // Clips of one story would otherwise teach that a programme in an unfamiliar manner has no openings.
    programmes.retain(|pieces| pieces.len() > 2 || rng.f32() < 0.3);
    // Captioned cable news is the hardest to split, and the least labelled, so it counts twice.
    let captioned = labelled.iter().filter(|broadcast| broadcast.source == "captions");
    programmes.extend(captioned.map(|broadcast| broadcast.items().map(Piece::from).collect_vec()));
    let real =
        programmes.iter().cartesian_product(Form::ALL).flat_map(|(pieces, form)| examples(pieces, form)).collect_vec();

    let mix = |of_real: f32| mixture([&real, &made_up], [of_real, 1.0 - of_real]);
    let schedule = Schedule {
        rate: 0.005,
        table_rate: 0.5,
        decay: 0.1,
        dropout: 0.5,
        dense_dropout: 0.05,
        examples: job.scaled(500_000),
        batch: 8,
    };
    let mut learner = Learner::new(SHAPE, job.seed, 4000, mix(0.7));
    learner.fit("segmenter, all programmes", schedule, mix(0.25));
    learner.fit(
        "segmenter, real programmes",
        Schedule { rate: 0.0015, examples: job.scaled(30_000), ..schedule },
        mix(0.55),
    );
    Ok(learner.model())
}

/// What is known of a sentence: whether a segment opens with it, and its kind.
#[derive(Clone, Copy, Default)]
struct Truth {
    opens: bool,
    kind: Option<Kind>,
}

fn examples(pieces: &[Piece], form: Form) -> Vec<Example> {
    let truths =
        pieces.iter().flat_map(|piece| (0..piece.lines.len()).map(|line| Truth { opens: line == 0, kind: piece.kind }));
    let lesson = Lesson::new(pieces.iter().flat_map(|piece| piece.lines.iter().copied()), form);
    lesson.map_or_else(Vec::new, |lesson| runs(&lesson, truths))
}

/// A programme as overlapping runs of sentences, given the truth of each of its lines.
fn runs(lesson: &Lesson, of_lines: impl Iterator<Item = Truth>) -> Vec<Example> {
    let (document, cohesion) = (&lesson.document, Cohesion::of(&lesson.document));
    let sentences = &document.sentences;
    let mut truths = vec![Truth::default(); sentences.len()];
    for (words, line) in lesson.lines.iter().zip(of_lines) {
        let distances = sentences.iter().map(|sentence| sentence.words.start.abs_diff(words.start));
        let nearest = distances.position_min().unwrap_or(0);
        truths[nearest].opens |= line.opens;
        truths[nearest..].iter_mut().for_each(|truth| truth.kind = line.kind);
    }
    let example = |first: usize| {
        let (steps, mut example) = (first..sentences.len().min(first + MAX_STEPS), Example::default());
        evidence::describe(document, &cohesion, steps.clone(), &mut example.inputs);
        for (step, &Truth { opens, kind }) in truths[steps].iter().enumerate() {
            let class = KINDS.iter().position(|&own| Some(own) == kind);
            example.goals.extend(class.map(|class| Goal::class(step, KIND_COLUMNS, class).times(0.3)));
            if step > 0 && (kind.is_some() || opens) {
                example.goals.push(Goal::flag(step, OPENS, f32::from(opens)));
            }
        }
        example
    };
    (0..sentences.len().saturating_sub(MAX_STEPS / 3).max(1)).step_by(2 * MAX_STEPS / 3).map(example).collect()
}
