//! A sentence made ready for cutting: without its disfluencies, parsed, and with each word's roles and name.

use std::ops::Range;

use super::roles::{Role, Roles};
use crate::EntityKind;
use crate::language::parser::{Node, Tree};
use crate::language::tagger::{Relation, Tag};
use crate::language::token::core;
use crate::language::{Build, Document, Entry, Punctuation, Usage, disfluency};
use crate::models::LEXICON;

/// A parsed sentence. All indices are the tree's.
pub struct Parse {
    /// Its syntax.
    pub tree: Tree,
    /// The names in it.
    pub names: Vec<(Range<usize>, EntityKind)>,
    roles: Vec<Roles>,
}

impl Parse {
    /// Parses a run of at most 128 words.
    pub fn new(document: &Document, words: Range<usize>) -> Self {
        let roles = words.clone().map(|word| Roles::of(document.transcript.word(word)));
        let roles: Vec<Roles> = roles.collect();
        let is_disfluent =
            disfluency::is_possible(document, words.clone()).then(|| disfluency::find(document, words.clone()));
        // A word that the meaning may need goes only if it is said again at once.
        let is_needless = |&word: &usize| {
            if !is_disfluent.as_ref().is_some_and(|is_disfluent| is_disfluent[word - words.start]) {
                return false;
            }
            let (token, roles) = (document.tokens[word], roles[word - words.start]);
            let is_repeated =
                || document.tokens[word + 1..words.end].iter().take(4).any(|later| later.term == token.term);
            let matters = document.term(&token).is_content
                && LEXICON.share(token.entry, Usage::FunctionWord) < 0.3
                && !matches!(LEXICON.spelling(token.entry), "mean" | "know")
                || [Role::Negation, Role::Hedge, Role::Source, Role::Condition].iter().any(|&role| roles.has(role));
            let is_clause = (word.saturating_sub(2).max(words.start)..word)
                .any(|before| LEXICON.is_among(document.tokens[before].entry, &["as", "do", "if"]))
                && LEXICON.is_among(token.entry, &["you", "know"]);
            // Some names say a word twice.
            let is_doubled_name = token.after == Punctuation::None
                && word + 1 < words.end
                && document.transcript.word(word) == core(document.transcript.word(word + 1))
                && (token.entry == Entry::UNKNOWN || LEXICON.share(token.entry, Usage::ProperNoun) > 0.5);
            !is_clause && !is_doubled_name && (!matters || is_repeated())
        };
        let mut fluent: Vec<usize> = words.clone().filter(|word| !is_needless(word)).collect();
        if fluent.is_empty() {
            fluent.extend(words.clone());
        }
        let node_at = |word: usize| fluent.partition_point(|&fluent| fluent < word);
        let names = document.names_from(words.start).iter().take_while(|name| name.words.end <= words.end);
        let names = names.map(|name| (node_at(name.words.start)..node_at(name.words.end), name.kind));
        let mut tree = Tree::parse(document, &fluent);
        // The comma before a filler goes with the one after it.
        for (node, next) in tree.nodes.iter_mut().zip(&fluent[1..]) {
            if node.word + 1 < *next
                && node.token.after == Punctuation::Comma
                && document.tokens[next - 1].after.is_pause()
            {
                node.token.after = Punctuation::None;
            }
        }
        Self {
            names: names.filter(|(nodes, _)| !nodes.is_empty()).collect(),
            roles: fluent.iter().map(|word| roles[word - words.start]).collect(),
            tree,
        }
    }

    /// Its words.
    pub fn nodes(&self) -> &[Node] {
        &self.tree.nodes
    }

    pub(super) fn has_role(&self, node: usize, role: Role) -> bool {
        self.roles.get(node).is_some_and(|roles| roles.has(role))
    }

    /// Whether a node exists and is one of these words, given in lower case.
    pub(super) fn is(&self, node: usize, words: &[&str]) -> bool {
        self.nodes().get(node).is_some_and(|node| LEXICON.is_among(node.token.entry, words))
    }

    /// A node's word in lower case, or nothing if there is no such node.
    pub(super) fn spelling(&self, node: usize) -> &str {
        self.nodes().get(node).map_or("", |node| LEXICON.spelling(node.token.entry))
    }

    /// The name that a node is part of.
    pub(super) fn name_at(&self, node: usize) -> Option<&(Range<usize>, EntityKind)> {
        self.names.iter().find(|(nodes, _)| nodes.contains(&node))
    }

    pub(super) fn is_number(&self, node: usize) -> bool {
        self.nodes().get(node).is_some_and(|node| node.tag == Tag::Cd || node.token.build >= Build::Number)
    }

    /// Whether a reader would pause before a node.
    pub(super) fn follows_pause(&self, node: usize) -> bool {
        node > 0 && self.nodes()[node - 1].token.after.is_pause()
    }

    pub(super) fn is_question(&self) -> bool {
        self.nodes()[self.nodes().len() - 1].token.after == Punctuation::Question
    }

    pub(super) fn subject(&self, verb: usize) -> Option<usize> {
        self.tree.child(verb, &[Relation::Nsubj, Relation::Nsubjpass, Relation::Csubj, Relation::Expl])
    }

    /// Whether a node heads a clause with a subject and a tense.
    pub(super) fn is_statement(&self, node: usize) -> bool {
        let nodes = self.nodes();
        let is_finite = |child: usize| {
            matches!(nodes[child].relation, Relation::Aux | Relation::Auxpass) && nodes[child].tag.is_finite()
        };
        // A contraction such as `it's` or `police've` is subject and verb in one.
        let is_contraction = |node: usize| self.spelling(node).contains('\'');
        match self.subject(node) {
            Some(subject) => {
                nodes[node].tag.is_finite() || is_contraction(subject) || self.tree.children(node).any(is_finite)
            }
            None => nodes[node].tag.is_verb() && is_contraction(node),
        }
    }
}
