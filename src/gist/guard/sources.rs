//! Whose claim something is stays with the claim.

use super::outer_clause;
use crate::EntityKind;
use crate::gist::Parse;
use crate::gist::grammar::Bonds;
use crate::gist::roles::Role;
use crate::language::tagger::Relation::*;

/// The price of losing a word that says which source it is, as `health` does in `the health ministry says`.
const VAGUENESS: f32 = 0.3;

/// Whether a word says whose claim something is. The programme's own reporter is no party to the story.
pub fn is_source(parse: &Parse, node: usize) -> bool {
    parse.has_role(node, Role::Source) && !is_byline(parse, node)
}

/// Whether a word is the verb of `Ada Lowe reports`.
pub fn is_byline(parse: &Parse, node: usize) -> bool {
    let follows_person = node > 0 && matches!(parse.name_at(node - 1), Some((_, EntityKind::Person)));
    follows_person && parse.is(node, &["reports"])
}

#[inline(never)]
pub fn keep(parse: &Parse, bonds: &mut Bonds, node: usize) {
    let (tree, nodes, own) = (&parse.tree, parse.nodes(), parse.nodes()[node]);
    let is_verb = own.tag.is_verb();
    let has_content = tree.child(node, &[Ccomp, Xcomp, Acl, Oprd]).is_some();
    let has_object = tree.children(node).any(|child| {
        nodes[child].relation == Dobj
            || nodes[child].relation == Prep && parse.is(child, &["of", "about", "against", "for"])
    });
    let is_last = (node + 1..nodes.len()).all(|later| !nodes[later].tag.is_verb());
    let is_comparison = own.relation == Advcl && parse.is(own.first, &["as", "than"]);
    let is_clause =
        is_verb && !matches!(own.relation, Amod | Acl | Pcomp) && (!has_object || is_last && parse.is(node, &["told"]));
    let is_bare = node + 1 == nodes.len() && tree.child(node, &[Det]).is_none();
    let is_loose = parse.is(node, &["according"]) || !has_content && !is_comparison && (is_clause || is_bare);
    if is_loose {
        // It has no claim under it, so it is the source of the clause around it.
        bonds.tie(node, outer_clause(parse, node));
        if parse.is(node, &["according"]) {
            bonds.join(node..node + 2);
        }
    }
    if let Some(subject) = parse.subject(node).filter(|&subject| parse.name_at(subject).is_none()) {
        tree.children(subject)
            .filter(|&child| matches!(nodes[child].relation, Compound | Amod))
            .for_each(|child| bonds.prices[child] += VAGUENESS);
    }
    // The next verb is most likely what is claimed, wherever the parse has put it.
    let claim = (node + 1..nodes.len())
        .take_while(|&later| !parse.follows_pause(later))
        .find(|&later| nodes[later].tag.is_verb());
    let is_own_subject = |verb: usize| {
        !is_verb
            && tree
                .ancestors(node)
                .any(|above| matches!(nodes[above].relation, Nsubj | Nsubjpass) && nodes[above].head == verb)
    };
    if let Some(verb) = claim.filter(|&verb| !is_own_subject(verb) || parse.is(node + 1, &["that"])) {
        bonds.tie(node, verb);
        // `Told parliament` is nothing without its `that`.
        let opens_claim = |that: usize| parse.is(that, &["that"]) && nodes[that].relation == Mark;
        if parse.is(node, &["told", "tells", "telling", "warned", "warns"]) && (node..verb).any(opens_claim) {
            bonds.tie(verb, node);
        }
    }
}
