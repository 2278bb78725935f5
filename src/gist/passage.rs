//! The words to cut a gist from: a sentence, with what qualifies it and without what is not part of it.

use std::ops::Range;

use super::byline::without_byline;
use super::roles::{Role, Roles};
use crate::extract::Story;
use crate::language::sentences::MAX_WORDS;
use crate::models::LEXICON;

/// Verbs that end a source such as `a review has found`.
const FINDINGS: [&str; 6] = ["found", "finds", "shows", "shown", "discovered", "revealed"];

/// The passage of one of a story's sentences, as words of the document.
pub fn of(story: &Story, sentence: usize) -> Range<usize> {
    without_byline(story, with_its_source(story, sentence))
}

/// A sentence's words, with a neighbour's if that qualifies it: `That's according to police.` or, where the boundaries
/// are only a model's guess, a source or a condition that may have been split off.
fn with_its_source(story: &Story, sentence: usize) -> Range<usize> {
    let (document, sentences) = (story.document, story.sentences());
    let has =
        |word: usize, roles: &[Role]| roles.iter().any(|&role| Roles::of(document.transcript.word(word)).has(role));
    let is = |word: usize, spellings: &[&str]| LEXICON.is_among(document.tokens[word].entry, spellings);
    let (own, mut words) = (&sentences[sentence], sentences[sentence].words.clone());
    if let Some(next) = sentences.get(sentence + 1).map(|next| &next.words) {
        let is_attribution =
            is(next.start, &["that", "that's", "this"]) && next.clone().take(3).any(|word| is(word, &["according"]));
        let is_source = |word| has(word, &[Role::Source]) || is(word, &FINDINGS);
        let is_split_off = own.is_restored
            && (next.len() <= 10 && next.clone().rev().take(2).any(is_source)
                || is(next.start, &["unless", "provided", "except", "had", "were"])
                || next.len() <= 9 && is(next.start, &["according", "if", "is", "was"]));
        if (is_attribution || is_split_off) && next.end - words.start <= MAX_WORDS {
            words.end = next.end;
        }
    }
    if let Some(previous) =
        sentence.checked_sub(1).map(|previous| &sentences[previous].words).filter(|_| own.is_restored)
    {
        let ending = previous.clone().rev().find(|&word| !is(word, &["that"])).unwrap_or(previous.start);
        let is_condition = has(previous.start, &[Role::Condition]) || is(previous.start, &["should", "had", "barring"]);
        let is_open = is_condition && previous.len() <= 12
            || has(ending, &[Role::Negation, Role::Condition])
            || has(ending, &[Role::Source, Role::Denial]) && (previous.len() <= 12 || ending + 1 < previous.end);
        if is_open && words.end - previous.start <= MAX_WORDS {
            words.start = previous.start;
        }
    }
    words
}
