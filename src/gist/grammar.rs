//! What a cut may leave out and still be good English.

use std::ops::Range;

use super::Parse;
use super::compactor::Merit;
use super::roles::Role;
use crate::EntityKind;
use crate::language::tagger::Relation::*;
use crate::language::tagger::Tag;

/// The price of a loss that is never allowed.
pub const FORBIDDEN: f32 = 1e4;
/// The price of losing an article, which makes a headline of a sentence. Keeping a word is worth up to about 1.
const ARTICLE: f32 = 0.9;

/// How each word hangs on another. A cut keeps a word only with its head, and pays a price for each word that it loses
/// while keeping that word's head.
pub struct Bonds {
    /// Each node's head; the root is its own. No two arcs cross.
    pub heads: Vec<usize>,
    /// The price of losing each node.
    pub prices: Vec<f32>,
}

impl Bonds {
    /// The bonds that grammar asks for. The merits add to them, and decide whether to hold on to a name or its description.
    pub fn of(parse: &Parse, merits: &[Merit]) -> Self {
        let nodes = parse.nodes();
        let heads = nodes.iter().map(|node| node.head).collect();
        let mut bonds =
            Self { heads, prices: (0..nodes.len()).map(|node| price(parse, node) + merits[node].need).collect() };
        for (node, own) in nodes.iter().enumerate() {
            let head = bonds.heads[node];
            if head >= node {
                continue;
            }
            if own.relation == Cc {
                // An `and` goes with the conjunct after it.
                let is_conjunct = |&other: &usize| bonds.heads[other] == head && nodes[other].relation == Conj;
                if let Some(conjunct) = (node + 1..nodes.len()).find(is_conjunct) {
                    bonds.hand_over(node..conjunct, head, conjunct);
                    bonds.prices[node] = FORBIDDEN;
                }
            } else if own.relation == Appos
                && head == own.head
                && merits[node].worth > merits[head].worth
                && names_its_head(parse, node)
            {
                (bonds.heads[node], bonds.prices[node]) = (bonds.heads[head], bonds.prices[head]);
                (bonds.heads[head], bonds.prices[head]) = (node, 0.0);
                bonds.hand_over(node + 1..nodes.len(), head, node);
            } else if is_loosely_joined(parse, node) && bonds.prices[node] < FORBIDDEN {
                // It makes sense only straight after the words that it follows, so it hangs on the last of them.
                let is_outside = |&before: &usize| bonds.path(before).all(|above| above != node);
                bonds.heads[node] = (head..own.first).rev().find(is_outside).unwrap_or(head);
            }
        }
        for article in (0..nodes.len() - 1).filter(|&node| parse.is(node, &["a", "an"])) {
            // The article cannot change, so the word after it stays if another might not agree with it.
            let has_vowel = |node: usize| parse.spelling(node).starts_with(['a', 'e', 'i', 'o', 'u']);
            if (article + 2..=nodes[article].head).any(|later| has_vowel(later) != parse.is(article, &["an"])) {
                bonds.tie(article + 1, article);
            }
        }
        bonds
    }

    /// Gives some of a head's dependants to another.
    fn hand_over(&mut self, nodes: Range<usize>, from: usize, to: usize) {
        self.heads[nodes].iter_mut().filter(|head| **head == from).for_each(|head| *head = to);
    }

    /// A node, its head, and so on up to the root.
    fn path(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(node), |&node| Some(self.heads[node]).filter(|&head| head != node))
    }

    /// Makes every cut that keeps `anchor` keep `node` too.
    pub fn tie(&mut self, node: usize, anchor: usize) {
        self.charge(node, anchor, FORBIDDEN);
    }

    /// Makes a cut that keeps `anchor` pay at least `price` for losing `node`.
    pub fn charge(&mut self, node: usize, anchor: usize, price: f32) {
        let above_anchor = self.path(anchor).fold(0u128, |set, above| set | 1 << above);
        let mut node = node;
        while above_anchor & 1 << node == 0 {
            self.prices[node] = self.prices[node].max(price);
            node = self.heads[node];
        }
    }

    /// Makes every cut keep both nodes, or neither.
    pub fn pair(&mut self, one: usize, other: usize) {
        self.tie(one, other);
        self.tie(other, one);
    }

    /// Makes every cut keep all of a run of nodes, or none.
    pub fn join(&mut self, nodes: Range<usize>) {
        for node in nodes.start + 1..nodes.end.min(self.heads.len()) {
            self.pair(node - 1, node);
        }
    }
}

/// Whether a node follows its head with nothing but its place to say what it belongs to. The parse is often wrong there.
fn is_loosely_joined(parse: &Parse, node: usize) -> bool {
    let own = parse.nodes()[node];
    let has_conjunction = own.first > 0 && parse.nodes()[own.first - 1].relation == Cc;
    own.first > own.head
        && match own.relation {
            Appos | Dep | Parataxis => !parse.has_role(node, Role::Source),
            // After another clause, it may well belong to that.
            Prep | Npadvmod | Advmod | Acl | Advcl => {
                !parse.follows_pause(own.first)
                    && parse.nodes()[own.head + 1..own.first].iter().any(|between| between.tag.is_verb())
            }
            Conj => !own.tag.is_verb() || !has_conjunction,
            _ => false,
        }
}

