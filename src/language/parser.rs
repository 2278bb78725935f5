//! A greedy arc-hybrid dependency parser (Kuhlmann et al., 2011) over the tagger's output.

use std::ops::Range;

use strum::EnumCount;

use super::tagger::{self, Relation, Tag, Tagged};
use super::{Case, Document, Token};
use crate::models::PARSER;
use crate::nn::{Inputs, Trace, best};

/// The columns of the model's outputs that hold the [`Move`],
pub const MOVES: Range<usize> = 0..3;
/// and the relation of the word that the move attaches.
pub const RELATIONS: Range<usize> = MOVES.end..MOVES.end + Relation::COUNT;

/// A parsed sentence. Its nodes are numbered from 0.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// One a word, in order.
    pub nodes: Vec<Node>,
    /// The node that has no head.
    pub root: usize,
}

/// A word in a [`Tree`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// Its index in the document.
    pub word: usize,
    /// Its token.
    pub token: Token,
    /// Its part of speech.
    pub tag: Tag,
    /// The case that it would have in the middle of a well-written sentence.
    pub case: Case,
    /// The node that it depends on; for the root, itself.
    pub head: usize,
    /// How it depends on it.
    pub relation: Relation,
    /// The first node of its phrase.
    pub first: usize,
    /// The last node of its phrase.
    pub last: usize,
}

impl Tree {
    /// Tags and parses at least one word.
    pub fn parse(document: &Document, words: &[usize]) -> Self {
        let mut state = State::new(document, words);
        let (mut inputs, mut trace) = (Inputs::with_capacity(1), Trace::default());
        while !state.is_done() {
            if let Some((step, relation)) = state.obvious_move() {
                state.apply(step, relation);
                continue;
            }
            inputs.clear();
            state.describe(&mut inputs);
            PARSER.forward(&inputs, &mut trace);
            let logits = trace.outputs.as_slice().expect("contiguous");
            let scores = Move::ALL.map(|step| if state.allows(step) { logits[step as usize] } else { f32::MIN });
            match Move::ALL[best(&scores)] {
                Move::Shift => state.apply(Move::Shift, Relation::Dep),
                step => state.apply(step, Relation::from_repr(1 + best(&logits[RELATIONS][1..])).unwrap_or_default()),
            }
        }
        let root = state.stack[0];
        state.nodes[root].relation = Relation::Root;
        Self { nodes: state.nodes, root }
    }

    /// The nodes of a node's phrase, itself among them.
    pub fn phrase(&self, node: usize) -> Range<usize> {
        self.nodes[node].first..self.nodes[node].last + 1
    }

    /// The nodes that depend on a node, in order.
    pub fn children(&self, node: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.phrase(node).filter(move |&child| child != node && self.nodes[child].head == node)
    }

    /// The first node that depends on a node in one of these ways.
    pub fn child(&self, node: usize, relations: &[Relation]) -> Option<usize> {
        self.children(node).find(|&child| relations.contains(&self.nodes[child].relation))
    }

    /// A node, then its ancestors.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::once(node).chain(self.ancestors(node))
    }

    /// A node's head, its head's head, and so on up to the root.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        let head_of = |&node: &usize| (node != self.root).then(|| self.nodes[node].head);
        std::iter::successors(head_of(&node), head_of)
    }
}

/// A step of the parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Puts the next word on the stack.
    Shift,
    /// Takes the top word off the stack, as a dependant of the next word.
    Left,
    /// Takes the top word off the stack, as a dependant of the word under it.
    Right,
}

impl Move {
    const ALL: [Self; 3] = [Self::Shift, Self::Left, Self::Right];
}

/// A parse in progress.
pub struct State {
    /// The nodes that await their head.
    pub stack: Vec<usize>,
    /// The first node that has not been shifted.
    pub next: usize,
    nodes: Vec<Node>,
    tagged: Vec<Tagged>,
    /// For each node, the relations of its outermost left and right dependants, and whether it has a subject.
    dependants: Vec<(Relation, Relation, bool)>,
}

impl State {
    /// Tags the words, ready to parse them.
    pub fn new(document: &Document, words: &[usize]) -> Self {
        let tagged = tagger::tag(document, words);
        let node = |(index, (&word, &Tagged { tag, case, relation, .. })): (usize, (&usize, &Tagged))| Node {
            word,
            token: document.tokens[word],
            tag,
            case,
            head: index,
            relation,
            first: index,
            last: index,
        };
        let nodes = words.iter().zip(&tagged).enumerate().map(node).collect();
        let dependants = vec![(Relation::Root, Relation::Root, false); words.len()];
        Self { stack: Vec::with_capacity(16), next: 0, nodes, tagged, dependants }
    }

