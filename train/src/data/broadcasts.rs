//! Programmes with their segments' labels.

use gistline::{Kind, Style};
use itertools::Itertools;
use serde::Deserialize;

/// A row of `labelled`, `bulletins` or `packages`.
#[derive(Clone, Deserialize)]
pub struct Broadcast {
    pub id: String,
    /// The broadcaster.
    #[serde(default)]
    pub source: String,
    /// The recording, which may be in more than one corpus.
    #[serde(default)]
    pub path: String,
    /// Whether its labels are the project's own, which have no gists or questions.
    #[serde(skip)]
    pub is_added: bool,
    pub sentences: Vec<Line>,
    pub segments: Vec<Labels>,
}

/// A sentence of a broadcast.
#[derive(Clone, Deserialize)]
pub struct Line {
    pub text: String,
}

/// What is known of a segment. Sentences are numbered from the start of the broadcast.
#[derive(Clone, Deserialize)]
pub struct Labels {
    pub first: usize,
    pub kind: Kind,
    pub style: Option<Style>,
    /// Best first.
    #[serde(default)]
    pub extract: Vec<usize>,
    pub gist: Option<String>,
    pub cut_from: Option<usize>,
    pub cut: Option<String>,
    /// In place of `cut`, the numbers of the words that it keeps.
    #[serde(default)]
    pub kept: Vec<usize>,
    /// Questions, each with its acceptable answers.
    #[serde(default)]
    pub qa: Vec<(String, Vec<String>)>,
    pub headline: Option<String>,
}

/// A segment with its sentences.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub broadcast: &'a Broadcast,
    pub labels: &'a Labels,
    pub lines: &'a [Line],
}

impl Broadcast {
    /// All its sentences as one text.
    pub fn text(&self) -> String {
        self.sentences.iter().map(|line| &line.text).join(" ")
    }

    /// Its segments that have sentences.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let ends = self.segments.iter().skip(1).map(|next| next.first).chain([self.sentences.len()]);
        let items = self.segments.iter().zip(ends).filter_map(|(labels, end)| {
            Some(Item { broadcast: self, labels, lines: self.sentences.get(labels.first..end)? })
        });
        items.filter(|item| item.lines.iter().any(|line| line.text.contains(char::is_alphanumeric)))
    }
}

/// Every story of some broadcasts.
pub fn stories(broadcasts: &[Broadcast]) -> Vec<Item<'_>> {
    broadcasts.iter().flat_map(Broadcast::items).filter(|item| item.labels.kind == Kind::Story).collect()
}

impl<'a> Item<'a> {
    /// Its sentences' texts.
    pub fn texts(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.lines.iter().map(|line| line.text.as_str())
    }

    /// Its labelled extract, best first, numbered from its own first sentence.
    pub fn extract(&self) -> Vec<usize> {
        self.labels
            .extract
            .iter()
            .filter_map(|line| line.checked_sub(self.labels.first))
            .filter(|&line| line < self.lines.len())
            .collect()
    }

    /// Every acceptable answer to its questions.
    pub fn answers(&self) -> String {
        self.labels.qa.iter().flat_map(|(_, answers)| answers).join(" ")
    }
}
