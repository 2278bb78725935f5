//! Trains the compactor: what to keep from Google's cuts, the labels and the editor's marks, and its risks from verdicts.

use anyhow::Result;
use fastrand::Rng;
use gistline::gist::compactor::{self, Output};
use gistline::gist::{DEFAULT_WORDS, Parse};
use gistline::language::sentences::MAX_WORDS;
use gistline::nn::best;
use itertools::Itertools;

use super::Job;
use crate::data::broadcasts::{self, Item};
use crate::data::compressions::{Cased, Lowercased};
use crate::data::forms::{Form, Reshaped, one_sentence};
use crate::data::lesson::{Lesson, align};
use crate::data::marked::{Cut, Marked};
use crate::data::pick;
use crate::data::verdicts::{self, Trial, Verdict};
use crate::learn::{Example, Goal, Learner, Schedule, Shape, mixture};

const SHAPE: Shape = Shape { rows: 3000, width: 32, recurrent: &[24], hidden: 32, outputs: Output::COUNT };

/// How much harm a broken gist does, where an untrue one does 1.
const BROKEN: f32 = 0.35;

pub fn train(job: &Job) -> Result<Vec<u8>> {
    let mut rng = Rng::with_seed(job.seed);
    let lowercased = job.data.rows::<Lowercased>("train/google-lowercased")?.into_iter().map(Cased::from);
    let mut google = lowercased
        .filter_map(|pair| lone_example(&pair.text, &pair.cut, *pick(&mut rng, &[Form::Caps, Form::Caps, Form::Raw])))
        .collect_vec();
    let cased: Vec<Cased> = job.data.rows("train/google-cased")?;
    google.extend(
        cased
            .iter()
            .flat_map(|pair| lone_example(&pair.text, &pair.cut, Form::Clean))
            .flat_map(|example| std::iter::repeat_n(example, 3)),
    );

    let ([labelled, ..], mut spoken) = (job.data.broadcasts(None)?, Vec::new());
    for (Item { broadcast, labels, .. }, form) in
        broadcasts::stories(&labelled).into_iter().cartesian_product(Form::ALL)
    {
        let line = labels.cut_from.and_then(|line| broadcast.sentences.get(line));
        spoken.extend(line.zip(labels.cut.as_ref()).and_then(|(line, cut)| lone_example(&line.text, cut, form)));
    }

    let marked = job.data.marked(None)?;
    let marked = marked.iter().flat_map(|story| marked_examples(story, Form::draw(&mut rng))).collect_vec();

    let (broadcasts, trials) = (job.data.with_stories()?, verdicts::judged()?);
    let trials = trials.iter().into_group_map_by(|trial| (trial.id.as_str(), trial.first, trial.form));
    let mut tried = Vec::new();
    for (story, form) in broadcasts::stories(&broadcasts).into_iter().cartesian_product(Form::ALL) {
        // Capitals have the same words as clean text, and so the same verdicts.
        let judged_in = if form == Form::Raw { form } else { Form::Clean };
        let trials = trials.get(&(story.broadcast.id.as_str(), story.labels.first, judged_in));
        tried.extend(trials.into_iter().flat_map(|trials| tried_examples(story, form, trials, &mut rng)));
    }

    let mix = || mixture([&google, &spoken, &marked, &tried], [0.27, 0.05, 0.35, 0.33]);
    let schedule =
        Schedule { table_rate: 1.0, decay: 0.03, dropout: 0.3, ..Schedule::plain(job.scaled(2_600_000), 32) };
    Ok(postcard::to_allocvec(&Learner::new(SHAPE, job.seed, 50_000, mix()).fit("compactor", schedule, mix()).model())?)
}

fn goals(parse: &Parse, output: Output, weight: f32, target: impl Fn(usize) -> f32) -> impl Iterator<Item = Goal> {
    parse
        .nodes()
        .iter()
        .enumerate()
        .map(move |(step, node)| Goal::flag(step, output as usize, target(node.word)).times(weight))
}

