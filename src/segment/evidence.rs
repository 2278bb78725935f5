//! What speaks for a segment opening at each sentence, and for its kind: the trained segmenter, and the layout's hints.

use std::ops::Range;

use super::cohesion::Cohesion;
use crate::Kind;
use crate::language::{Document, Token, profile};
use crate::models::{LEXICON, SEGMENTER};
use crate::nn::{Inputs, Model, damp, sigmoid};
use crate::transcript::Hints;

/// The kinds in the order of the model's classes.
pub const KINDS: [Kind; 4] = [Kind::Story, Kind::Menu, Kind::Advert, Kind::Link];
/// The column of the model's outputs that says whether a segment opens,
pub const OPENS: usize = 0;
/// and those that hold the sentence's kind.
pub const KIND_COLUMNS: Range<usize> = 1..1 + KINDS.len();

/// The labelled broadcasts have no layout, so hints are added to the model's logit as log-likelihood ratios. This is the
/// share of openings that have a new paragraph or a new speaker, in transcripts that mark either,
const AT_BREAKS: f32 = 0.85;
/// and the ratio that a new paragraph has besides if the same speaker goes on, as a presenter does to the next story.
const SAME_SPEAKER: f32 = 2.0;
/// A new speaker is more often a clip than a story, and gets this share of the ratio.
const NEW_SPEAKER: f32 = 0.4;
/// How often the share of breaks inside stories is estimated anew.
const ROUNDS: usize = 4;
/// The ratio for a heading or `>>>`.
const STORY_HINT: f32 = 12.0;
/// The ratio for `In sport,` or `And the weather:`, which the labelled broadcasts seldom have.
const SECTION_CUE: f32 = 3.0;
const BEFORE_SECTION: [&str; 8] = ["and", "now", "finally", "turning", "to", "in", "on", "the"];
#[rustfmt::skip]
const SECTIONS: [&str; 14] = [
    "sport", "sports", "football", "soccer", "cricket", "rugby", "tennis", "golf", "baseball", "basketball", "weather",
    "forecast", "business", "markets",
];
/// The ratio rises by this much for each second of silence past the usual, up to two seconds.
const PAUSE_A_SECOND: f32 = 1.0;
const USUAL_PAUSE_MS: f32 = 500.0;

/// A story that is folded away as filler costs the user more than filler that is shown as a story.
const STORY_BIAS: f32 = 0.5;
/// The bias grows by this over the number of words, since a few lines are seldom a programme with its headlines.
const SHORT_TRANSCRIPT_WORDS: f32 = 50.0;

/// The logits for one sentence.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// That a segment opens with it.
    pub opens: f32,
    /// That it is of each of [`KINDS`].
    pub kinds: [f32; KINDS.len()],
}

/// Adds the features of each of `sentences`.
pub fn describe(document: &Document, cohesion: &Cohesion, sentences: Range<usize>, inputs: &mut Inputs) {
    for index in sentences {
        let sentence = &document.sentences[index];
        let nearness = |words: usize| 60.0 / (30 + words) as f32;
        profile::describe(document, index, inputs);
        inputs.dense(cohesion.measures(index));
        inputs.dense([nearness(sentence.words.start), nearness(document.tokens.len() - sentence.words.end)]);
        inputs.dense([2.0 * damp(sentence.names.len() as f32), f32::from(index == 0)]);
        inputs.end_step();
    }
}

/// The evidence for every sentence, from the embedded segmenter.
pub fn weigh(document: &Document) -> Vec<Evidence> {
    weigh_by(&SEGMENTER, document)
}

