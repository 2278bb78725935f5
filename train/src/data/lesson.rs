//! Labelled sentences as the product reads them in some form. Its sentences may differ from the labels' own.

use std::ops::Range;

use foldhash::HashSet;
use gistline::extract::{Stories, Story};
use gistline::language::Document;
use gistline::language::lexicon::stem;
use gistline::language::token::core;
use itertools::Itertools;

use super::forms::{Form, Reshaped};

/// A document, with the words of each labelled sentence, or line, in it.
pub struct Lesson {
    pub document: Document,
    pub lines: Vec<Range<usize>>,
}

impl Lesson {
    /// `None` if there are no words, or they are not English.
    pub fn new<'a>(lines: impl IntoIterator<Item = &'a str>, form: Form) -> Option<Self> {
        let mut text = String::new();
        let add = |line| {
            text.extend([line, " "]);
            text.len()
        };
        let ends = lines.into_iter().map(add).collect_vec();
        let reshaped = Reshaped::new(&text, form);
        let lines = [0]
            .into_iter()
            .chain(ends)
            .map(|byte| reshaped.word_at(byte))
            .tuple_windows()
            .map(|(start, end)| start..end)
            .collect();
        let document = (!reshaped.sources.is_empty()).then(|| Document::new(reshaped.transcript))?;
        document.is_english.then_some(Self { document, lines })
    }

    /// The whole document as one story.
    pub fn story(&self) -> Story<'_> {
        Stories::of(&self.document).story(0..self.document.sentences.len())
    }

    /// For each sentence, the mean over its words of their lines' values.
    pub fn means(&self, value_of_line: impl Fn(usize) -> f32) -> Vec<f32> {
        let values = self
            .lines
            .iter()
            .enumerate()
            .flat_map(|(line, words)| std::iter::repeat_n(value_of_line(line), words.len()))
            .collect_vec();
        self.document
            .sentences
            .iter()
            .map(|sentence| values[sentence.words.clone()].iter().sum::<f32>() / sentence.words.len() as f32)
            .collect()
    }

    /// How nearly each sentence is a line: the square of their F1 in words.
    pub fn matches(&self, line: usize) -> Vec<f32> {
        let line = self.lines.get(line).cloned().unwrap_or_default();
        let f1 = |words: &Range<usize>| {
            2.0 * (words.start.max(line.start)..words.end.min(line.end)).len() as f32
                / (words.len() + line.len()) as f32
        };
        self.document.sentences.iter().map(|sentence| f1(&sentence.words).powi(2)).collect()
    }

    /// Shares of the lines as shares of the sentences that match them.
    pub fn shares(&self, share_of_line: impl Fn(usize) -> f32) -> Vec<f32> {
        let mut shares = vec![0.0; self.document.sentences.len()];
        for (line, share) in (0..self.lines.len()).map(share_of_line).enumerate().filter(|&(_, share)| share > 0.0) {
            shares.iter_mut().zip(self.matches(line)).for_each(|(sum, matches)| *sum += share * matches);
        }
        shares
    }

    /// Whether each word's stem is in a text.
    pub fn words_in(&self, text: &str) -> Vec<bool> {
        (0..self.document.tokens.len()).map(|word| self.document.transcript.word(word)).map(among(text)).collect()
    }

    /// How well each sentence says what a summary does: its share of the summary's idf, a little less if it is long.
    pub fn overlaps(&self, summary: &str) -> Vec<f32> {
        self.overlaps_of(self.document.sentences.iter().map(|sentence| sentence.words.clone()), summary)
    }

    /// The same for any runs of words.
    pub fn overlaps_of(&self, runs: impl Iterator<Item = Range<usize>>, summary: &str) -> Vec<f32> {
        let (document, is_wanted) = (&self.document, self.words_in(summary));
        let worth = |words: Range<usize>| {
            let terms = words.filter(|&word| is_wanted[word]).map(|word| document.tokens[word].term).unique();
            terms
                .map(|term| document.terms[term as usize])
                .filter(|term| term.is_content)
                .map(|term| 2.0 + term.idf)
                .sum::<f32>()
        };
        let whole = worth(0..is_wanted.len()) + 4.0;
        runs.map(|words| worth(words.clone()) / whole / (0.8 + words.len() as f32 / 100.0)).collect()
    }
}

/// Shares that sum to 1, and favour the highest scores.
pub fn sharpened(scores: &[f32]) -> Vec<f32> {
    let sum: f32 = scores.iter().map(|score| score.powi(4)).sum();
    scores.iter().map(|score| score.powi(4) / (sum + 1e-4)).collect()
}

/// A test of whether a word's stem is in a text.
pub fn among(text: &str) -> impl Fn(&str) -> bool + use<> {
    let wanted: HashSet<String> = text.split([' ', '-']).map(stem_of).collect();
    move |word| word.split('-').any(|part| wanted.contains(&stem_of(part)))
}

/// What a word has in common with its other forms and spellings.
pub fn stem_of(word: &str) -> String {
    let word = core(word).to_lowercase().replace('’', "'").replace(['.', ','], "");
    stem(word.trim_end_matches("'s")).to_owned()
}

/// Which of `words` a cut keeps, if it is made of them in order. Of several readings it takes one with the fewest gaps.
pub fn align(words: &[&str], cut: &str) -> Option<Vec<bool>> {
    let pieces =
        |text: &str| Reshaped::new(text, Form::Raw).transcript.text.split_whitespace().map(stem_of).collect_vec();
    let ours = words
        .iter()
        .enumerate()
        .flat_map(|(word, text)| pieces(text).into_iter().map(move |piece| (word, piece)))
        .collect_vec();
    // For each of our pieces, the best reading of the cut so far that ends there: its gaps, and the pieces that it keeps.
    let mut readings: Vec<(usize, Vec<usize>)> = vec![(0, Vec::new())];
    for piece in pieces(cut) {
        let extend = |at: usize| {
            let earlier = readings.iter().filter(|(_, kept)| kept.last().is_none_or(|&last| last < at));
            let costed =
                earlier.map(|(gaps, kept)| (gaps + usize::from(kept.last().is_some_and(|last| last + 1 != at)), kept));
            costed.min_by_key(|&(gaps, _)| gaps).map(|(gaps, kept)| (gaps, [kept, &[at][..]].concat()))
        };
        readings = ours.iter().positions(|(_, own)| *own == piece).filter_map(extend).collect();
    }
    let (_, kept) = readings.into_iter().min_by_key(|(gaps, _)| *gaps)?;
    Some((0..words.len()).map(|word| kept.iter().any(|&piece| ours[piece].0 == word)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_is_aligned_with_the_fewest_gaps() {
        let words = ["The", "mayor", "says", "the", "well-known", "bridge", "is", "shut."];
        let kept = align(&words, "The well known bridge is shut").unwrap();
        assert_eq!(kept, [false, false, false, true, true, true, true, true]);
        assert_eq!(align(&words, "The bridge is open"), None);
    }
}
