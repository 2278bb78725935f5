//! A claim keeps what says that it holds only on a condition, with an exception, in a pretence or at some times.

use super::outer_clause;
use crate::gist::Parse;
use crate::gist::grammar::{Bonds, FORBIDDEN};
use crate::gist::roles::Role;
use crate::language::tagger::Relation::*;
use crate::language::tagger::Tag;

/// The price of telling an old event as if it were news, where no year is given.
const STALE: f32 = 1.5;

#[inline(never)]
pub fn keep(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let (nodes, own) = (parse.nodes(), parse.nodes()[node]);
    if is_condition(parse, node) {
        let clause = if matches!(own.relation, Mark | Aux | Auxpass) { own.head } else { node };
        bonds.tie(node, nodes[clause].head);
        if own.relation != Mark {
            bonds.tie(node, outer_clause(parse, node));
            bonds.join(node..node + 2);
        }
        if (is_inverted(parse, node) || parse.is(node + 1, &["that"]) || parse.is(node + 2, &["that"]))
            && let Some(verb) = (node + 2..nodes.len()).find(|&later| nodes[later].tag.is_verb())
        {
            bonds.pair(node, verb);
        }
    } else if is_pretence(parse, node) {
        bonds.tie(node, outer_clause(parse, node));
    } else if let Some(price) = price_of_time(parse, node)
        && let Some(verb) = parse.tree.ancestors(node).find(|&above| nodes[above].tag.is_verb())
    {
        bonds.charge(node, verb, price);
    }
}

/// Whether a word opens a condition or an exception.
pub fn is_condition(parse: &Parse, node: usize) -> bool {
    let is_set_off = node == 0 || parse.follows_pause(node);
    let next = |offset: usize| parse.spelling(node + offset);
    match next(0) {
        "provided" | "providing" => {
            parse.nodes()[node].relation == Mark || next(1) == "that" || is_set_off && next(0) == "provided"
        }
        "subject" => next(1) == "to" && !parse.is(node.wrapping_sub(1), &["the", "a", "be", "is", "are"]),
        "apart" | "aside" => next(1) == "from",
        "other" => next(1) == "than",
        "as" | "so" => next(1) == "long" && next(2) == "as" && !parse.is_number(node + 3),
        "on" => next(1) == "condition" && next(2) != "of",
        "barring" | "pending" => is_set_off,
        "but" => next(1) == "for" && is_set_off && has_modal(parse),
        "without" => node == 0 && has_modal(parse),
        _ => parse.has_role(node, Role::Condition) || is_inverted(parse, node),
    }
}

/// Whether a word is the verb of `should it rain`, `had they known` or `were it not`.
fn is_inverted(parse: &Parse, node: usize) -> bool {
    let (nodes, own) = (parse.nodes(), parse.nodes()[node]);
    if !parse.is(node, &["should", "had", "were"]) || parse.is_question() {
        return false;
    }
    let verb = if matches!(own.relation, Aux | Auxpass) { own.head } else { node };
    let precedes_subject = parse.subject(verb).map_or(own.relation == Xcomp, |subject| subject > node);
    let is_introduced = node > 0 && nodes[node - 1].relation == Cc;
    let follows_perfect = node > 2
        && nodes[node - 3].tag == Tag::Md
        && parse.is(node - 2, &["have"])
        && !parse.is(node - 1, &["not", "never"]);
    node == 0 || follows_perfect || verb != parse.tree.root && precedes_subject && !is_introduced
}

fn has_modal(parse: &Parse) -> bool {
    parse.nodes().iter().any(|node| node.tag == Tag::Md)
}

/// Whether a word is the noun of `in a drill` or `under the worst scenario`.
fn is_pretence(parse: &Parse, node: usize) -> bool {
    let mut above = parse.tree.ancestors(node).take_while(|&above| !parse.nodes()[above].tag.is_verb());
    parse.has_role(node, Role::Pretence) && above.any(|above| parse.is(above, &["in", "during", "under", "as"]))
}

/// The price of losing a word that says when: `on Mondays`, `in 1995`, `thirty years ago` or `over the past decade`.
fn price_of_time(parse: &Parse, node: usize) -> Option<f32> {
    let is_span = |node: usize| parse.is(node, &["year", "years", "decade", "decades", "century", "centuries"]);
    let is_long_ago = match parse.spelling(node) {
        _ if parse.has_role(node, Role::Recurring) => return Some(FORBIDDEN),
        _ if node == 0 => false,
        "ago" => is_span(node - 1),
        "past" | "last" => node > 1 && parse.is(node - 2, &["over"]) && (is_span(node + 1) || is_span(node + 2)),
        _ => parse.is_number(node) && parse.is(node - 1, &["in"]) && parse.nodes()[node].relation == Pobj,
    };
    is_long_ago.then(|| if parse.is_number(node) { FORBIDDEN } else { STALE })
}
