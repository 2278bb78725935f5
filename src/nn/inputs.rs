//! What a network reads: a sequence of steps, each with sparse features and a dense vector.

/// A sequence of words, sentences or parser states, as features.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// The sparse features of all steps. A network ignores those that it has no row for.
    pub keys: Vec<u32>,
    /// Where each step's `keys` end.
    pub ends: Vec<u32>,
    /// The dense features of all steps; each step has as many.
    pub dense: Vec<f32>,
}

impl Inputs {
    /// No steps yet, but room for this many of any model's.
    pub fn with_capacity(steps: usize) -> Self {
        Self {
            keys: Vec::with_capacity(32 * steps),
            ends: Vec::with_capacity(steps),
            dense: Vec::with_capacity(88 * steps),
        }
    }

    /// Adds a sparse feature to the current step. `slot` says what it describes, and only 24 bits of `value` count.
    pub fn sparse(&mut self, slot: u8, value: impl Into<u32>) {
        self.keys.push(u32::from(slot) << 24 | value.into() & 0xff_ffff);
    }

    /// The same if `is_wanted`, with no branch for the processor to guess.
    pub fn sparse_if(&mut self, is_wanted: bool, slot: u8, value: impl Into<u32>) {
        self.sparse(slot, value);
        self.keys.truncate(self.keys.len() - usize::from(!is_wanted));
    }

    /// Adds dense features to the current step. The product clips them at ±32.
    pub fn dense(&mut self, values: impl IntoIterator<Item = f32>) {
        self.dense.extend(values);
    }

    /// Ends the current step.
    pub fn end_step(&mut self) {
        self.ends.push(self.keys.len() as u32);
    }

    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.ends.len()
    }

    /// Removes every step and keeps the memory.
    pub fn clear(&mut self) {
        self.keys.clear();
        self.ends.clear();
        self.dense.clear();
    }
}

/// One feature value that stands for two.
pub fn combine(first: impl Into<u32>, second: impl Into<u32>) -> u32 {
    ((first.into().wrapping_add(1).wrapping_mul(0x9e37_79b1) ^ second.into()).wrapping_mul(0x85eb_ca6b)) >> 8
}
