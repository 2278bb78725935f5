//! The best cut of a phrase within a budget of words, exactly: a path from kept word to kept word.
//!
//! No two of the tree's arcs cross, so the words on either side of a gap say whether it may be left out, and at what price.

use std::ops::Range;

use super::grammar::{Bonds, FORBIDDEN};

/// A set of nodes, with what it is worth after its prices are paid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    /// One bit a node.
    pub kept: u128,
    pub worth: f32,
}

impl Cut {
    pub fn keeps(self, node: usize) -> bool {
        self.kept >> node & 1 == 1
    }
}

/// What a cut gets for keeping a word, and pays for a gap beside it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Offer {
    /// How much of the budget it takes.
    pub length: usize,
    pub worth: f32,
    /// The price of keeping it without the word before,
    pub start: f32,
    /// and without the word after.
    pub stop: f32,
}

/// A step over a gap, which may be empty. Place 0 is before the sentence, and each node's place is one more than itself.
struct Step {
    from: usize,
    to: usize,
    gain: f32,
}

/// The best cut of a node's phrase that keeps the node, if any that the bonds allow fits the budget.
pub fn best_cut(bonds: &Bonds, offers: &[Offer], root: usize, budget: usize) -> Option<Cut> {
    let (steps, end) = (steps(bonds, offers, root), offers.len() + 1);
    let length = |place: usize| offers.get(place - 1).map_or(0, |offer| offer.length);
    // Row `place`, column `used`: the most that a path to that place gains with so many words.
    let stride = budget.min(offers.iter().map(|offer| offer.length).sum()) + 1;
    let mut table = vec![f32::NEG_INFINITY; (end + 1) * stride];
    table[0] = 0.0;
    for &Step { from, to, gain } in &steps {
        let (before, after) = table.split_at_mut(to * stride);
        for (best, earlier) in after[length(to).min(stride)..stride].iter_mut().zip(&before[from * stride..]) {
            *best = if *best < earlier + gain { earlier + gain } else { *best };
        }
    }
    let (mut place, mut used, mut kept) = (end, crate::nn::best(&table[end * stride..]), 0);
    let worth = Some(table[end * stride + used]).filter(|worth| worth.is_finite())?;
    for &Step { from, to, gain } in steps.iter().rev() {
        if to == place && table[from * stride + used - length(to)] + gain == table[to * stride + used] {
            (place, used) = (from, used - length(to));
            kept |= from.checked_sub(1).map_or(0, |node| 1 << node);
        }
    }
    Some(Cut { kept, worth })
}

/// Every step that the bonds allow, in the order of where they start.
fn steps(bonds: &Bonds, offers: &[Offer], root: usize) -> Vec<Step> {
    let count = offers.len();
    let (mut children, mut forbidden) = (vec![0u128; count], 0u128);
    for node in (0..count).filter(|&node| node != root) {
        children[bonds.heads[node]] |= 1 << node;
        forbidden |= u128::from(bonds.prices[node] >= FORBIDDEN) << node;
    }
    // For each place in the phrase, the nodes that a cut through it must keep, and those that it pays to lose.
    let mut duties = vec![(1 << root, children[root]); count + 2];
    let mut places = Vec::with_capacity(count + 2);
    places.push(0);
    for node in 0..count {
        let (mut above, (kept, priced)) = (node, &mut duties[node + 1]);
        while above != root && bonds.heads[above] != above {
            (*kept, *priced, above) = (*kept | 1 << above, *priced | children[above], bonds.heads[above]);
        }
        places.extend((above == root).then_some(node + 1));
    }
    places.push(count + 1);

    let mut steps = Vec::with_capacity(6 * count);
    for (index, &from) in places.iter().enumerate() {
        let mut gap = 0u128;
        for &to in &places[index + 1..] {
            let (kept, priced) = (duties[from].0 | duties[to].0, duties[from].1 | duties[to].1);
            if gap & (kept | priced & forbidden) == 0 {
                let price: f32 = members(gap & priced).map(|node| bonds.prices[node]).sum();
                steps.push(Step { from, to, gain: gain(offers, from..to) - price });
            }
            gap |= 1u128.unbounded_shl(to as u32 - 1);
            if gap & (duties[from].0 | duties[from].1 & forbidden) != 0 {
                break;
            }
        }
    }
    steps
}

/// The worth of the word that a step reaches, less the price of the splice.
fn gain(offers: &[Offer], places: Range<usize>) -> f32 {
    let [from, to] =
        [places.start, places.end].map(|place| offers.get(place.wrapping_sub(1)).copied().unwrap_or_default());
    to.worth - if places.len() > 1 { from.stop + to.start } else { 0.0 }
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worth_of(kept: u128, bonds: &Bonds, offers: &[Offer], root: usize, budget: usize) -> Option<f32> {
        let (keeps, nodes) = (|node: usize| kept >> node & 1 == 1, 0..offers.len());
        let lost = nodes.clone().filter(|&node| !keeps(node) && keeps(bonds.heads[node]));
        let price: f32 = lost.map(|node| bonds.prices[node]).sum();
        let kept = nodes.filter(|&node| keeps(node));
        let fits = kept.clone().map(|node| offers[node].length).sum::<usize>() <= budget;
        let hangs = |node: usize| node == root || bonds.heads[node] != node && keeps(bonds.heads[node]);
        let gain = |node: usize| {
            let (starts, stops) = (node > 0 && !keeps(node - 1), node + 1 < offers.len() && !keeps(node + 1));
            offers[node].worth - f32::from(starts) * offers[node].start - f32::from(stops) * offers[node].stop
        };
        let is_allowed = keeps(root) && fits && price < FORBIDDEN && kept.clone().all(hangs);
        is_allowed.then(|| kept.map(gain).sum::<f32>() - price)
    }

    /// Hangs a run of nodes on a head, with no arcs that cross.
    fn grow(heads: &mut [usize], mut nodes: Range<usize>, head: usize, rng: &mut fastrand::Rng) {
        while !nodes.is_empty() {
            let end = rng.usize(nodes.clone()) + 1;
            let child = rng.usize(nodes.start..end);
            heads[child] = head;
            grow(heads, nodes.start..child, child, rng);
            grow(heads, child + 1..end, child, rng);
            nodes.start = end;
        }
    }

    #[test]
    fn finds_what_trying_every_cut_finds() {
        let mut rng = fastrand::Rng::with_seed(5);
        for _ in 0..600 {
            let count = rng.usize(1..10);
            let top = rng.usize(..count);
            let mut heads = vec![top; count];
            grow(&mut heads, 0..top, top, &mut rng);
            grow(&mut heads, top + 1..count, top, &mut rng);
            let bonds = Bonds { heads, prices: (0..count).map(|_| [0.0, 0.5, FORBIDDEN][rng.usize(..3)]).collect() };
            let offer = |_| {
                let [worth, start, stop] = [-4..8, 0..3, 0..3].map(|range| f32::from(rng.i8(range)) / 8.0);
                Offer { length: rng.usize(1..3), worth, start, stop }
            };
            let offers: Vec<_> = (0..count).map(offer).collect();
            let (root, budget) = (if rng.bool() { top } else { rng.usize(..count) }, rng.usize(1..12));
            let worth = |kept| worth_of(kept, &bonds, &offers, root, budget);
            let found = best_cut(&bonds, &offers, root, budget);
            assert_eq!(found.map(|cut| cut.worth), (0..1 << count).filter_map(worth).max_by(f32::total_cmp));
            assert_eq!(found.map(|cut| cut.worth), found.and_then(|cut| worth(cut.kept)));
        }
    }
}
