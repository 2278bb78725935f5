//! Words that narrow a claim stay, since without them it claims more.

use crate::gist::Parse;
use crate::gist::grammar::{Bonds, FORBIDDEN};
use crate::gist::roles::Role;
use crate::language::tagger::Relation::*;
use crate::language::tagger::Tag;

/// The price of widening a negative or superlative claim by losing a phrase that limits it. Only a sentence that has no
/// other cut, in a story that has no other sentence, is worth it.
const WIDENING: f32 = 2.5;
/// The same, where the phrase may be only a description.
const LIKELY_WIDENING: f32 = 0.6 * WIDENING;

/// The price of leaving a bare noun with nothing to say which are meant.
const GENERALISING: f32 = 1.0;
const PERIODS: [&str; 11] =
    ["days", "week", "weeks", "months", "year", "years", "decade", "decades", "generation", "century", "centuries"];
/// Nouns that say little until a phrase says which are meant.
const PEOPLE: [&str; 5] = ["people", "men", "women", "children", "patients"];
/// Titles that are another office without their `of`.
const OFFICES: [&str; 2] = ["president", "secretary"];
const COUNTS: [&str; 7] = ["numbers", "share", "proportion", "percentage", "cent", "quarters", "thirds"];

#[inline(never)]
pub fn keep(parse: &Parse, bonds: &mut Bonds) {
    keep_under_negation(parse, bonds);
    let nodes = parse.nodes();
    for (node, own) in nodes.iter().enumerate() {
        let head = nodes[own.head];
        let is_subject = matches!(head.relation, Nsubj | Nsubjpass);
        let is_restrictive = !parse.follows_pause(own.first);
        match own.relation {
            // `Those who died` is not about those, nor `people who smoke` about people.
            Relcl | Acl | Prep if is_restrictive && parse.is(own.head, &["those", "anyone", "everyone"]) => {
                bonds.tie(node, own.head)
            }
            Relcl | Acl if is_restrictive && is_subject && head.tag == Tag::Nns && head.first == own.head => {
                bonds.charge(node, own.head, LIKELY_WIDENING)
            }
            // `The number of adults who smoke` is not the number of adults, nor is a share of them a share of all.
            Relcl | Acl if is_restrictive && head.relation == Pobj && is_counted(parse, head.head) => {
                bonds.tie(node, own.head)
            }
            Relcl | Acl if is_restrictive && parse.is(head.first, &["any", "every"]) => {
                bonds.charge(node, own.head, WIDENING)
            }
            Relcl | Acl | Prep if is_restrictive && parse.is(own.head, &PEOPLE) && head.first == own.head => {
                bonds.charge(node, own.head, GENERALISING)
            }
            // The president of a club is not the president.
            Prep if parse.is(own.head, &OFFICES) && parse.is(node, &["of"]) => bonds.tie(node, own.head),
            // In `despite crossings having dropped`, the participle is the point.
            Acl if is_restrictive
                && head.relation == Pobj
                && parse.is(head.head, &["despite", "with", "after", "without"]) =>
            {
                bonds.charge(node, own.head, WIDENING)
            }
            Compound | Amod
                if node + 1 == own.head && own.tag.is_noun() && parse.has_role(own.head, Role::Ambiguous) =>
            {
                bonds.tie(node, own.head)
            }
            // Without a word before it, `workers` or `technology` is all of it.
            Amod | Compound if node + 1 == own.head && is_bare(parse, own.head) => {
                bonds.charge(node, own.head, GENERALISING)
            }
            // Parties to one act: `A and B agreed`, `by A and B`, `between A and B`.
            Conj if is_subject
                || nodes[head.head].relation == Agent
                || parse.is(head.head, &["between"])
                || parse.tree.child(own.head, &[Preconj]).is_some() =>
            {
                bonds.tie(node, own.head)
            }
            Amod if own.tag == Tag::Jjs && !parse.is(node, &["latest"]) => bonds.tie(node, own.head),
            _ => {}
        }
        if own.tag == Tag::Jjs && !parse.is(node, &["least", "latest"])
            || parse.is(node, &["first", "second", "third", "most", "record"])
        {
            keep_period(parse, bonds, node);
        }
        if parse.is(node, &["first", "second", "only", "last", "record"]) {
            keep_feat(parse, bonds, node);
        }
        keep_reservation(parse, bonds, node);
        // The second half of `as clean as`.
        if node > 1 && parse.is(node, &["as"]) && parse.is(node - 2, &["as"]) {
            bonds.join(node - 2..node + 1);
        }
        let is_superlative = |next: &crate::language::parser::Node| matches!(next.tag, Tag::Jjs | Tag::Rbs);
        if parse.has_role(node, Role::Restrictor) && nodes.get(node + 1).is_some_and(is_superlative) {
            bonds.join(node..node + 2);
        }
    }
}