/// The evidence for every sentence, from any segmenter.
pub fn weigh_by(segmenter: &Model, document: &Document) -> Vec<Evidence> {
    let (cohesion, count) = (Cohesion::of(document), document.sentences.len());
    let mut evidence: Vec<Evidence> = if document.is_english {
        let bias = STORY_BIAS + SHORT_TRANSCRIPT_WORDS / document.tokens.len() as f32;
        let logits = segmenter.predict(count, |sentences, inputs| describe(document, &cohesion, sentences, inputs));
        let rows = logits.as_slice().expect("contiguous").as_chunks().0;
        rows.iter()
            .map(|&[opens, story, menu, advert, link]| Evidence { opens, kinds: [story + bias, menu, advert, link] })
            .collect()
    } else {
        (0..count).map(|index| Evidence { opens: -4.0 - cohesion.tie(index), kinds: [20.0, 0.0, 0.0, 0.0] }).collect()
    };
    add_hints(document, &mut evidence);
    evidence
}

fn add_hints(document: &Document, evidence: &mut [Evidence]) {
    let hints = || document.sentences.iter().map(|sentence| document.transcript.hints[sentence.words.start]);
    let is_break = |hints: &Hints| hints.any(Hints::PARAGRAPH | Hints::TURN);
    let has_turns = document.transcript.turns.len() > 1;
    let anywhere =
        rate_inside_stories(evidence.iter().zip(hints()).map(|(own, hints)| (own.opens, is_break(&hints))), has_turns);
    // Marks of speakers alone, or a stray break or two, say nothing by their absence.
    let is_laid_out =
        25 * hints().filter(|hints| hints.any(Hints::PARAGRAPH) && !hints.any(Hints::TURN)).count() > evidence.len();
    let absent = if is_laid_out { libm::logf((1.0 - AT_BREAKS) / (1.0 - anywhere)) } else { 0.0 };
    for (own, hints) in evidence.iter_mut().zip(hints()) {
        let present = libm::logf(AT_BREAKS / anywhere);
        own.opens += match (is_break(&hints), hints.any(Hints::TURN)) {
            (false, _) => absent,
            (true, true) => NEW_SPEAKER * present,
            (true, false) => present + SAME_SPEAKER * f32::from(has_turns && anywhere < 0.5),
        };
    }
    for ((own, hints), sentence) in evidence.iter_mut().zip(hints()).zip(&document.sentences).skip(1) {
        if hints.any(Hints::STORY) {
            own.opens += STORY_HINT;
        }
        if names_a_section(document.tokens_of(sentence)) {
            own.opens += SECTION_CUE;
        }
        if let Some(pause) = document.pause_after(sentence.words.start - 1) {
            own.opens += PAUSE_A_SECOND * (pause.min(2000) as f32 - USUAL_PAUSE_MS) / 1000.0;
        }
    }
}

fn names_a_section(tokens: &[Token]) -> bool {
    let is = |word: usize, spellings| tokens.get(word).is_some_and(|token| LEXICON.is_among(token.entry, spellings));
    let name = (0..tokens.len()).take_while(|&word| is(word, &BEFORE_SECTION[..])).count();
    is(name, &SECTIONS) && (is(name + 1, &["now", "news"]) || name > 0 && tokens[name].after.is_pause())
}

/// The share of sentences inside stories that follow a break, given each sentence's logit and whether it follows one. Where
/// openings explain most breaks, as in a script with a paragraph a story, the others are likely to be openings too.
fn rate_inside_stories(sentences: impl Iterator<Item = (f32, bool)> + Clone, has_turns: bool) -> f32 {
    let breaks = sentences.clone().filter(|&(_, is_break)| is_break).map(|(logit, _)| logit);
    let (count, others) = (breaks.clone().count() as f32, sentences.filter(|&(_, is_break)| !is_break).count() as f32);
    let rate = |inside: f32| (inside / (inside + others)).clamp(0.05, AT_BREAKS);
    // Expectation-maximisation. A change of speaker has its own reason.
    (0..if has_turns { 0 } else { ROUNDS }).fold(rate(count), |last, _| {
        let ratio = libm::logf(AT_BREAKS / last);
        rate(breaks.clone().map(|logit| sigmoid(-logit - ratio)).sum())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_that_openings_explain_are_not_counted_inside_stories() {
        let rate = |logit: f32| rate_inside_stories((0..40).map(|index| (logit, index % 4 == 0)), false);
        assert_eq!(rate(-30.0), 0.25);
        assert_eq!(rate(1.0), 0.05);
    }
}
