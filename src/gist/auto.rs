//! The default gist: the best safe cut of the ranker's best few sentences, chosen together.

use std::ops::Range;

use super::compactor::{self, Merit};
use super::cut::{self, Compaction};
use super::line::Pick;
use super::{Draft, Parse, Step, passage, reference};
use crate::extract::reading::Output;
use crate::extract::{Brief, Standing};
use crate::language::tagger::Tag;
use crate::language::{Document, is_foreign};

const MAX_CANDIDATES: usize = 4;
/// How much a cut's worth counts beside the logit of its sentence.
const WORTH: f32 = 0.3;
/// A sentence is parsed only if it would win with a cut worth this much a word, as an ordinary one is.
const GOOD_WORTH_A_WORD: f32 = 0.3;
/// What a candidate loses if nobody can tell who its subject is, or if it is a question.
const OBSCURE: f32 = 1.2;
/// What a greeting loses,
const FILLER: f32 = 4.0;
/// and a sentence of a repetition loop.
const SUSPECT: f32 = 100.0;

/// A sentence with its best cut.
struct Candidate {
    score: f32,
    sentence: usize,
    parse: Parse,
    merits: Vec<Merit>,
    picks: Vec<Pick>,
}

/// The gist of a story, unless the user has dropped all of it.
pub fn gist(brief: &Brief, budget: usize, explain: bool) -> Option<Draft> {
    let (story, document) = (&brief.story, brief.story.document);
    let prior = |(sentence, logit): (usize, f32)| {
        let price = FILLER * f32::from(brief.reading.is_filler(sentence))
            + SUSPECT * f32::from(brief.standings[sentence] == Standing::Suspect);
        (brief.standings[sentence] != Standing::Dropped).then_some((sentence, logit - price))
    };
    let mut candidates: Vec<_> = brief.reading.column(Output::GistSource).enumerate().filter_map(prior).collect();
    candidates.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut tried = Vec::new();
    let mut best: Option<Candidate> = None;
    let is_english = |&&(sentence, _): &&(usize, f32)| !is_foreign(document.tokens_of(&story.sentences()[sentence]));
    for &(sentence, logit) in candidates.iter().filter(is_english).take(MAX_CANDIDATES) {
        let hope = |words: usize| logit + WORTH * GOOD_WORTH_A_WORD * budget.min(words) as f32;
        if best.as_ref().is_some_and(|best| best.score >= hope(budget)) {
            break;
        }
        let words = passage::of(story, sentence);
        if best.as_ref().is_some_and(|best| best.score >= hope(words.len())) {
            continue;
        }
        let parse = Parse::new(document, words);
        let merits = compactor::judge(document, &parse, Some(story), budget);
        let referent = reference::resolve(story, sentence, &parse);
        let Compaction { picks, worth, clause } = cut::compact(document, &parse, &merits, budget, referent.as_ref());
        let has_pronoun = |clause| {
            let leans = |subject: usize| {
                matches!(parse.nodes()[subject].tag, Tag::Prp | Tag::Dt)
                    || parse.nodes()[parse.nodes()[subject].first].tag == Tag::Possessive
            };
            parse.subject(clause).is_none_or(leans)
        };
        let is_obscure = parse.is_question() || referent.is_none() && clause.is_some_and(has_pronoun);
        let score = logit + WORTH * worth - OBSCURE * f32::from(is_obscure);
        if explain {
            tried.push((sentence, score));
        }
        if best.as_ref().is_none_or(|best| score > best.score) {
            best = Some(Candidate { score, sentence, parse, merits, picks });
        }
    }
    let Some(Candidate { sentence: chosen, parse, merits, picks, .. }) = best else {
        return super::whole_sentence(brief, budget);
    };
    let mut steps = Vec::new();
    if explain {
        let candidate = |&(sentence, score): &(usize, f32)| {
            (story.sentences()[sentence].words.clone(), Some(format!("{score:.1}")), sentence == chosen)
        };
        steps.push(Step { name: "Choose among the best sentences", pieces: tried.iter().map(candidate).collect() });
        steps.extend(explanation(passage::of(story, chosen), &parse, &merits, &picks));
    }
    Some(Draft { picks, steps })
}

/// The cut of a sentence that has no story around it.
pub fn compact(document: &Document, words: Range<usize>, budget: usize) -> Vec<Pick> {
    let parse = Parse::new(document, words);
    cut::compact(document, &parse, &compactor::judge(document, &parse, None, budget), budget, None).picks
}

fn explanation(words: Range<usize>, parse: &Parse, merits: &[Merit], picks: &[Pick]) -> [Step; 3] {
    let nodes = parse.nodes().iter();
    let is_fluent = |word| nodes.clone().any(|node| node.word == word);
    let syntax =
        |node: &crate::language::parser::Node| format!("{} {}", <&str>::from(node.tag), <&str>::from(node.relation));
    let is_kept = |word| picks.iter().any(|pick| pick.word == word);
    [
        Step {
            name: "Remove disfluencies",
            pieces: words.map(|word| (word..word + 1, None, is_fluent(word))).collect(),
        },
        Step {
            name: "Tag and parse",
            pieces: nodes.clone().map(|node| (node.word..node.word + 1, Some(syntax(node)), true)).collect(),
        },
        Step {
            name: "Keep the worthiest words that the meaning guard allows",
            pieces: nodes
                .zip(merits)
                .map(|(node, Merit { worth, .. })| {
                    (node.word..node.word + 1, Some(format!("{worth:.2}")), is_kept(node.word))
                })
                .collect(),
        },
    ]
}
