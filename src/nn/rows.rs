//! Finds each sparse feature's row in a network's table, by perfect hashing (hash and displace; Pagh, 1999).
//!
//! Many keys have no row, so a hash map's branches are hard to predict. This look-up has none.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

/// The sparse features that a network knows, in the order of their rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Gaps", into = "Gaps")]
pub struct Rows {
    keys: Vec<u32>,
    multiplier: u32,
    /// The top bits of a key's hash choose one of these, which moves the hash's low bits to the key's place.
    displacements: Vec<u16>,
    /// The hash's other bits, with one more than the row in place of the low ones; or 0.
    places: Vec<u32>,
}

/// Each key as its difference from the last, which is small when they are sorted.
#[derive(Serialize, Deserialize)]
struct Gaps(Vec<u32>);

/// No two keys have the same hash.
fn hash(key: u32, multiplier: u32) -> u32 {
    let stirred = (key ^ key >> 16).wrapping_mul(multiplier);
    stirred ^ stirred >> 16
}

/// A number under `count`, which is a power of two.
fn top_bits(hash: u32, count: usize) -> usize {
    ((hash >> 16) as usize * count) >> 16
}

impl Rows {
    /// Gives rows to fewer than 32,768 keys, sorted and all different.
    pub fn new(keys: Vec<u32>) -> Self {
        let mut multipliers = (0..1000).map(|attempt: u32| 0x9e37_79b1u32.wrapping_mul(2 * attempt + 1));
        let rows = multipliers.find_map(|multiplier| Self::placed(&keys, multiplier));
        Self { keys, ..rows.expect("most multipliers will do") }
    }

    /// The tables for some keys, unless two of them cannot be told apart under this multiplier.
    fn placed(keys: &[u32], multiplier: u32) -> Option<Self> {
        let size = (keys.len() * 5 / 4 + 2).next_power_of_two();
        let (mut displacements, mut places) = (vec![0; size / 2], vec![0; size]);
        let bucket = |&(hash, _): &(u32, u32)| top_bits(hash, size / 2);
        let mut hashes: Vec<(u32, u32)> = keys.iter().map(|&key| hash(key, multiplier)).zip(1..).collect();
        hashes.sort_unstable_by_key(bucket);
        let mut buckets: Vec<_> = hashes.chunk_by(|one, next| bucket(one) == bucket(next)).collect();
        buckets.sort_by_key(|members| Reverse(members.len()));
        for members in buckets {
            let place = |hash: u32, displacement: usize| (hash as usize ^ displacement) & (size - 1);
            let displacement = (0..size).find(|&by| members.iter().all(|&(hash, _)| places[place(hash, by)] == 0))?;
            displacements[bucket(&members[0])] = displacement as u16;
            for &(hash, row) in members {
                if std::mem::replace(&mut places[place(hash, displacement)], hash & !(size as u32 - 1) | row) != 0 {
                    return None;
                }
            }
        }
        Some(Self { keys: Vec::new(), multiplier, displacements, places })
    }

    /// How many rows there are.
    pub fn count(&self) -> usize {
        self.keys.len()
    }

    /// The rows of those `keys` that have one, written into `found`.
    #[inline]
    pub fn find<'a>(&self, keys: &[u32], found: &'a mut Vec<u16>) -> &'a [u16] {
        if found.len() < keys.len() {
            found.resize(keys.len(), 0);
        }
        let (mut count, low) = (0, self.places.len() - 1);
        for &key in keys {
            let hash = hash(key, self.multiplier) as usize;
            let displacement = usize::from(self.displacements[top_bits(hash as u32, self.displacements.len())]);
            let row = (self.places[(hash ^ displacement) & low] as usize ^ hash & !low).wrapping_sub(1);
            found[count] = row as u16;
            count += usize::from(row < low);
        }
        &found[..count]
    }
}

impl From<Gaps> for Rows {
    fn from(Gaps(mut keys): Gaps) -> Self {
        (1..keys.len()).for_each(|row| keys[row] += keys[row - 1]);
        Self::new(keys)
    }
}

impl From<Rows> for Gaps {
    fn from(Rows { mut keys, .. }: Rows) -> Self {
        (1..keys.len()).rev().for_each(|row| keys[row] -= keys[row - 1]);
        Self(keys)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_what_a_binary_search_finds() {
        let mut rng = fastrand::Rng::with_seed(2);
        for count in [0, 1, 2, 7, 100, 3200, 12_000] {
            let mut key = || rng.u32(..32) << 24 | if rng.bool() { rng.u32(..3000) } else { rng.u32(..1 << 24) };
            let mut keys: Vec<u32> = (0..count).map(|_| key()).collect();
            keys.sort_unstable();
            keys.dedup();
            let asked: Vec<u32> = (0..50_000).map(|_| key()).chain(keys.clone()).chain([0, u32::MAX]).collect();
            let wanted: Vec<u16> = asked.iter().filter_map(|key| Some(keys.binary_search(key).ok()? as u16)).collect();
            assert_eq!(Rows::new(keys).find(&asked, &mut Vec::new()), wanted);
        }
    }
}