    /// Whether only the root is left.
    pub fn is_done(&self) -> bool {
        self.next == self.nodes.len() && self.stack.len() == 1
    }

    /// Whether a move can be made.
    pub fn allows(&self, step: Move) -> bool {
        match step {
            Move::Shift => self.next < self.nodes.len(),
            Move::Left => self.next < self.nodes.len() && !self.stack.is_empty(),
            Move::Right => self.stack.len() > 1,
        }
    }

    /// The move to make, if the tagger has left no doubt of it. That spares the network about a third of its steps.
    fn obvious_move(&self) -> Option<(Move, Relation)> {
        let Some(&top) = self.stack.last() else { return Some((Move::Shift, Relation::Dep)) };
        let (own, next) = (self.tagged[top], self.tagged.get(self.next)?);
        let hangs_on = |tagged: &Tagged, node, head| {
            tagged.is_reach_certain && usize::from(tagged.reach) == tagger::reach(node, head)
        };
        if self.next > top + 1 {
            None
        } else if hangs_on(&own, top, self.next) {
            (own.relation == own.other_relation).then_some((Move::Left, own.relation))
        } else {
            let waits = own.is_reach_certain && own.reach % 2 == 1 || hangs_on(next, self.next, top);
            waits.then_some((Move::Shift, Relation::Dep))
        }
    }

    /// Makes a move that the state allows.
    pub fn apply(&mut self, step: Move, relation: Relation) {
        if step == Move::Shift {
            self.stack.push(self.next);
            self.next += 1;
            return;
        }
        let child = self.stack.pop().expect("the move is allowed");
        let head = if step == Move::Left { self.next } else { self.stack[self.stack.len() - 1] };
        (self.nodes[child].head, self.nodes[child].relation) = (head, relation);
        let (left, right, has_subject) = &mut self.dependants[head];
        *has_subject |= matches!(relation, Relation::Nsubj | Relation::Nsubjpass | Relation::Csubj | Relation::Expl);
        if step == Move::Left {
            (*left, self.nodes[head].first) = (relation, self.nodes[child].first);
        } else {
            (*right, self.nodes[head].last) = (relation, self.nodes[child].last);
        }
    }

    /// Adds the state's features as one step.
    pub fn describe(&self, inputs: &mut Inputs) {
        let stacked = |depth: usize| self.stack.len().checked_sub(depth + 1).map(|index| self.stack[index]);
        let waiting = |offset: usize| Some(self.next + offset).filter(|&node| node < self.nodes.len());
        for (slot, node) in [(0, stacked(0)), (8, stacked(1)), (16, waiting(0))] {
            let Some(node) = node else {
                inputs.sparse(slot, u32::MAX);
                continue;
            };
            let (tagged, (left, right, has_subject)) = (self.tagged[node], self.dependants[node]);
            inputs.sparse(slot, self.nodes[node].token.entry);
            inputs.sparse(slot + 1, tagged.tag as u32);
            inputs.sparse(slot + 2, (tagged.relation as u32) << 1 | u32::from(tagged.reach & 1));
            inputs.sparse(slot + 3, tagged.other_relation as u32);
            inputs.sparse(slot + 4, (left as u32) << 1 | u32::from(has_subject));
            let mark = self.nodes[self.nodes[node].last].token.after;
            inputs.sparse(slot + 5, u32::from(tagged.reach) << 4 | mark as u32);
            if node < self.next {
                inputs.sparse(slot + 6, right as u32);
            }
        }
        for (slot, node) in [(24, stacked(2)), (26, waiting(1)), (28, waiting(2))] {
            inputs.sparse(slot, node.map_or(u32::MAX, |node| self.tagged[node].tag as u32));
            inputs.sparse(slot + 1, node.map_or(u32::MAX, |node| self.tagged[node].relation as u32));
        }
        if let Some(top) = stacked(0) {
            for (slot, head) in [(30, stacked(1)), (31, waiting(0))] {
                let reaches = |head| (tagger::reach(top, head) as u32) << 4 | u32::from(self.tagged[top].reach);
                inputs.sparse(slot, head.map_or(u32::MAX, reaches));
            }
        }
        inputs.end_step();
    }
}
