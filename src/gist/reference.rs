//! Finds the story's own name for a `he`, `she` or `the company` that would dangle in a gist.
//!
//! A wrong name would change the news, so one is given only where the story leaves no other reading.

use std::ops::Range;

use super::Parse;
use crate::EntityKind;
use crate::extract::Story;
use crate::language::tagger::{Relation, Tag};
use crate::language::{Case, Name};
use crate::models::LEXICON;

/// How many sentences back a referent may be.
const REACH: usize = 3;
const FIRMS: [&str; 12] = [
    "company",
    "firm",
    "airline",
    "carmaker",
    "automaker",
    "retailer",
    "chain",
    "manufacturer",
    "maker",
    "bank",
    "business",
    "giant",
];
/// An organisation with one of these in its name is no firm.
const PUBLIC_BODIES: [&str; 14] = [
    "department",
    "ministry",
    "commission",
    "court",
    "police",
    "agency",
    "administration",
    "council",
    "congress",
    "senate",
    "parliament",
    "house",
    "union",
    "office",
];

/// Words to put in place of some of a sentence's nodes.
pub struct Referent {
    /// The nodes that refer; the last is their head.
    pub nodes: Range<usize>,
    /// The name, as words of the document.
    pub name: Range<usize>,
}

/// The referent of the subject of a story's sentence, if it needs one and has one beyond doubt.
pub fn resolve(story: &Story, sentence: usize, parse: &Parse) -> Option<Referent> {
    let subject = parse.subject(parse.tree.root)?;
    let phrase = parse.tree.phrase(subject);
    let (kind, nodes) = if parse.is(subject, &["he", "she"]) {
        (EntityKind::Person, subject..subject + 1)
    } else if parse.is(subject, &FIRMS) && phrase.start + 1 == subject && parse.is(phrase.start, &["the"]) {
        (EntityKind::Organisation, phrase.start..subject + 1)
    } else {
        return None;
    };
    if phrase != nodes || parse.names.iter().any(|(name, own)| *own == kind && name.start < subject) {
        return None;
    }
    let (document, sentences) = (story.document, story.sentences());
    let speaker = |sentence: usize| document.transcript.speaker_of(sentences[sentence].words.start);
    for earlier in
        (sentence.saturating_sub(REACH)..sentence).rev().take_while(|&earlier| speaker(earlier) == speaker(sentence))
    {
        let names: Vec<&Name> =
            document.names_of(&sentences[earlier]).iter().filter(|name| name.kind == kind).collect();
        if names.len() > 1 {
            return None;
        }
        let before = Parse::new(document, sentences[earlier].words.clone());
        let its_subject = before.subject(before.tree.root)?;
        let has_rival = (0..before.nodes().len()).any(|node| node != its_subject && is_rival(&before, node, kind));
        let is_same_phrase = before.nodes()[its_subject].token.entry == parse.nodes()[subject].token.entry;
        match names[..] {
            [] if is_same_phrase && !has_rival => {}
            [name] if !has_rival && is_subject(&before, its_subject, name) && fits(story, name) => {
                return Some(Referent { nodes, name: name.words.clone() });
            }
            _ => return None,
        }
    }
    None
}

/// Whether a node is another person or firm, unnamed, that the phrase could stand for.
fn is_rival(parse: &Parse, node: usize, kind: EntityKind) -> bool {
    let own = parse.nodes()[node];
    let is_argument = matches!(own.relation, Relation::Dobj | Relation::Pobj | Relation::Nsubj | Relation::Nsubjpass);
    let spelling = parse.spelling(node);
    let is_person = || {
        let likeness = |word| {
            let entry = LEXICON.find(crate::language::lexicon::fingerprint(word)).unwrap_or_default();
            let meaning = |entry| crate::language::profile::Meaning(LEXICON.meaning(entry));
            meaning(entry).likeness(&meaning(own.token.entry))
        };
        ["woman", "colleague", "chairman", "lawyer", "singer"].into_iter().any(|word| likeness(word) > 0.6)
    };
    let is_like =
        if kind == EntityKind::Person { own.tag == Tag::Nn && is_person() } else { FIRMS.contains(&spelling) };
    is_argument && is_like
}

/// Whether a name is a subject or stands in apposition to it. A reporter's byline does not count.
fn is_subject(parse: &Parse, subject: usize, name: &Name) -> bool {
    let is_in_name = |node: usize| name.words.contains(&parse.nodes()[node].word);
    let is_byline = parse.is(parse.tree.root, &["reports", "has", "explains", "joins"])
        && parse.tree.child(parse.tree.root, &[Relation::Ccomp, Relation::Dobj]).is_none()
        || parse.tree.phrase(subject).any(|node| parse.is(node, &["correspondent", "reporter", "editor"]));
    let is_named = is_in_name(subject) || parse.tree.child(subject, &[Relation::Appos]).is_some_and(is_in_name);
    is_named && !is_byline && parse.tree.child(subject, &[Relation::Conj]).is_none()
}

fn fits(story: &Story, name: &Name) -> bool {
    let tokens = &story.document.tokens[name.words.clone()];
    let is_public =
        tokens.iter().any(|token| token.case == Case::Upper || PUBLIC_BODIES.contains(&LEXICON.spelling(token.entry)));
    tokens[tokens.len() - 1].build != crate::language::Build::Possessive
        && (name.kind == EntityKind::Person || !is_public)
}