/// Whether a word is the `of` after a count or a share.
fn is_counted(parse: &Parse, of: usize) -> bool {
    let count = of.wrapping_sub(1);
    parse.is(of, &["of"]) && (parse.is(count, &COUNTS) || parse.has_role(count, Role::Amount))
}

/// Whether a node is a common noun with no determiner or number, and is what a claim is about.
fn is_bare(parse: &Parse, node: usize) -> bool {
    let own = parse.nodes()[node];
    let is_topic = matches!(own.relation, Nsubj | Nsubjpass) || own.relation == Pobj && parse.is(own.head, &["of"]);
    is_topic && matches!(own.tag, Tag::Nn | Tag::Nns) && parse.tree.child(node, &[Det, Nummod]).is_none()
}

/// `The first visit to Leeds in two years` is neither the first ever nor the first anywhere, wherever the parse has put
/// the years.
fn keep_period(parse: &Parse, bonds: &mut Bonds, first: usize) {
    let is_period = |at: usize| (at + 1..at + 5).any(|later| parse.is(later, &PERIODS));
    let mut rest = (first + 2..parse.nodes().len()).take_while(|&later| !parse.follows_pause(later)).take(12);
    if let Some(since) = rest.find(|&at| parse.is(at, &["since"]) || parse.is(at, &["in", "for"]) && is_period(at)) {
        let is_limit = |&at: &usize| at == since || parse.nodes()[at].relation == Prep && !parse.is(at, &["of"]);
        (first + 1..=since).filter(is_limit).for_each(|limit| bonds.tie(limit, first));
    }
}

/// `The first runner to finish without a guide` is not the first runner, wherever the parse has put the rest.
fn keep_feat(parse: &Parse, bonds: &mut Bonds, first: usize) {
    let nodes = parse.nodes();
    let is_modifier = matches!(nodes[first].relation, Amod | Compound | Advmod);
    let noun = nodes[if is_modifier { nodes[first].head } else { first }];
    if !noun.tag.is_noun() || !matches!(noun.relation, Attr | Oprd | Appos) {
        return;
    }
    let is_same_phrase =
        |&later: &usize| !parse.follows_pause(later) && !parse.is(later, &["after", "but", "and", "as", "when"]);
    for later in (first + 1..nodes.len()).take_while(is_same_phrase) {
        if nodes[later].tag == Tag::To && nodes[later].relation == Aux || parse.is(later, &["without"]) {
            bonds.tie(later, first);
        } else if matches!(nodes[later].relation, Prep | Advcl | Relcl | Acl | Compound) {
            bonds.charge(later, first, LIKELY_WIDENING);
        }
    }
}