/// The goals of a passage's trials: the risks that each takes should come to the harm that its verdict says.
fn risk_goals(parse: &Parse, trials: &[&Trial]) -> Vec<Goal> {
    let nodes = parse.nodes();
    let goal = |trial: &&Trial| {
        let keeps = |node: usize| nodes.get(node).is_none_or(|node| trial.keeps(node.word));
        let risks = (0..nodes.len()).flat_map(|node| {
            [
                (Output::Keep, keeps(node)),
                (Output::Lose, !keeps(node) && keeps(nodes[node].head)),
                (Output::Start, keeps(node) && !keeps(node.wrapping_sub(1))),
                (Output::Stop, keeps(node) && !keeps(node + 1)),
            ]
            .map(|(output, is_taken)| is_taken.then_some((node as u8, output as u8)))
        });
        let harm = match trial.verdict? {
            Verdict::Sound => 0.0,
            Verdict::Broken => BROKEN,
            Verdict::Untrue => 1.0,
        };
        Some(Goal::Risks { taken: risks.flatten().collect(), harm, weight: 3.0 })
    };
    trials.iter().filter_map(goal).collect()
}

/// A story's passages whose cuts were judged: each in its story, and again alone with any budget.
fn tried_examples(story: Item, form: Form, trials: &[&Trial], rng: &mut Rng) -> Vec<Example> {
    let Some(lesson) = Lesson::new(story.texts(), form) else { return Vec::new() };
    let (document, story) = (&lesson.document, lesson.story());
    let examples = |trials: &[&Trial]| {
        let parse = Parse::new(document, trials[0].words());
        [(Some(&story), DEFAULT_WORDS), (Some(&story), DEFAULT_WORDS), (None, rng.usize(5..25))].map(
            |(story, budget)| {
                let mut example = Example { goals: risk_goals(&parse, trials), ..Default::default() };
                compactor::describe(document, &parse, story, budget, &mut example.inputs);
                example
            },
        )
    };
    trials.chunk_by(|one, next| one.words() == next.words()).flat_map(examples).collect()
}

/// A sentence with no story, and the length of its cut for a budget.
fn lone_example(text: &str, cut: &str, form: Form) -> Option<Example> {
    let transcript = Reshaped::new(text, form).transcript;
    let mut document = (4..=MAX_WORDS).contains(&transcript.words.len()).then(|| one_sentence(transcript, form))?;
    document.find_names();
    let kept = align(&(0..document.tokens.len()).map(|word| document.transcript.word(word)).collect_vec(), cut)?;
    let (parse, budget) = (Parse::new(&document, 0..kept.len()), kept.iter().filter(|&&kept| kept).count());
    let mut example =
        Example { goals: goals(&parse, Output::Kept, 1.0, |word| kept[word].into()).collect(), ..Default::default() };
    compactor::describe(&document, &parse, None, budget.max(1), &mut example.inputs);
    (budget > 2).then_some(example)
}

/// The sentences that the editor thinks a story's gist may come from.
fn marked_examples(story: &Marked, form: Form) -> Vec<Example> {
    let Some(lesson) = story.lesson(form) else { return Vec::new() };
    let (document, whole) = (&lesson.document, lesson.story());
    let example = |cut: &Cut| {
        let (text, words) = (&story.lines[cut.line], &lesson.lines[cut.line]);
        let sources = Reshaped::new(text, form).sources;
        let place = |word: usize| Some(text[..sources.get(word.checked_sub(words.start)?)?.start].matches(' ').count());
        let parse = Parse::new(document, document.sentences[best(&lesson.matches(cut.line))].words.clone());
        let mut example = Example::default();
        compactor::describe(document, &parse, Some(&whole), DEFAULT_WORDS, &mut example.inputs);
        for (output, weight, marks) in [
            (Output::Kept, 1.0, &cut.kept),
            (Output::InGist, 0.6, &cut.in_gist),
            (Output::Answers, 0.6, &cut.in_answers),
        ] {
            example.goals.extend(goals(&parse, output, weight, |word| place(word).map_or(0.0, |own| marks[own])));
        }
        example
    };
    let is_likely = |cut: &&Cut| story.marks.source[cut.line] + story.marks.told[cut.line] > 0.1;
    story.cuts.iter().filter(is_likely).map(example).collect()
}
