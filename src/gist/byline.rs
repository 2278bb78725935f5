//! Finds a reporter's name that is no part of the sentence that it opens.

use std::ops::Range;

use crate::EntityKind;
use crate::extract::Story;
use crate::language::{Case, Entry, Name, Punctuation, Usage};
use crate::models::LEXICON;

/// Recognisers often run a reporter's name-check into the next story: `Ada Lowe, a minister has been arrested`. The
/// name goes unless the story uses it again or the sentence needs it; what is left is true on either reading.
pub fn without_byline(story: &Story, words: Range<usize>) -> Range<usize> {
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
        Punctuation::None if is(rest.start, &["in", "with", "reporting", "there"]) => {
            let follows_place = |word: usize| tokens[word - 1].case == Case::Title && is(word, &["a", "an"]);
            rest.clone().take(6).find(|word| follows_comma(word) || follows_place(*word))
        }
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
