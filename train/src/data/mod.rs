//! Reads the data folder, whose format docs/training.md describes.

mod added;
pub mod archives;
pub mod broadcasts;
pub mod compressions;
mod editor;
pub mod forms;
pub mod lesson;
pub mod made_up;
pub mod marked;
pub mod parsed;
pub mod verdicts;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::broadcasts::Broadcast;

/// Where the corpora are.
#[derive(Clone, Debug, clap::Args)]
pub struct Data {
    /// The folder that holds train/, dev/ and linguistic/
    #[arg(long = "data", value_name = "FOLDER")]
    pub folder: PathBuf,
    /// The folder that the teachers wrote to [default: taught/ in the data folder]
    #[arg(long, value_name = "FOLDER")]
    pub taught: Option<PathBuf>,
}

/// A written article, or a transcript with no labels.
#[derive(Deserialize)]
pub struct Text {
    #[serde(default)]
    pub id: String,
    pub text: String,
    #[serde(default)]
    pub source: String,
    pub headline: Option<String>,
    #[serde(default)]
    pub highlights: Vec<String>,
}

impl Text {
    /// A transcript's broadcaster, as the labelled broadcasts name it.
    fn broadcaster(&self) -> &str {
        self.source.trim_end_matches("-whisper").trim_end_matches("-typed").trim_start_matches("us-")
    }

    /// An article's first paragraphs, without its dateline, headings and captions.
    pub fn paragraphs(&self, words: usize) -> Vec<&str> {
        let is_prose = |line: &&str| {
            line.split(' ').count() > 4 && line.ends_with(['.', '?', '!', '"', '”']) && !line.starts_with("Updated")
        };
        let lines = self
            .text
            .lines()
            .map(|line| line.split_once(") -- ").map_or(line, |(_, rest)| rest).trim())
            .filter(is_prose);
        let mut length = 0;
        let is_wanted = |line: &&str| {
            length += line.split(' ').count();
            length - line.split(' ').count() < words
        };
        lines.take_while(is_wanted).collect()
    }
}

impl Data {
    /// The rows of a corpus, such as `train/labelled`.
    pub fn rows<T: DeserializeOwned>(&self, name: &str) -> Result<Vec<T>> {
        read_rows(&self.folder.join(format!("{name}.jsonl.gz")))
    }

    /// The rows of a teacher's output, such as `parsed`.
    pub fn taught_rows<T: DeserializeOwned>(&self, name: &str) -> Result<Vec<T>> {
        read_rows(&self.taught_path(name)).context("run the teachers first, as docs/training.md says")
    }

    /// Writes rows for a teacher to read.
    fn write_rows(&self, name: &str, rows: impl Iterator<Item = impl Serialize>) -> Result<()> {
        let path = self.taught_path(name);
        let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        let mut out = GzEncoder::new(file, Compression::fast());
        for row in rows {
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        }
        Ok(out.try_finish()?)
    }

    fn taught_path(&self, name: &str) -> PathBuf {
        self.taught.clone().unwrap_or_else(|| self.folder.join("taught")).join(format!("{name}.jsonl.gz"))
    }

    /// The labelled broadcasts, the bulletins and the packages, without one broadcaster's if it is named. Bulletins
    /// count as `npr`'s and packages as `tv`'s, unless they name their source.
    pub fn broadcasts(&self, without: Option<&str>) -> Result<[Vec<Broadcast>; 3]> {
        let corpora =
            [(self.all_labelled()?, ""), (self.rows("train/bulletins")?, "npr"), (self.rows("train/packages")?, "tv")];
        Ok(corpora.map(|(mut rows, usual): (Vec<Broadcast>, _)| {
            rows.retain(|row| without != Some(if row.source.is_empty() { usual } else { &row.source }));
            rows
        }))
    }

    /// Both corpora of written news.
    pub fn articles(&self) -> Result<Vec<Text>> {
        let mut articles = self.rows("train/articles-headlines")?;
        articles.extend(self.rows("train/articles-highlights")?);
        Ok(articles)
    }
}

fn read_rows<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    let parse = |(index, line): (usize, std::io::Result<String>)| {
        let row = line.map_err(anyhow::Error::from).and_then(|line| Ok(serde_json::from_str(&line)?));
        row.with_context(|| format!("{}, line {}", path.display(), index + 1))
    };
    BufReader::new(MultiGzDecoder::new(file)).lines().enumerate().map(parse).collect()
}

/// One of `items`, at random.
pub fn pick<'a, T>(rng: &mut fastrand::Rng, items: &'a [T]) -> &'a T {
    &items[rng.usize(..items.len())]
}
