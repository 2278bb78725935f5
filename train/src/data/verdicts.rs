//! Model-labelled verdicts on cuts. `labels/verdicts.csv.gz` holds only ids and numbers, so the text is looked up.

use std::ops::Range;

use anyhow::Result;
use flate2::read::GzDecoder;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Data;
use super::broadcasts::Broadcast;
use super::forms::Form;

/// One cut of a run of a story's words.
#[derive(Deserialize, Serialize)]
pub struct Trial {
    /// The story's broadcast,
    pub id: String,
    /// and its first line there.
    pub first: usize,
    pub form: Form,
    /// The number of the run's first word in the story.
    pub start: usize,
    /// A `1` for each word that is kept, and a `0` for each that is not.
    pub kept: String,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Sound,
    /// Cut off or garbled, but not untrue.
    Broken,
    /// It says something that its words in the story do not.
    Untrue,
}

impl Trial {
    /// The run of words.
    pub fn words(&self) -> Range<usize> {
        self.start..self.start + self.kept.len()
    }

    /// Whether it keeps a word of the run, by its number in the story.
    pub fn keeps(&self, word: usize) -> bool {
        self.kept.as_bytes()[word - self.start] == b'1'
    }
}

/// Every trial that has been judged.
pub fn judged() -> Result<Vec<Trial>> {
    let rows = csv::Reader::from_reader(GzDecoder::new(&include_bytes!("../../labels/verdicts.csv.gz")[..]));
    Ok(rows.into_deserialize().try_collect()?)
}

impl Data {
    /// Each broadcast that has stories, once.
    pub fn with_stories(&self) -> Result<Vec<Broadcast>> {
        Ok(self.broadcasts(None)?.into_iter().flatten().unique_by(|broadcast| broadcast.id.clone()).collect())
    }
}
