//! Stories as the editor, a teacher, has marked them. Each mark is a probability.

use anyhow::Result;
use serde::Deserialize;

use super::Data;
use super::forms::Form;
use super::lesson::Lesson;

/// A story, perhaps with lines left out.
#[derive(Deserialize)]
pub struct Marked {
    /// The broadcaster, if it is speech.
    source: String,
    /// With one space between words.
    pub lines: Vec<String>,
    pub marks: Marks,
    /// For the few lines of a story that its gist may come from.
    pub cuts: Vec<Cut>,
}

/// One mark a line.
#[derive(Deserialize)]
pub struct Marks {
    pub best: Vec<f32>,
    /// That the cut is from it.
    pub source: Vec<f32>,
    /// That it has most of the gist and the answers.
    pub told: Vec<f32>,
    pub extract: Vec<f32>,
    pub spontaneous: Vec<f32>,
}

/// One mark a word of a line.
#[derive(Deserialize)]
pub struct Cut {
    pub line: usize,
    pub kept: Vec<f32>,
    pub in_gist: Vec<f32>,
    pub in_answers: Vec<f32>,
}

impl Marked {
    pub fn is_article(&self) -> bool {
        self.source.is_empty()
    }

    pub fn lesson(&self, form: Form) -> Option<Lesson> {
        Lesson::new(self.lines.iter().map(String::as_str), form)
    }
}

impl Data {
    /// All that the editor marked, without one broadcaster's if it is named.
    pub fn marked(&self, without: Option<&str>) -> Result<Vec<Marked>> {
        let mut rows: Vec<Marked> = self.taught_rows("marked")?;
        rows.retain(|row| without != Some(&row.source));
        Ok(rows)
    }
}
