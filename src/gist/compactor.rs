//! The trained judge of which words of a sentence a gist should keep.

use super::Parse;
use crate::extract::Story;
use crate::language::Document;
use crate::language::tagger::Relation;
use crate::models::COMPACTOR;
use crate::nn::{Inputs, combine, damp, sigmoid};

/// The columns of the model's outputs.
#[derive(Clone, Copy, Debug)]
pub enum Output {
    /// Whether an editor's cut keeps the word.
    Kept,
    /// Whether a freely written gist has it.
    InGist,
    /// Whether it answers a question on the story's main facts.
    Answers,
    /// The [`risk`] of keeping it,
    Keep,
    /// of losing it while keeping its head,
    Lose,
    /// of keeping it without the word before,
    Start,
    /// and without the word after.
    Stop,
}

impl Output {
    /// How many there are.
    pub const COUNT: usize = Self::Stop as usize + 1;
}

/// How much the first three outputs count towards a word's worth in a story. Without a story, only the first does.
const SHARES: [f32; 3] = [0.4, 0.27, 0.33];
/// The price of a unit of risk. The higher it is, the fewer gists are broken, and the less they say.
const CAUTION: f32 = 6.0;

/// The risk that a logit stands for. A cut is sound with a probability of `exp(-sum)` over the risks that it takes.
pub fn risk(logit: f32) -> f32 {
    let root = (logit + (logit * logit + 1.0).sqrt()) / 4.0;
    root * root
}

/// Adds the features of each word. A sentence that stands alone has no story.
pub fn describe(document: &Document, parse: &Parse, story: Option<&Story>, budget: usize, inputs: &mut Inputs) {
    let (tree, nodes) = (&parse.tree, parse.nodes());
    let room = budget.min(nodes.len()) as f32;
    for (index, node) in nodes.iter().enumerate() {
        let (head, depth) = (nodes[node.head], tree.ancestors(index).count());
        let branch = tree.lineage(index).find(|&above| nodes[above].head == tree.root);
        let branch = branch.map_or(Relation::Root, |branch| nodes[branch].relation);
        let name = parse.name_at(index).map_or(0, |(_, kind)| 1 + *kind as u32);
        document.describe_word(node.word, inputs);
        inputs.sparse(2, node.tag as u32);
        inputs.sparse(3, (node.relation as u32) << 1 | u32::from(node.head > index));
        inputs.sparse(4, combine(node.relation as u32, head.relation as u32));
        inputs.sparse(5, (branch as u32) << 1 | u32::from(tree.root > index));
        inputs.sparse(6, (node.token.after as u32) << 3 | name << 1 | u32::from(node.token.opens));
        inputs.sparse(7, head.token.entry);
        inputs.sparse(8, combine(head.token.entry, node.token.entry));
        let term = story.map(|story| story.term_of(node.word)).filter(|term| term.is_content);
        let (count, idf) = (term.map_or(0.0, |term| damp(term.count - 1.0)), document.term(&node.token).idf);
        inputs.dense([
            2.0 * damp(depth as f32),
            damp((node.last - node.first) as f32),
            index as f32 / nodes.len() as f32,
            (index as f32 / room).min(3.0),
            3.0 * room / nodes.len() as f32 - 1.5,
            room / 12.0,
            idf / 5.0,
            story.map_or(0.0, |story| 0.5 + damp(story.range.len().min(60) as f32) / 2.0),
            3.0 * count,
            story.zip(term).map_or(0.0, |(story, term)| 6.0 * term.weight() / story.norm),
        ]);
        inputs.end_step();
    }
}

/// What the compactor thinks of a word.
#[derive(Clone, Copy, Debug, Default)]
pub struct Merit {
    /// What it is worth to a gist, at most 1.
    pub worth: f32,
    /// The price of losing it while keeping its head, from 0 up.
    pub need: f32,
    /// The price of keeping it without the word before,
    pub start: f32,
    /// and without the word after.
    pub stop: f32,
}

/// The merit of each word of a sentence.
pub fn judge(document: &Document, parse: &Parse, story: Option<&Story>, budget: usize) -> Vec<Merit> {
    let logits = COMPACTOR.predict(parse.nodes().len(), |_, inputs| describe(document, parse, story, budget, inputs));
    let shares = if story.is_some() { SHARES } else { [1.0, 0.0, 0.0] };
    let merit = |logits: &[f32; Output::COUNT]| {
        let worth: f32 = shares.iter().zip(logits).map(|(share, &logit)| share * sigmoid(logit)).sum();
        let price = |output: Output| CAUTION * risk(logits[output as usize]);
        Merit {
            worth: worth - price(Output::Keep),
            need: price(Output::Lose),
            start: price(Output::Start),
            stop: price(Output::Stop),
        }
    };
    logits.as_slice().expect("contiguous").as_chunks().0.iter().map(merit).collect()
}
