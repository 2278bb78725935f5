//! Sections 2 and 3 of Christensen et al. (2004): each feature-MLP and the merger, on text and on speech, by style, and
//! as recognition gets worse. Each condition has MLPs of its own, as in the paper.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use gistline::Style;
use gistline::extract::features::{self, Features};
use gistline::extract::mlp;
use gistline::nn::{Model, best};
use itertools::Itertools;

use crate::data::broadcasts::{self, Broadcast, Item};
use crate::data::forms::Form;
use crate::data::lesson::Lesson;
use crate::data::{Text, pick};
use crate::measure::roc::{self, Judged};
use crate::measure::{print_head, print_row};
use crate::stages::{Job, feature_mlps};

const ERROR_RATES: [f32; 3] = [0.0, 0.2, 0.32];
const STYLES: [(Style, &str); 2] = [(Style::Read, "Read"), (Style::Spontaneous, "Spontaneous")];
const MERGER: usize = features::NAMES.len();
/// The merger and the four features that the paper plots.
const PLOTTED: [usize; 5] = [MERGER, 0, 2, 3, 5];

/// A story's sentences, with whether each is in the gold standard.
type Story = (Vec<Features>, Vec<bool>);

pub fn report(job: &Job, plots: &Path) -> Result<()> {
    let (train, dev): (Vec<Broadcast>, Vec<Broadcast>) =
        (job.data.rows("train/labelled")?, job.data.rows("dev/labelled")?);
    let (train, dev) = (broadcasts::stories(&train), broadcasts::stories(&dev));
    let articles =
        job.data.rows::<Text>("train/articles-highlights")?.iter().take(2500).filter_map(written).collect_vec();
    let (held_out, articles) = articles.split_at(articles.len() / 10);

    let vocabulary = train.iter().flat_map(Item::texts).flat_map(str::split_whitespace).collect_vec();
    let mut rng = Rng::with_seed(job.seed);
    let mut spoken = |items: &[Item], style: Option<Style>, form, rate| {
        let items = items.iter().filter(|item| style.is_none() || item.labels.style == style);
        items
            .filter_map(|&item| heard(item, form, |line| misrecognise(line, rate, &vocabulary, &mut rng)))
            .collect_vec()
    };
    let mlps = fit(job, &spoken(&train, None, Form::Clean, 0.0));
    let mut columns = vec![
        ("Written news", judge(&fit(job, articles), held_out)),
        ("Broadcasts", judge(&mlps, &spoken(&dev, None, Form::Clean, 0.0))),
    ];
    columns.extend(STYLES.map(|(style, name)| (name, judge(&mlps, &spoken(&dev, Some(style), Form::Clean, 0.0)))));
    print_head("ROC area", columns.iter().map(|(name, _)| name));
    (0..=MERGER).for_each(|mlp| print_row(name(mlp), columns.iter().map(|(_, judged)| roc::estimate(&judged[mlp]))));
    let panels = columns
        .iter()
        .map(|(title, judged)| (*title, PLOTTED.map(|mlp| (name(mlp), &judged[mlp])).to_vec()))
        .collect_vec();
    roc::plot(&plots.join("text-and-speech.svg"), &panels[..2])?;
    roc::plot(&plots.join("styles.svg"), &panels[2..])?;

    let by_rate = ERROR_RATES.map(|rate| {
        let mlps = fit(job, &spoken(&train, None, Form::Caps, rate));
        (
            format!("{:.0}% errors", 100.0 * rate),
            STYLES.map(|(style, _)| judge(&mlps, &spoken(&dev, Some(style), Form::Caps, rate))),
        )
    });
    print_head("ROC area", by_rate.iter().map(|(rate, _)| rate));
    for ((style, (_, title)), mlp) in STYLES.into_iter().enumerate().cartesian_product(PLOTTED) {
        print_row(
            &format!("{title}: {}", name(mlp)),
            by_rate.iter().map(|(_, judged)| roc::estimate(&judged[style][mlp])),
        );
    }
    let panel = |style: usize| {
        (STYLES[style].1, by_rate.iter().map(|(rate, judged)| (rate.as_str(), &judged[style][MERGER])).collect())
    };
    roc::plot(&plots.join("word-errors.svg"), &[panel(0), panel(1)])
}

fn name(mlp: usize) -> &'static str {
    features::NAMES.get(mlp).unwrap_or(&"Merger")
}

/// An article, whose gold standard is the sentence most like each of its highlights.
fn written(article: &Text) -> Option<Story> {
    let lesson = Lesson::new(article.paragraphs(usize::MAX), Form::Clean)?;
    let gold = article.highlights.iter().map(|highlight| best(&lesson.overlaps(highlight))).collect_vec();
    Some((
        features::measure(&lesson.story()),
        (0..lesson.document.sentences.len()).map(|sentence| gold.contains(&sentence)).collect(),
    ))
}

/// A broadcast story, whose gold standard is its one best sentence.
fn heard(item: Item, form: Form, recognise: impl FnMut(&str) -> String) -> Option<Story> {
    let lesson = Lesson::new(item.texts().map(recognise).collect_vec().iter().map(String::as_str), form)?;
    Some(feature_mlps::labelled_sentences(&lesson, *item.extract().first()?))
}

/// A sentence in which a share of the words are wrong: of those, 65% are replaced, 20% lost and 15% have a word put in
/// before them. A replacement is the likest in spelling of 200 words drawn from running speech. The full stop stays.
fn misrecognise(sentence: &str, rate: f32, vocabulary: &[&str], rng: &mut Rng) -> String {
    let bare = |word: &str| gistline::language::token::core(word).to_lowercase();
    let mut words = Vec::new();
    for word in sentence.split_whitespace() {
        let chance = rng.f32() / rate;
        if chance < 0.65 {
            let (said, draws) = (bare(word), (0..200).map(|_| *pick(rng, vocabulary)));
            let likeness = |other: &&str| {
                2 * said.bytes().zip(other.bytes()).filter(|(a, b)| a == b).count() as isize
                    - said.len().abs_diff(other.len()) as isize
            };
            words.extend(
                draws
                    .filter(|other| !gistline::language::token::core(other).eq_ignore_ascii_case(&said))
                    .max_by_key(likeness)
                    .map(bare),
            );
        } else if chance < 0.8 {
            words.extend([bare(pick::<&str>(rng, vocabulary)), bare(word)]);
        } else if chance >= 1.0 || chance.is_nan() {
            words.push(bare(word));
        }
    }
    words.join(" ") + "."
}

fn fit(job: &Job, stories: &[Story]) -> Vec<Model> {
    let (sentences, labels): (Vec<_>, Vec<_>) = stories.iter().cloned().unzip();
    feature_mlps::fit(job, &sentences.concat(), &labels.concat())
}

/// The outputs of each feature-MLP, then of the merger.
fn judge(mlps: &[Model], stories: &[Story]) -> Vec<Judged> {
    let mut judged = vec![Judged::new(); MERGER + 1];
    for (sentences, labels) in stories {
        let (outputs, merged) = (mlp::feature_outputs(mlps, sentences), mlp::scores(mlps, sentences));
        for (mlp, judged) in judged.iter_mut().enumerate() {
            let scores = outputs.iter().zip(&merged).map(|(outputs, merged)| *outputs.get(mlp).unwrap_or(merged));
            judged.push(scores.zip(labels.iter().copied()).collect());
        }
    }
    judged
}
