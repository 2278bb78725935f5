//! The words to cut a gist from: a sentence, with what qualifies it and without what is not part of it.

use std::ops::Range;

use super::roles::{Role, Roles};
use crate::EntityKind;
use crate::extract::Story;
use crate::language::sentences::MAX_WORDS;
use crate::language::{Entry, Name, Punctuation, Usage};
use crate::models::LEXICON;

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

/// Recognisers often run a reporter's name-check into the next story: `Ada Lowe, a minister has been arrested`. The
/// name goes unless the story uses it again or the sentence needs it; what is left is true on either reading.
fn without_byline(story: &Story, words: Range<usize>) -> Range<usize> {
    let (document, tokens) = (story.document, &story.document.tokens);
    let names = document.names_from(words.start);
    let is = |word: usize, spellings: &[&str]| LEXICON.is_among(tokens[word].entry, spellings);
    let is_opening = |name: &&Name| {
        let first = words.start + usize::from(is(words.start, &["will"]) && name.words.len() == 1);
        let is_person = name.kind == EntityKind::Person
            || tokens[name.words.clone()].iter().all(|token| token.entry == Entry::UNKNOWN);
        is_person && name.words.start == first && name.words.end > words.start + 1
    };
    let rest = names.first().filter(is_opening).map(|name| name.words.end..words.end);
    let Some(rest) = rest.filter(|rest| rest.len() > 4) else { return words };
    if story.term_of(rest.start - 1).count > 1.0 {
        return words;
    }
    let is_verb = |word: usize| {
        let usage = LEXICON.usage(tokens[word].entry);
        is(word, &["will", "would", "could", "may"])
            || usage[Usage::Verb as usize..=Usage::Gerund as usize].iter().any(|&root| root > 0.6)
    };
    let follows_comma = |&word: &usize| tokens[word - 1].after == Punctuation::Comma;
    let start = match tokens[rest.start - 1].after {
        Punctuation::Comma => Some(rest.start + usize::from(is(rest.start, &["well", "now"]))),
        Punctuation::Unknown if is(rest.start, &["a", "an", "one"]) => Some(rest.start),
        Punctuation::None if is(rest.start, &["a", "an", "the"]) => Some(rest.start),
        // `Ada Lowe in Cairo, ...`
        Punctuation::None if is(rest.start, &["in", "with", "reporting", "there"]) => rest
            .clone()
            .take(6)
            .skip(1)
            .find(|word| follows_comma(word) || is(*word, &["a", "an"]) && *word > rest.start + 1),
        _ => None,
    };
    let opens_phrase = |&word: &usize| {
        !is_verb(word) && !is(word, &["who", "whose", "whom", "and", "or"]) && tokens[word].after != Punctuation::Comma
    };
    let Some(start) = start.filter(opens_phrase) else { return words };
    // `Ada Lowe, the coach, has resigned` is about her, unless somebody else is named there. A story would name again
    // `Ada Lowe, a coach`.
    if is(start, &["a", "an"]) && story.sentences().len() > 2 {
        return start..words.end;
    }
    let is_other = |name: &Name| {
        name.words.start > start
            && (name.kind == EntityKind::Person || name.kind != EntityKind::Place && follows_comma(&name.words.start))
    };
    let verb = (start + 1..words.end).filter(follows_comma).find(|&word| is_verb(word));
    let is_alone = |verb| !names.iter().take_while(|name| name.words.end <= verb).any(is_other);
    if verb.is_some_and(is_alone) { words } else { start..words.end }
}
