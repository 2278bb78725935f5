//! The best safe cut of one sentence.

use super::commas::has_comma;
use super::compactor::Merit;
use super::grammar::{Bonds, FORBIDDEN, is_stranded};
use super::line::{self, Pick};
use super::reference::Referent;
use super::roles::Role;
use super::search::{self, Cut, Offer};
use super::{Parse, guard};
use crate::language::tagger::Relation::*;
use crate::language::tagger::Tag;
use crate::language::{Case, Document};

/// The price of giving one clause of a sentence for the whole.
const PART: f32 = 0.2;
/// The price of a cut with no subject or no tense.
const FRAGMENT: f32 = 2.0;

/// A sentence, cut.
pub struct Compaction {
    /// The words that are kept.
    pub picks: Vec<Pick>,
    /// Their worth, less the prices paid.
    pub worth: f32,
    /// The node at the head of what is kept, unless that is only a topic.
    pub clause: Option<usize>,
}

/// Cuts a sentence to a budget. Where no clause fits safely, it gives the phrase that best names the topic.
pub fn compact(
    document: &Document,
    parse: &Parse,
    merits: &[Merit],
    budget: usize,
    referent: Option<&Referent>,
) -> Compaction {
    let (tree, nodes) = (&parse.tree, parse.nodes());
    let mut bonds = Bonds::of(parse, merits);
    guard::protect(parse, &mut bonds);
    let splices = guard::splice_prices(parse);
    let offer = |(node, &Merit { worth, start, stop, .. }): (usize, &Merit)| Offer {
        length: line::length(document, nodes[node].word),
        worth: worth - FRAGMENT * f32::from(is_stranded(parse, node)),
        start: start + splices[node],
        stop,
    };
    let mut offers: Vec<Offer> = merits.iter().enumerate().map(offer).collect();
    if let Some(Referent { nodes, name }) = referent {
        offers[nodes.end - 1].length =
            name.clone().map(|word| line::length(document, word)).sum::<usize>().max(nodes.len()) + 1 - nodes.len();
        bonds.join(nodes.clone());
    }

    let mut best: Option<(Cut, usize)> = None;
    for clause in guard::assertions(parse) {
        // What joined the clause to its context has no place in a line by itself.
        let is_link = |&node: &usize| {
            let is_outer = node == nodes[clause].first
                && clause != tree.root
                && (nodes[node].relation == Mark || nodes[node].tag == Tag::Wrb);
            let is_opening = node < clause
                && (matches!(nodes[node].relation, Cc | Intj)
                    || node == 0 && nodes[node].relation == Advmod && parse.has_role(node, Role::Aside));
            bonds.heads[node] == clause && (is_outer || is_opening && bonds.prices[node] < FORBIDDEN)
                || clause != tree.root && bonds.heads[node] == clause && nodes[node].relation == Cc
        };
        let links: Vec<usize> = (0..nodes.len()).filter(is_link).collect();
        for &link in &links {
            (bonds.prices[link], offers[link].worth) = (0.0, -FORBIDDEN);
            if let Some(next) = offers.get_mut(link + 1) {
                next.start = 0.0;
            }
        }
        let Some(mut cut) = search::best_cut(&bonds, &offers, clause, budget) else { continue };
        cut.worth -= PART * f32::from(clause != tree.root) + FRAGMENT * f32::from(!parse.is_statement(clause));
        if best.is_none_or(|(best, _)| cut.worth > best.worth) {
            best = Some((cut, clause));
        }
    }
    let cut = best.map_or_else(|| topic(parse, &bonds, &offers, budget), |(cut, _)| cut);
    Compaction { picks: picks(parse, cut, referent), worth: cut.worth, clause: best.map(|(_, clause)| clause) }
}

/// The best noun phrase that fits. It has no verb or negation, and so asserts nothing.
fn topic(parse: &Parse, bonds: &Bonds, offers: &[Offer], budget: usize) -> Cut {
    let nodes = parse.nodes();
    let is_predicate = |node: usize| {
        let has_arguments = parse.tree.child(node, &[Nsubj, Nsubjpass, Dobj, Ccomp]).is_some();
        has_arguments
            || parse.has_role(node, Role::Negation)
            || nodes[node].tag.is_verb() && nodes[node].relation != Compound
    };
    let as_topic = |(node, &Offer { length, worth, .. }): (usize, &Offer)| Offer {
        length,
        worth: if is_predicate(node) { -FORBIDDEN } else { worth.max(0.0) + 0.3 },
        ..Offer::default()
    };
    let offers: Vec<Offer> = offers.iter().enumerate().map(as_topic).collect();
    let is_whole = |&node: &usize| {
        let is_inner = matches!(nodes[node].relation, Compound | Nmod | Poss | Amod | Npadvmod);
        let is_qualified = nodes[node].first > 0
            && [Role::Hedge, Role::Negation].iter().any(|&role| parse.has_role(nodes[node].first - 1, role));
        nodes[node].tag.is_noun() && !is_inner && !is_qualified
    };
    let splits_unit = |cut: &Cut| {
        let is_split = |node: usize| cut.keeps(node) != cut.keeps(node - 1);
        let in_name = parse.names.iter().any(|(name, _)| name.clone().skip(1).any(is_split));
        in_name
            || (1..nodes.len()).any(|node| {
                is_split(node)
                    && parse.is_number(node)
                    && cut.keeps(node)
                    && (parse.is_number(node - 1) || parse.has_role(node - 1, Role::Bound))
            })
    };
    let topics = (0..nodes.len())
        .filter(is_whole)
        .filter_map(|node| search::best_cut(bonds, &offers, node, budget))
        .filter(|cut| cut.worth > -FORBIDDEN / 2.0 && !splits_unit(cut));
    let one_word = || {
        let merit = |node: usize| {
            offers[node].worth + f32::from(nodes[node].tag.is_noun())
                - 3.0 * f32::from(parse.name_at(node).is_some_and(|(name, _)| name.len() > 1) || parse.is_number(node))
                - FORBIDDEN * f32::from(offers[node].length > budget)
        };
        Cut { kept: 1 << crate::nn::best(&(0..nodes.len()).map(merit).collect::<Vec<_>>()), worth: 0.0 }
    };
    let cut = topics.reduce(|best, cut| if cut.worth > best.worth { cut } else { best }).unwrap_or_else(one_word);
    Cut { worth: 0.3 * cut.worth.max(0.0) - 2.0 * FRAGMENT, ..cut }
}

fn picks(parse: &Parse, cut: Cut, referent: Option<&Referent>) -> Vec<Pick> {
    let nodes = parse.nodes();
    let kept: Vec<usize> = (0..nodes.len()).filter(|&node| cut.keeps(node)).collect();
    let mut picks = Vec::with_capacity(kept.len() + 2);
    for (index, &node) in kept.iter().enumerate() {
        if let Some(Referent { nodes, name }) = referent.filter(|referent| referent.nodes.contains(&node)) {
            picks.extend(name.clone().filter(|_| node == nodes.start).map(|word| Pick {
                word,
                case: Case::Title,
                mark: "",
            }));
            continue;
        }
        let mark = match kept.get(index + 1) {
            Some(&next) if has_comma(parse, cut, node, next) => ",",
            None if parse.is_question() && cut.keeps(parse.tree.root) => "?",
            _ => "",
        };
        let is_named = parse.name_at(node).is_some() && nodes[node].tag.is_proper() && nodes[node].case == Case::Lower;
        picks.push(Pick { word: nodes[node].word, case: if is_named { Case::Title } else { nodes[node].case }, mark });
    }
    picks
}
