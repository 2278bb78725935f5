//! Negations and hedges stay with what they qualify.

use super::outer_clause;
use crate::gist::Parse;
use crate::gist::grammar::Bonds;
use crate::gist::roles::Role;
use crate::language::tagger::Relation::*;
use crate::language::tagger::Tag;
use crate::language::{Entry, Usage};
use crate::models::LEXICON;

/// The price of losing a participle before a noun, which may be a hedge that no list has.
const PARTICIPLE: f32 = 0.6;

#[inline(never)]
pub fn keep(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let own = parse.nodes()[node];
    let is_month = own.tag.is_proper() && parse.is(node, &["may"]);
    let is_time = parse.has_role(node, Role::Aside) && own.relation != Amod;
    let is_listed = parse.has_role(node, Role::Negation) || parse.has_role(node, Role::Hedge) && !is_month && !is_time;
    let is_derived = || own.token.entry == Entry::UNKNOWN || parse.spelling(node).ends_with("ly");
    let may_qualify = match own.relation {
        Advmod => !parse.has_role(node, Role::Aside) && is_derived() || own.tag == Tag::Wrb,
        Cc => parse.is(node, &["or", "nor"]),
        _ => own.tag == Tag::Md,
    };
    if is_listed || may_qualify {
        keep_with_head(parse, bonds, node);
    }
    if is_listed {
        keep_with_next_word(parse, bonds, node);
        keep_verdict(parse, bonds, node);
        // If the parse has lost the subject, this may be in it.
        if node < parse.tree.root && parse.subject(parse.tree.root).is_none() {
            bonds.tie(node, parse.tree.root);
        }
    }
    if own.tag == Tag::Md {
        keep_modal(parse, bonds, node);
    }
    if own.relation == Amod && own.tag == Tag::Vbn {
        bonds.prices[node] += PARTICIPLE;
    }
}

fn keep_with_head(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let (nodes, own) = (parse.nodes(), parse.nodes()[node]);
    let is_clause = own.tag.is_verb() && matches!(own.relation, Relcl | Acl | Advcl | Conj);
    // In `no longer planning` or `at no point agreed`, it qualifies the verb through the words between.
    let is_between = |above: usize| match nodes[above].relation {
        Advmod | Npadvmod | Amod => true,
        Pobj | Prep => parse.has_role(node, Role::Negation),
        _ => false,
    };
    if !is_clause && let Some(qualified) = parse.tree.ancestors(node).find(|&above| !is_between(above)) {
        bonds.tie(node, qualified);
    }
}

fn keep_with_next_word(parse: &Parse, bonds: &mut Bonds, node: usize) {
    if node + 1 < parse.nodes().len() && !parse.follows_pause(node + 1) {
        bonds.tie(node, node + 1);
        if matches!(parse.nodes()[node].relation, Amod | Compound) {
            bonds.tie(node + 1, node);
        }
    }
}

/// In `... is false` or `... turned out to be a hoax`, a verdict is on the clause around it.
fn keep_verdict(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let Some(verb) = (0..node).rev().find(|&before| !parse.is(before, &["a", "an"])) else { return };
    let own = parse.nodes()[node];
    let is_complete = own.last == node || parse.nodes()[node + 1].relation == Cc || own.tag.is_noun();
    let is_predicate = parse.is(verb, &["is", "was", "are", "were", "be"]) && (verb + 1 == node || own.tag.is_noun());
    if is_complete
        && is_predicate
        && !own.tag.is_verb()
        && !matches!(own.relation, Neg | Advmod | Amod | Compound | Quantmod | Det | Predet)
    {
        bonds.tie(node, outer_clause(parse, node));
        bonds.join(verb..node + 1);
    }
}

/// In `will not, it seems, close`, the modal and its verb need each other, however far apart the parse has put them.
fn keep_modal(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let (nodes, own) = (parse.nodes(), parse.nodes()[node]);
    let may_be_verb =
        |&later: &usize| LEXICON.share(nodes[later].token.entry, Usage::Verb) > 0.1 && nodes[later - 1].tag != Tag::Dt;
    let has_verb = matches!(own.relation, Aux | Auxpass) && nodes[own.head].tag.is_verb();
    if !has_verb && let Some(verb) = (node + 1..nodes.len()).find(may_be_verb) {
        bonds.pair(node, verb);
    }
}
