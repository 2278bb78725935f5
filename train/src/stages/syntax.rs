//! Distils the teacher's entities, tags and heads into the name recogniser, the tagger and the parser.

use anyhow::Result;
use fastrand::Rng;
use gistline::language::parser::{self, Move, State};
use gistline::language::{Case, Document, names, tagger};
use itertools::Itertools;

use super::Job;
use crate::data::forms::Form;
use crate::data::parsed::{Parsed, Truth};
use crate::data::pick;
use crate::learn::{Example, Goal, Learner, Schedule, Shape};

/// This many of the teacher's sentences, which come shuffled, are kept for measuring.
pub const HELD_OUT_SENTENCES: usize = 3000;

const NAMES: Shape = Shape { rows: 4500, width: 32, recurrent: &[], hidden: 0, outputs: names::CLASSES };
const TAGGER: Shape = Shape { rows: 2800, width: 64, recurrent: &[32], hidden: 48, outputs: tagger::CASES.end };
const PARSER: Shape = Shape { rows: 2600, width: 64, recurrent: &[], hidden: 0, outputs: parser::RELATIONS.end };

pub fn train_names(job: &Job) -> Result<Vec<u8>> {
    distil(job, "names", NAMES, 2_000_000, name_example)
}

pub fn train_tagger(job: &Job) -> Result<Vec<u8>> {
    distil(job, "tagger", TAGGER, 8_000_000, tagger_example)
}

pub fn train_parser(job: &Job) -> Result<Vec<u8>> {
    distil(job, "parser", PARSER, 3_000_000, parser_example)
}

fn distil(
    job: &Job,
    name: &str,
    shape: Shape,
    examples: usize,
    example: fn(&Document, &[Truth]) -> Example,
) -> Result<Vec<u8>> {
    let sentences: Vec<Parsed> = job.data.taught_rows("parsed")?;
    let sentences = &sentences[HELD_OUT_SENTENCES.min(sentences.len() / 2)..];
    let draw = |rng: &mut Rng| {
        let labelled = pick(rng, sentences).in_form(Form::draw(rng));
        labelled.map_or_else(Example::default, |(document, truths)| example(&document, &truths))
    };
    let mut learner = Learner::new(shape, job.seed, job.scaled(100_000), draw);
    learner.fit(name, Schedule::plain(job.scaled(examples), 24), draw);
    Ok(postcard::to_allocvec(&learner.model())?)
}

fn name_example(document: &Document, truths: &[Truth]) -> Example {
    let (mut example, sentence) = (Example::default(), &document.sentences[0]);
    for (step, word) in names::candidates(document, sentence).enumerate() {
        let place = |kind| names::KINDS.iter().position(|&other| other == kind).expect("every kind is listed");
        let class = truths[word].name.map_or(0, |(kind, is_first)| 1 + 2 * place(kind) + usize::from(!is_first));
        names::describe(document, sentence, word, &mut example.inputs);
        example.goals.push(Goal::class(step, 0..NAMES.outputs, class));
    }
    example
}

fn tagger_example(document: &Document, truths: &[Truth]) -> Example {
    let mut example = Example::default();
    tagger::describe(document, &(0..truths.len()).collect_vec(), &mut example.inputs);
    for (word, truth) in truths.iter().enumerate() {
        example.goals.push(Goal::class(word, tagger::TAGS, truth.tag as usize).times(0.6));
        example.goals.push(Goal::class(word, tagger::RELATIONS, truth.relation as usize));
        example.goals.push(Goal::class(word, tagger::REACHES, tagger::reach(word, truth.head)).times(0.8));
        if truth.case != Case::Unknown {
            example.goals.push(Goal::class(word, tagger::CASES, truth.case as usize).times(0.6));
        }
    }
    example
}

/// The moves that build the teacher's tree, over the tagger's real output. Where arcs cross, the nearest head stands in.
fn parser_example(document: &Document, truths: &[Truth]) -> Example {
    let mut example = Example::default();
    let mut state = State::new(document, &(0..truths.len()).collect_vec());
    while !state.is_done() {
        let Some(&top) = state.stack.last() else {
            state.apply(Move::Shift, truths[0].relation);
            continue;
        };
        let Truth { head, relation, .. } = truths[top];
        let is_complete = truths[state.next..].iter().all(|later| later.head != top);
        let step = if head == state.next && state.allows(Move::Left) {
            Move::Left
        } else if state.allows(Move::Right) && (is_complete && head < top || !state.allows(Move::Shift)) {
            Move::Right
        } else {
            Move::Shift
        };
        example.goals.push(Goal::class(example.inputs.steps(), parser::MOVES, step as usize));
        if step != Move::Shift {
            example.goals.push(Goal::class(example.inputs.steps(), parser::RELATIONS, relation as usize).times(0.5));
        }
        state.describe(&mut example.inputs);
        state.apply(step, relation);
    }
    example
}