/// What takes part of a claim back: `but only for a week`, `no talks until`, `lower than hoped`, an opening
/// `when`, `not just`, and the `but` after a `may` that concedes or a `had` that is over.
#[inline(never)]
fn keep_reservation(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let mut clause = (0..node).rev().take_while(|&before| !parse.follows_pause(before + 1) || before + 1 == node);
    if parse.is(node, &["until", "till"]) {
        clause.find(|&before| parse.has_role(before, Role::Negation)).into_iter().for_each(|not| bonds.tie(node, not));
    } else if parse.is(node, &["than"]) && !parse.is_number(node + 1) {
        let is_comparative = |&before: &usize| matches!(parse.nodes()[before].tag, Tag::Jjr | Tag::Rbr);
        clause.find(is_comparative).into_iter().for_each(|more| bonds.pair(node, more));
    } else if parse.is(node, &["not"]) && parse.is(node + 1, &["just", "only"]) {
        bonds.join(node..node + 2);
    } else if parse.is(node, &["when", "whenever"]) && (node == 0 || parse.is(node - 1, &["that"])) {
        // `When we hurry, we err` is a condition.
        let verb = (node..parse.nodes().len()).find(|&later| parse.nodes()[later].tag.is_finite());
        if let Some(verb) = verb.filter(|&verb| parse.nodes()[verb].tag != Tag::Vbd) {
            let main = (verb + 1..parse.nodes().len()).filter(|&later| parse.is_statement(later));
            main.for_each(|main| bonds.tie(node, main));
        }
    } else if parse.is(node, &["but"]) && parse.is(node + 1, &["only"]) {
        bonds.tie(node + 1, parse.nodes()[node].head);
        bonds.join(node..(node + 3).min(parse.nodes().len()));
    } else if parse.is(node, &["but"]) {
        let concedes = |&before: &usize| {
            let is_over = parse.is(before, &["had", "initially", "originally"]) && before < parse.tree.root;
            is_over && parse.nodes()[before].head == parse.tree.root
                || parse.is(before, &["may"]) && parse.is(before + 1, &["have", "be"])
        };
        clause.find(concedes).into_iter().for_each(|may| bonds.charge(node, may, WIDENING));
    }
}

/// Under a negation, a superlative or `every`, a modifier narrows the claim, so losing it claims more.
#[inline(never)]
fn keep_under_negation(parse: &Parse, bonds: &mut Bonds) {
    let (tree, nodes) = (&parse.tree, parse.nodes());
    let mut is_limited = vec![false; nodes.len()];
    for (node, own) in nodes.iter().enumerate() {
        let is_time = matches!(nodes[own.head].relation, Npadvmod)
            || parse.is(own.head, &["year", "month", "week", "night", "time"]) && parse.is(node, &["last"]);
        let limits = parse.has_role(node, Role::Negation)
            || !is_time
                && (own.tag == Tag::Jjs && !parse.is(node, &["latest", "least"])
                    || parse.has_role(node, Role::Restrictor) && own.relation != Advmod);
        if limits {
            is_limited[if matches!(own.relation, Det | Amod | Neg | Aux | Auxpass | Advmod | Predet) {
                own.head
            } else {
                node
            }] = true;
        }
        if parse.has_role(node, Role::Denial) && own.tag.is_verb() {
            tree.children(node)
                .filter(|&child| matches!(nodes[child].relation, Dobj | Xcomp | Ccomp))
                .for_each(|child| is_limited[child] = true);
        }
    }
    let is_definite = |node: usize| {
        let is_known = |child: usize| {
            nodes[child].relation == Poss || nodes[child].relation == Det && !parse.is(child, &["a", "an", "any", "no"])
        };
        nodes[node].tag.is_proper() || nodes[node].tag.is_noun() && tree.children(node).any(is_known)
    };
    let mut waiting: Vec<usize> = (0..nodes.len())
        .filter(|&node| is_limited[node] && (!is_definite(node) || has_own_limit(parse, node)))
        .collect();
    while let Some(head) = waiting.pop() {
        for child in tree.children(head) {
            let own = nodes[child];
            let is_aside = parse.follows_pause(own.first) || child < head && nodes[own.last].token.after.is_pause();
            let price = match own.relation {
                Amod | Compound | Nmod => FORBIDDEN,
                Prep | Agent | Npadvmod | Acl | Relcl if !is_aside && child > head => WIDENING,
                Advcl if !is_aside && parse.is(own.first, &["until", "before", "without", "when", "while"]) => WIDENING,
                Dobj | Pobj | Pcomp | Xcomp | Ccomp | Attr | Acomp | Oprd | Advmod => 0.0,
                _ => continue,
            };
            bonds.charge(child, head, price);
            let passes_on = price == 0.0 && !is_definite(child) || own.relation == Prep;
            if passes_on && !std::mem::replace(&mut is_limited[child], true) {
                waiting.push(child);
            }
        }
    }
}

fn has_own_limit(parse: &Parse, node: usize) -> bool {
    let limits = |child: usize| parse.nodes()[child].tag == Tag::Jjs || parse.has_role(child, Role::Restrictor);
    parse.name_at(node).is_none() && parse.tree.children(node).any(limits)
}
