//! Names and quantities stay whole.

use crate::EntityKind;
use crate::gist::Parse;
use crate::gist::grammar::Bonds;
use crate::gist::roles::Role;
use crate::language::tagger::Relation::*;
use crate::language::{Build, Case, Entry, Punctuation};

pub fn keep_names(parse: &Parse, bonds: &mut Bonds) {
    let nodes = parse.nodes();
    parse.names.iter().for_each(|(name, _)| bonds.join(name.clone()));
    // Capitals side by side are one name or title, whatever the recogniser made of them. A title may leave a person whole.
    let is_capitalised = |node: usize| nodes[node].tag.is_proper() && nodes[node].case != Case::Lower;
    for node in 1..nodes.len() {
        let opens_person = matches!(parse.name_at(node), Some((name, EntityKind::Person)) if name.start == node);
        let is_apart = parse.follows_pause(node)
            || nodes[node - 1].token.build == Build::Possessive
            || nodes[node].relation == Npadvmod;
        let is_title = opens_person && nodes[node - 1].token.entry != Entry::UNKNOWN;
        if is_capitalised(node - 1) && is_capitalised(node) && !is_apart && !is_title
            || nodes[node - 1].token.after == Punctuation::Symbol
        {
            bonds.join(node - 1..node + 1);
        } else if parse.is(node, &["v", "vs", "versus"]) {
            bonds.join(node - 1..node + 2);
        }
    }
}

#[inline(never)]
pub fn keep_quantities(parse: &Parse, bonds: &mut Bonds) {
    let nodes = parse.nodes();
    let is_amount = |node| parse.is_number(node) || parse.has_role(node, Role::Amount);
    for node in (0..nodes.len()).filter(|&node| is_amount(node)) {
        let is_bound = |&before: &usize| {
            !parse.follows_pause(before + 1) && (parse.has_role(before, Role::Bound) || parse.is(before, &["a", "an"]))
        };
        let start = (0..node).rev().take_while(is_bound).last().unwrap_or(node);
        // A lone `at`, `to` or `as` is only a preposition.
        if (start..node).any(|before| !parse.is(before, &["at", "to", "as", "a", "an"])) {
            bonds.join(start..node + 1);
        }
        // Neither `down 36` nor `Flight 8501` is anything without its number.
        if node > 0
            && (parse.is(node - 1, &["up", "down"]) || nodes[node - 1].tag.is_proper() && nodes[node].head == node - 1)
            && !parse.follows_pause(node)
        {
            bonds.join(node - 1..node + 1);
        }
        let next = |offset: usize| Some(node + offset).filter(|&next| next < nodes.len() && !parse.follows_pause(next));
        if next(1).is_some_and(|next| {
            is_amount(next) || parse.is(next, &["plus", "per", "cent", "times", "point", "year", "years"])
        }) {
            bonds.join(node..node + 2);
        } else if next(2)
            .is_some_and(|after| is_amount(after) || parse.is(after, &["more", "less", "fewer", "so", "of", "a"]))
            && parse.is(node + 1, &["to", "and", "or", "in", "out"])
        {
            bonds.join(node..node + 3);
        }
        // What it is a share of, or a rate for.
        for counted in [node, if nodes[node].relation == Nummod { nodes[node].head } else { node }] {
            let is_rate = parse.is(counted + 1, &["a", "an", "each", "every"])
                && parse.is(counted + 2, &["second", "minute", "hour", "day", "week", "month", "year"]);
            if parse.is(counted + 1, &["of", "per"]) && !parse.follows_pause(counted + 1) || is_rate {
                bonds.join(counted..counted + 2 + usize::from(is_rate));
            }
        }
    }
}
