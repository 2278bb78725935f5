//! The meaning guard: what a cut must keep so that it says nothing that the sentence does not.
//!
//! A cut keeps every word's heads, so `denied`, `failed to` and `police say` stay with the verb below them, and grammar
//! keeps auxiliaries and negation. This adds the rest. Each rule ties words by their order as well as by the tree, so
//! that it holds when the parse is wrong.

mod assertions;
mod conditions;
mod limits;
mod qualifiers;
mod sources;
mod splices;
mod units;

pub use assertions::assertions;
pub use splices::prices as splice_prices;

use super::Parse;
use super::grammar::Bonds;
use crate::language::tagger::Relation;

/// Adds the bonds that meaning asks for.
pub fn protect(parse: &Parse, bonds: &mut Bonds) {
    units::keep_names(parse, bonds);
    units::keep_quantities(parse, bonds);
    limits::keep(parse, bonds);
    for node in 0..parse.nodes().len() {
        qualifiers::keep(parse, bonds, node);
        conditions::keep(parse, bonds, node);
        splices::keep(parse, bonds, node);
        if sources::is_source(parse, node) {
            sources::keep(parse, bonds, node);
        }
    }
}

/// The head of the whole sentence, or of the aside in mid-sentence that a node is in.
fn outer_clause(parse: &Parse, node: usize) -> usize {
    let nodes = parse.nodes();
    let is_aside = |&above: &usize| {
        nodes[above].relation == Relation::Relcl && nodes[above].last < parse.tree.root && !parse.is(0, &["that"])
    };
    parse.tree.ancestors(node).find(is_aside).unwrap_or(parse.tree.root)
}
