//! Finds fillers, repeats and restarts.

use std::ops::Range;

use super::{Document, Token};
use crate::models::{DISFLUENCIES, LEXICON};
use crate::nn::{Inputs, combine};

/// How far ahead a repair is looked for.
const MAX_DISTANCE: usize = 8;

/// Adds the features of each word of a sentence.
pub fn describe(document: &Document, words: Range<usize>, inputs: &mut Inputs) {
    let tokens = &document.tokens[words.clone()];
    let recurs = |index: usize, distance: usize| {
        tokens.get(index + distance).is_some_and(|later| later.term == tokens[index].term)
    };
    for (index, token) in tokens.iter().enumerate() {
        inputs.dense(LEXICON.usage(token.entry));
        inputs.sparse(0, token.entry);
        inputs.sparse(1, token.after as u32);
        if let Some(next) = tokens.get(index + 1) {
            inputs.sparse(2, combine(token.entry, next.entry));
        }
        if let Some(distance) = (1..=MAX_DISTANCE).find(|&distance| recurs(index, distance)) {
            let run = (index..index + 3).take_while(|&index| recurs(index, distance)).count();
            inputs.sparse(3, (distance << 2 | run) as u32);
        }
        if let Some(distance) = (1..=MAX_DISTANCE.min(index)).find(|&distance| recurs(index - distance, distance)) {
            inputs.sparse(4, distance as u32);
        }
        inputs.end_step();
    }
}

/// Whether a sentence has a filler, a broken word or a repeat. Most news has none, and is spared the model.
pub fn is_possible(document: &Document, words: Range<usize>) -> bool {
    const FILLERS: [&str; 13] =
        ["uh", "um", "er", "erm", "ah", "eh", "oh", "mm", "hmm", "well", "like", "know", "mean"];
    let tokens = &document.tokens[words.clone()];
    let is_repeated = |index: usize| {
        let recurs = |index: usize, distance| {
            tokens.get(index + distance).is_some_and(|later: &Token| later.term == tokens[index].term)
        };
        (1..=MAX_DISTANCE).any(|distance| recurs(index, distance) && (distance <= 2 || recurs(index + 1, distance)))
    };
    tokens.iter().enumerate().any(|(index, token)| {
        LEXICON.is_among(token.entry, &FILLERS)
            || document.transcript.word(words.start + index).ends_with('-')
            || is_repeated(index)
    })
}

/// Whether each word of a sentence is disfluent.
pub fn find(document: &Document, words: Range<usize>) -> Vec<bool> {
    let logits = DISFLUENCIES.predict(words.len(), |_, inputs| describe(document, words.clone(), inputs));
    logits.iter().map(|&logit| logit > 0.0).collect()
}
