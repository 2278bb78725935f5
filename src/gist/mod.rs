//! Makes a story's one-line gist out of its own words.

pub mod auto;
mod byline;
mod commas;
pub mod compactor;
pub mod cut;
mod grammar;
mod guard;
pub mod line;
mod parse;
pub mod passage;
pub mod reference;
mod roles;
mod search;
pub mod staged;

use std::ops::Range;

pub use line::Pick;
pub use parse::Parse;

use crate::extract::reading::Output;
use crate::extract::{Brief, Standing};
use crate::language::tagger::tag;
use crate::language::{Case, Document, Punctuation};
use crate::{GistMethod, GistOptions};

/// The most words in a gist, unless the caller says otherwise.
pub const DEFAULT_WORDS: usize = 15;

/// In another language, a sentence of fewer bytes is more likely a greeting than the news.
const LONGEST_GREETING: usize = 20;

/// A gist before it is spelled out.
pub struct Draft {
    /// Its words.
    pub picks: Vec<Pick>,
    /// How it was made, if that was asked for.
    pub steps: Vec<Step>,
}

/// One step of a compaction.
pub struct Step {
    /// What it does.
    pub name: &'static str,
    /// The runs of words that it worked on, each with a label and whether it was kept.
    pub pieces: Vec<(Range<usize>, Option<String>, bool)>,
}

/// A story's gist. It has none if the user has dropped all of it, or if it is not in English and no sentence fits.
pub fn draft(brief: &Brief, options: GistOptions, explain: bool) -> Option<Draft> {
    let budget = options.words.unwrap_or(DEFAULT_WORDS);
    let plain = match options.method {
        _ if !brief.story.document.is_english => return whole_sentence(brief, budget),
        GistMethod::Auto => None,
        GistMethod::Staged => staged::gist(brief, options.words, false, explain),
        GistMethod::StagedWhole => staged::gist(brief, options.words, true, explain),
        GistMethod::Lead => lead(brief, budget),
    };
    // The plainer methods give nothing if their first word, with its symbol, is over the budget.
    plain.or_else(|| auto::gist(brief, budget, explain))
}

/// The first words of the first sentence after any greeting.
fn lead(brief: &Brief, budget: usize) -> Option<Draft> {
    let (document, opening) = (brief.story.document, brief.reading.opening());
    let mut sentences = (opening..brief.standings.len()).chain(0..opening);
    let words =
        &brief.story.sentences()[sentences.find(|&sentence| brief.standings[sentence] != Standing::Dropped)?].words;
    let fitting = words.clone().scan(0, |length, word| {
        *length += line::length(document, word);
        (*length <= budget).then_some(word)
    });
    let mut picks = verbatim(document, words.start..fitting.last()? + 1);
    picks
        .iter_mut()
        .zip(tag(document, &words.clone().collect::<Vec<_>>()))
        .for_each(|(pick, tagged)| pick.case = tagged.case);
    Some(Draft { picks, steps: Vec::new() })
}

/// The best sentence that fits with no cut, for text that the models do not understand.
fn whole_sentence(brief: &Brief, budget: usize) -> Option<Draft> {
    let (document, sentences) = (brief.story.document, brief.story.sentences());
    let bytes = |sentence: usize| {
        sentences[sentence].words.clone().map(|word| document.transcript.word(word).len()).sum::<usize>()
    };
    let is_usable = |&(sentence, _): &(usize, f32)| {
        brief.standings[sentence] <= Standing::Ordinary
            && !sentences[sentence].is_restored
            && (sentences.len() == 1 || bytes(sentence) >= LONGEST_GREETING)
            && fits(document, sentences[sentence].words.clone(), budget)
    };
    let scored = brief.reading.column(Output::GistSource).enumerate().filter(is_usable);
    let (best, _) = scored.reduce(|best, other| if other.1 > best.1 { other } else { best })?;
    Some(Draft { picks: verbatim(document, sentences[best].words.clone()), steps: Vec::new() })
}

/// Whether a run of words fits a budget as it is.
fn fits(document: &Document, words: Range<usize>, budget: usize) -> bool {
    words.len() <= budget && words.map(|word| line::length(document, word)).sum::<usize>() <= budget
}

/// A run of words with their own commas.
fn verbatim(document: &Document, words: Range<usize>) -> Vec<Pick> {
    let mark = |word: usize| match document.tokens[word].after {
        _ if document.tokens[word].closes => "",
        Punctuation::Question => "?",
        mark if mark.is_pause() && word + 1 < words.end => ",",
        _ => "",
    };
    words.clone().map(|word| Pick { word, case: Case::Unknown, mark: mark(word) }).collect()
}
