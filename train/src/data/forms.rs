//! The same text as a typist, a captioner and a recogniser would give it.

use std::ops::Range;

use fastrand::Rng;
use gistline::language::{Document, Sentence};
use gistline::transcript::{ByteSpan, Hints, Transcript};
use serde::{Deserialize, Serialize};

/// A way of writing speech down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// With case and punctuation.
    Clean,
    /// In capitals.
    Caps,
    /// In lower case, with no punctuation and with compounds apart.
    Raw,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Clean, Self::Caps, Self::Raw];

    /// The mix that the models are trained on.
    pub fn draw(rng: &mut Rng) -> Self {
        [Self::Clean, Self::Clean, Self::Caps, Self::Raw, Self::Raw][rng.usize(..5)]
    }
}

/// A text in some form, which knows where each word came from.
pub struct Reshaped {
    pub transcript: Transcript,
    /// For each word, its bytes in the clean text, with the punctuation that touched it there.
    pub sources: Vec<Range<usize>>,
}

impl Reshaped {
    pub fn new(clean: &str, form: Form) -> Self {
        let mut reshaped = Self { transcript: Transcript::default(), sources: Vec::new() };
        for word in clean.split_whitespace() {
            let start = word.as_ptr().addr() - clean.as_ptr().addr();
            match form {
                Form::Clean => reshaped.push(word, start..start + word.len()),
                Form::Caps => reshaped.push(&word.to_uppercase(), start..start + word.len()),
                Form::Raw => {
                    for piece in pieces(word) {
                        reshaped.push(&bare(&word[piece.clone()]), start + piece.start..start + piece.end);
                    }
                }
            }
        }
        reshaped
    }

    fn push(&mut self, word: &str, source: Range<usize>) {
        let Transcript { text, words, hints, .. } = &mut self.transcript;
        if word.contains(char::is_alphanumeric) {
            words.push(ByteSpan { start: text.len() as u32, end: (text.len() + word.len()) as u32 });
            hints.push(Hints::default());
            self.sources.push(source);
        }
        if !word.is_empty() {
            text.extend([word, " "]);
        }
    }

    /// The first word that ends after a byte of the clean text.
    pub fn word_at(&self, byte: usize) -> usize {
        self.sources.partition_point(|source| source.end <= byte)
    }
}

/// A document that is one sentence, with no names found yet.
pub fn one_sentence(transcript: Transcript, form: Form) -> Document {
    let mut document = Document::tokenised(transcript);
    let words = 0..document.tokens.len();
    document.set_sentences(vec![Sentence { words, is_restored: form == Form::Raw, ..Default::default() }]);
    document
}

/// A word cut after each hyphen, slash or the like.
fn pieces(word: &str) -> Vec<Range<usize>> {
    let is_cut = |character: char| !character.is_alphanumeric() && !"'’.,".contains(character);
    let mut starts = vec![0];
    for (at, cut) in word.match_indices(is_cut) {
        let (before, after) = (&word[starts[starts.len() - 1]..at], &word[at + cut.len()..]);
        if before.contains(char::is_alphanumeric) && after.contains(char::is_alphanumeric) {
            starts.push(at + cut.len());
        }
    }
    starts.push(word.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn bare(piece: &str) -> String {
    let word = gistline::language::token::core(piece).to_lowercase();
    if word.ends_with(|last: char| last.is_ascii_digit()) { word } else { word.replace('.', "") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raw_text_keeps_only_words_and_knows_their_sources() {
        let clean = "\"A 9-year-old's\" -- U.S. bill: $2.5 million.";
        let raw = Reshaped::new(clean, Form::Raw);
        assert_eq!(raw.transcript.text, "a 9 year old's us bill 2.5 million ");
        let sources: Vec<_> = raw.sources.iter().map(|source| &clean[source.clone()]).collect();
        assert_eq!(sources, ["\"A", "9-", "year-", "old's\"", "U.S.", "bill:", "$2.5", "million."]);
    }
}
