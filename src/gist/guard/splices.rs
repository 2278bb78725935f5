//! Where the parse is in doubt, a cut does not give a verb to a subject that it never stood beside.

use crate::gist::Parse;
use crate::gist::grammar::Bonds;
use crate::gist::roles::Role;
use crate::language::tagger::Relation::*;
use crate::language::tagger::Tag;

/// The price of a splice that may well give an act to the wrong party.
const MISTAKEN: f32 = 3.0;

/// The price of keeping each word without the word before it.
pub fn prices(parse: &Parse) -> Vec<f32> {
    let nodes = parse.nodes();
    let mut prices = vec![0.0; nodes.len()];
    for start in (0..nodes.len()).filter_map(|node| doubtful_start(parse, node)) {
        if start > 0 && nodes[start - 1].relation != Cc {
            prices[start] = MISTAKEN;
        }
    }
    prices
}

/// Where a node's words begin, if only the word before them says whom they are about.
fn doubtful_start(parse: &Parse, node: usize) -> Option<usize> {
    let (tree, nodes, own) = (&parse.tree, parse.nodes(), parse.nodes()[node]);
    if matches!(own.relation, Nsubj | Nsubjpass) {
        // Of two subjects, the second may be the end of the first.
        let is_second = parse.subject(own.head) != Some(node) && !parse.follows_pause(own.first);
        return (is_second && nodes[own.first].tag.is_noun()).then_some(own.first);
    }
    if !own.tag.is_verb() || matches!(own.relation, Aux | Auxpass) {
        return None;
    }
    if let Some(subject) = parse.subject(node) {
        // With no `that`, a clause belongs to the verb or noun before it, as in `posts announcing he had died`.
        let is_bare = own.head + 1 < own.first && nodes[subject].first == own.first && !parse.follows_pause(own.first);
        let is_claim = own.relation == Ccomp && parse.has_role(own.head, Role::Source);
        return (is_bare && (nodes[own.first - 1].tag.is_verb() || !is_claim && own.relation != Relcl))
            .then_some(own.first);
    }
    let verbs = tree.child(node, &[Aux, Auxpass]).unwrap_or(node).min(node);
    let (is_finite, opens_phrase) = (nodes[verbs].tag.is_finite(), own.first == node);
    let follows_clause = || nodes[own.head + 1..node].iter().any(|between| between.tag.is_finite());
    let is_doubtful = match own.relation {
        Root => return is_finite.then_some(verbs),
        _ if own.head > node => false,
        Conj => is_finite && !parse.follows_pause(own.first),
        // A participle after a comma is commonly the subject's: `..., killing three`.
        Acl | Advcl if own.tag == Tag::Vbg => opens_phrase && (!parse.follows_pause(node) || follows_clause()),
        Advcl | Ccomp | Oprd | Dep if opens_phrase => true,
        _ => is_finite,
    };
    is_doubtful.then_some(own.first)
}

/// Keeps what may be the real subject of a verb.
pub fn keep(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let (tree, nodes, own) = (&parse.tree, parse.nodes(), parse.nodes()[node]);
    let verb_of_subject = || {
        let subject = tree.ancestors(node).find(|&above| matches!(nodes[above].relation, Nsubj | Nsubjpass | Csubj))?;
        Some(nodes[subject].head).filter(|&verb| verb > node)
    };
    let may_be_subject = match own.relation {
        // No comma closes it, as in `Ada Lowe, a minister says`.
        Appos => {
            let is_opened = parse.follows_pause(own.first) || nodes[own.first].tag == Tag::Dt;
            is_opened && !nodes[own.last].token.after.is_pause()
        }
        // It may open a clause of its own, as in `..., but plans to move them have`.
        Conj => {
            own.tag.is_noun()
                && own.first > 0
                && (parse.is(own.first - 1, &["but", "yet"]) || parse.is(own.first, &["a", "an"]))
        }
        _ => false,
    };
    if may_be_subject && let Some(verb) = verb_of_subject() {
        bonds.charge(node, verb, MISTAKEN);
    }
    // The parse has left `Unlike` without its noun.
    if own.relation == Prep && own.last == node && (node == 0 || parse.follows_pause(node)) {
        bonds.join(node..node + 2);
    }
}
