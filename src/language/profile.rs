//! A sentence as the segmenter and the ranker read it: the sum of its words' vectors, and its wording.

use super::lexicon::{MEANING, USAGE};
use super::{Document, Entry, Punctuation, Sentence};
use crate::models::LEXICON;
use crate::nn::{Inputs, combine, damp};

/// Only words commoner than this are features by themselves; the vectors speak for the rest.
const COMMON: Entry = Entry(2500);
/// The same for pairs of words.
const VERY_COMMON: Entry = Entry(600);

/// What a sentence is about, and what kinds of word it has.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// The idf-weighted sum of its content words' meanings.
    pub meaning: Meaning,
    /// The mean of its words' usage.
    pub usage: [f32; USAGE],
}

/// A point in the lexicon's space of meanings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meaning(pub [f32; MEANING]);

impl Meaning {
    /// Adds a multiple of another.
    pub fn add(&mut self, other: &Self, factor: f32) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, value)| *sum += factor * value);
    }

    /// The cosine of the angle to another; 0 if either is empty.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.dot(other) / (self.dot(self) * other.dot(other) + 1e-6).sqrt()
    }

    fn dot(&self, other: &Self) -> f32 {
        // Four running sums let the compiler use vectors without reordering any addition.
        let mut sums = [0.0; 4];
        for (ours, theirs) in self.0.as_chunks::<4>().0.iter().zip(other.0.as_chunks::<4>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + ours[lane] * theirs[lane]);
        }
        sums.iter().sum()
    }
}

/// The profile of each sentence.
pub fn of_sentences(document: &Document) -> Vec<Profile> {
    let lexicon = &*LEXICON;
    let profile = |sentence: &Sentence| {
        let (mut meaning, mut usage) = (Meaning::default(), [0.0; USAGE]);
        for token in document.tokens_of(sentence) {
            let term = document.term(token);
            meaning.add(&Meaning(lexicon.meaning(token.entry)), f32::from(term.is_content) * term.idf);
            usage.iter_mut().zip(lexicon.usage(token.entry)).for_each(|(sum, value)| *sum += value);
        }
        Profile { meaning, usage: usage.map(|sum| sum / sentence.words.len() as f32) }
    };
    document.sentences.iter().map(profile).collect()
}

/// Adds what every sentence model reads of a sentence, in slots 0 to 5.
pub fn describe(document: &Document, index: usize, inputs: &mut Inputs) {
    let (sentence, profile) = (&document.sentences[index], &document.profiles[index]);
    let tokens = document.tokens_of(sentence);
    let scale = 1.5 / (profile.meaning.dot(&profile.meaning) + 100.0).sqrt();
    inputs.dense(profile.meaning.0.map(|value| value * scale));
    inputs.dense(profile.usage.map(|share| 3.0 * share));
    let (first, last) = (tokens[0], tokens[tokens.len() - 1]);
    let length = tokens.len() as f32;
    inputs.dense([
        2.0 * damp(length) - 2.0,
        length / 25.0,
        f32::from(sentence.is_restored),
        f32::from(last.after == Punctuation::Question),
    ]);

    let mut previous = Entry(u16::MAX);
    for token in tokens {
        inputs.sparse_if(token.entry < COMMON, 0, token.entry);
        inputs.sparse_if(
            token.entry.max(previous) < VERY_COMMON,
            1,
            u32::from(previous) << 10 | u32::from(token.entry),
        );
        previous = token.entry;
    }
    inputs.sparse(2, first.entry);
    inputs.sparse(3, last.entry);
    if let Some(second) = tokens.get(1) {
        inputs.sparse(4, combine(first.entry, second.entry));
    }
    if let Some(name) = document.names_of(sentence).first() {
        let place =
            u32::from(name.words.start == sentence.words.start) + 2 * u32::from(name.words.end == sentence.words.end);
        inputs.sparse(5, (name.kind as u32) << 2 | place);
    }
}
