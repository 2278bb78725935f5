//! Which of a sentence's commas its cut still needs.

use super::Parse;
use super::roles::Role;
use super::search::Cut;
use crate::language::Punctuation;
use crate::language::tagger::Relation::*;

/// Whether a comma belongs between two words that follow each other in a cut.
pub fn has_comma(parse: &Parse, cut: Cut, node: usize, next: usize) -> bool {
    let nodes = parse.nodes();
    let is_set_off = |after: usize| match nodes[after].token.after {
        // Where there is no punctuation, a source that follows its claim still needs a comma.
        Punctuation::Unknown => {
            let closes_claim = |above: usize| {
                nodes[above].last == after && nodes[above].relation == Ccomp && nodes[above].head > above
            };
            parse.is(after + 1, &["according"]) || parse.tree.ancestors(after).any(closes_claim)
        }
        mark => mark.is_pause(),
    };
    // The second comma of a pair goes when the first does, as when a description is cut from before a name.
    let closes_lost_aside = |after: usize| {
        let mut phrases = parse.tree.lineage(after).take_while(|&above| nodes[above].last == after);
        phrases.any(|above| {
            let own = nodes[above];
            matches!(own.relation, Appos | Relcl | Acl)
                && parse.follows_pause(own.first)
                && !(cut.keeps(above) && cut.keeps(own.head))
        })
    };
    // So does the comma of an opening phrase that is lost, as in `says that in Leeds, the risk is growing`.
    let closes_lost_opening = |after: usize| {
        let is_opening = |above: usize| {
            nodes[above].head > after && matches!(nodes[above].relation, Prep | Advcl | Advmod | Npadvmod)
        };
        parse
            .tree
            .lineage(after)
            .any(|above| nodes[above].last == after && nodes[above].first > node && is_opening(above))
    };
    // One comma alone never parts a subject from its verb.
    let ends_subject = |subject: usize| nodes[subject].last == node && !(nodes[subject].first..node).any(is_set_off);
    let parts_subject = nodes[next].tag.is_finite() && parse.subject(parse.tree.root).is_some_and(ends_subject);
    if matches!(nodes[node].relation, Cc | Mark) || parts_subject {
        return false;
    }
    if matches!(nodes[next - 1].token.after, Punctuation::Stop) {
        return true;
    }
    if next == node + 1 {
        return is_set_off(node)
            && !closes_lost_aside(node)
            && !(nodes[node].token.closes && nodes[node].token.after.is_pause());
    }
    let opens_next_phrase = (node + 1..next).all(|lost| {
        nodes[lost].head > lost && nodes[lost].head <= nodes[next].head.max(next) && !nodes[lost].token.after.is_pause()
    });
    match (is_set_off(node), is_set_off(next - 1)) {
        (true, true) => {
            let mut phrases =
                parse.tree.lineage(next).take_while(|&above| nodes[above].first == next || nodes[above].first > node);
            phrases.any(|above| matches!(nodes[above].relation, Appos | Relcl | Nsubj | Nsubjpass))
                && nodes[next].relation != Cc
        }
        (true, false) => opens_next_phrase && !closes_lost_aside(node),
        (false, true) => {
            !closes_lost_aside(next - 1)
                && !closes_lost_opening(next - 1)
                && !(node + 1..next - 1).any(is_set_off)
                && nodes[next].relation != Cc
                || parse.is(next, &["according"])
        }
        (false, false) => (node + 1..next - 1).rev().find(|&lost| is_set_off(lost)).is_some_and(|lost| {
            let is_speaker = |above: usize| {
                nodes[above].relation == Nsubj
                    && nodes[above].first == lost + 1
                    && parse.has_role(nodes[above].head, Role::Source)
            };
            parse.tree.lineage(next).any(is_speaker)
                || parse.tree.ancestors(lost).any(|above| {
                    nodes[above].last == lost
                        && nodes[above].first <= node
                        && matches!(nodes[above].relation, Ccomp | Advcl | Prep)
                        && nodes[above].head > above
                })
        }),
    }
}
