//! Which clauses of a sentence may stand for the whole.

use super::conditions::is_condition;
use super::sources::{is_byline, is_source};
use crate::gist::Parse;
use crate::gist::roles::Role;
use crate::language::tagger::Relation::*;
use crate::language::tagger::Tag;

/// The clauses that the sentence asserts outright, and that can therefore stand alone. The first is the whole.
pub fn assertions(parse: &Parse) -> Vec<usize> {
    let (tree, nodes) = (&parse.tree, parse.nodes());
    let is_asserted = |node: usize| {
        let (own, head) = (nodes[node], nodes[node].head);
        match own.relation {
            Conj => !tree.children(head).any(|child| parse.is(child, &["or", "nor"])),
            Advcl => {
                parse.is(own.first, &["after", "as", "because", "although", "though", "while", "where"])
                    && !parse.is(own.first + 1, &["if", "though", "long", "soon"])
            }
            Relcl => parse.is(own.first, &["where"]),
            Ccomp => is_byline(parse, head) || takes_as_fact(parse, head, node),
            Prep | Pobj | Dobj | Attr => true,
            _ => node == tree.root,
        }
    };
    let qualifies = |node: usize| {
        is_source(parse, node)
            || nodes[node].tag == Tag::Md
            || is_condition(parse, node)
            || [Role::Negation, Role::Hedge, Role::Denial].iter().any(|&role| parse.has_role(node, role))
    };
    let stands_alone = |&node: &usize| {
        let phrase = tree.phrase(node);
        let is_claimed_later =
            (phrase.end..nodes.len()).any(|later| is_source(parse, later) || is_condition(parse, later));
        let is_source_alone = is_source(parse, node) && tree.child(node, &[Ccomp, Xcomp]).is_none();
        parse.is_statement(node)
            && !is_source_alone
            && !(0..phrase.start).any(qualifies)
            && !is_claimed_later
            && is_asserted(node)
            && tree.ancestors(node).all(is_asserted)
    };
    let parts = (0..nodes.len())
        .filter(|&node| node != tree.root && matches!(nodes[node].relation, Conj | Advcl | Relcl | Ccomp));
    std::iter::once(tree.root).chain(parts.filter(|_| !parse.is_question()).filter(stands_alone)).collect()
}

/// Whether a verb gives its clause as a fact and not as somebody's claim. To announce what will happen is to arrange it.
fn takes_as_fact(parse: &Parse, verb: usize, clause: usize) -> bool {
    let subject_is = |words| parse.subject(verb).is_some_and(|subject| parse.is(subject, words));
    let is_arranged = parse.tree.children(clause).any(|child| parse.is(child, &["will"]))
        || subject_is(&["it", "it's"]) && parse.tree.child(verb, &[Auxpass]).is_some();
    parse.is(verb, &["confirmed", "confirms", "revealed", "reveals", "emerged"])
        || parse.is(verb, &["announced", "announces"]) && is_arranged
        || parse.is(verb, &["know", "learned", "learnt", "learning"]) && subject_is(&["we", "we've", "we're"])
}