/// Whether an apposition is a person's name that can stand in place of its head, as in `the coach, Ada Lowe`.
fn names_its_head(parse: &Parse, node: usize) -> bool {
    let (nodes, head) = (parse.nodes(), parse.nodes()[node].head);
    let is_first = parse.tree.child(head, &[Appos]) == Some(node) && parse.tree.child(head, &[Conj]).is_none();
    let is_person = matches!(parse.name_at(node), Some((_, EntityKind::Person)));
    let is_plain = matches!(nodes[head].relation, Nsubj | Nsubjpass | Dobj | Pobj)
        && matches!(nodes[head].tag, Tag::Nn | Tag::Nnp);
    is_first && is_person && is_plain && parse.name_at(head).is_none()
}

/// What grammar alone charges for losing a node. The compactor prices the rest.
fn price(parse: &Parse, node: usize) -> f32 {
    let (tree, own) = (&parse.tree, parse.nodes()[node]);
    let head = parse.nodes()[own.head];
    match own.relation {
        Det if parse.is(node, &["the", "a", "an"]) => ARTICLE,
        Mark if parse.is(node, &["that"]) && head.relation == Ccomp && own.head > head.head => 0.0,
        Nsubj | Nsubjpass | Csubj | Expl | Aux | Auxpass | Neg | Dobj | Dative | Attr | Acomp | Oprd | Ccomp
        | Xcomp | Prt | Pobj | Pcomp | Mark | Det | Predet | Preconj | Nummod | Quantmod => FORBIDDEN,
        Poss => ARTICLE,
        Advmod if parse.is(node, &["back"]) && parse.is(node + 1, &["in"]) && parse.is_number(node + 2) => 0.0,
        Advmod if head.tag.is_verb() && parse.is(node, &["away", "back", "off", "out", "down", "up", "ahead"]) => {
            FORBIDDEN
        }
        Prep if head.tag.is_verb() && own.head + 1 == node && parse.is(node, &["out"]) => FORBIDDEN,
        Advmod if own.tag == Tag::Wrb => FORBIDDEN,
        Prep if head.relation == Prep
            || parse.nodes()[own.first].tag == Tag::Wdt
            || parse.is(own.first + 1, &["which", "whom"]) =>
        {
            FORBIDDEN
        }
        // As in `is in Israel`.
        Prep | Advmod if node > own.head && parse.is(own.head, &["is", "are", "was", "were", "be", "been"]) => {
            let complement =
                tree.children(own.head).find(|&child| child > own.head && parse.nodes()[child].relation != Neg);
            if complement == Some(node) && tree.child(own.head, &[Attr, Acomp]).is_none() { FORBIDDEN } else { 0.0 }
        }
        Prep if parse.is(node, &["of"]) && !head.tag.is_noun() => FORBIDDEN,
        // As in `the charity Shelter`, which cannot become `the Shelter`.
        Compound | Nmod
            if parse.name_at(own.head).is_some() && !own.tag.is_proper() && tree.child(own.head, &[Det]).is_some() =>
        {
            FORBIDDEN
        }
        // A list cannot lose the last of its items, which has the `and`.
        Conj if head.relation == Conj && tree.child(head.head, &[Cc]).is_none() => FORBIDDEN,
        _ => 0.0,
    }
}

/// Whether a node is a word such as `who` or `from` that the parse has left with nothing to introduce.
pub fn is_stranded(parse: &Parse, node: usize) -> bool {
    let own = parse.nodes()[node];
    let introduces = matches!(own.tag, Tag::Wp | Tag::Wdt | Tag::In | Tag::To | Tag::Cc | Tag::Possessive);
    let is_loose = matches!(own.relation, Appos | Dep | Conj | Relcl | Acl | Advcl | Parataxis | Npadvmod);
    introduces && is_loose && own.last == node && node + 1 < parse.nodes().len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Document;

    /// With a cycle, as two conjunctions in a row can make, the search would never end.
    #[test]
    fn bonds_form_a_tree_whose_arcs_do_not_cross() {
        let words =
            ["and", "and", "or", "but", "the", "mayor,", "Ada", "Lowe,", "crews", "said", "in", "Leeds,", "left"];
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..5000 {
            let text: Vec<_> = (0..12).map(|_| words[rng.usize(..words.len())]).collect();
            let parse = Parse::new(&Document::new(crate::read::read(text.join(" ").as_str().into()).unwrap()), 0..12);
            let merits: Vec<_> = parse.nodes().iter().map(|_| Merit { worth: rng.f32(), ..Merit::default() }).collect();
            let bonds = Bonds::of(&parse, &merits);
            assert!(
                (0..merits.len()).all(|node| bonds.path(node).take(20).last() == Some(parse.tree.root)),
                "{text:?}"
            );
            for (node, &head) in bonds.heads.iter().enumerate() {
                let is_under = |between| bonds.path(between).any(|above| above == head);
                assert!((node.min(head)..node.max(head)).all(is_under), "{text:?}");
            }
        }
    }
}
