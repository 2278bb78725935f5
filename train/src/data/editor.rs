//! What the editor, a teacher, is given to learn from and to mark. [`super::marked`] reads what it gives back.

use std::collections::BTreeMap;

use anyhow::Result;
use foldhash::HashSet;
use gistline::segment::evidence::KINDS;
use gistline::{Kind, Options, Segment, Style};
use itertools::Itertools;
use serde::Serialize;

use super::broadcasts::{self, Broadcast, Item};
use super::forms::Form;
use super::lesson::{Lesson, align, among, sharpened};
use super::{Data, Text};

/// The rest of a longer story is left out, and a longer programme is cut into parts.
const MAX_LINES: usize = 120;

/// A story or a programme, with a mark for each line or each word as far as its labels go. Programmes are only learned from.
#[derive(Serialize)]
struct Sheet {
    source: String,
    origin: &'static str,
    is_story: bool,
    lines: Vec<String>,
    marks: BTreeMap<&'static str, Vec<Option<f32>>>,
}

impl Sheet {
    fn new(source: &str, is_story: bool, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let lines = lines.into_iter().map(|line| line.as_ref().split_whitespace().join(" "));
        let lines = lines.map(|line| if line.is_empty() { ".".into() } else { line }).collect();
        Self { source: source.into(), origin: "given", is_story, lines, marks: BTreeMap::new() }
    }

    fn mark(&mut self, name: &'static str, values: impl IntoIterator<Item = impl Into<f32>>) {
        self.marks.insert(name, values.into_iter().map(|value| Some(value.into())).collect());
    }

    /// Marks the words that a summary has.
    fn mark_words(&mut self, name: &'static str, summary: &str) {
        let is_wanted = among(summary);
        self.mark(name, self.lines.iter().flat_map(|line| line.split(' ')).map(is_wanted).collect_vec());
    }

    /// Marks the lines that say most of a summary.
    fn mark_told(&mut self, summary: &str) {
        if let Some(lesson) = Lesson::new(self.lines.iter().map(String::as_str), Form::Clean) {
            self.mark("told", sharpened(&lesson.overlaps_of(lesson.lines.iter().cloned(), summary)));
        }
    }
}

impl Data {
    /// Writes every sheet to the teachers' folder.
    pub fn write_sheets(&self) -> Result<()> {
        let [labelled, bulletins, packages] = self.broadcasts(None)?;
        let is_labelled: HashSet<&str> = labelled.iter().map(|broadcast| broadcast.id.as_str()).collect();
        let mut sheets = broadcasts::stories(&labelled).into_iter().filter_map(labelled_story).collect_vec();
        sheets.extend(labelled.iter().flat_map(labelled_programme));
        for (corpus, source) in [(&bulletins, "npr"), (&packages, "tv")] {
            let stories = broadcasts::stories(corpus).into_iter();
            let others = stories.filter(|story| !is_labelled.contains(story.broadcast.id.as_str()));
            sheets.extend(others.map(|story| headlined_story(source, story)));
        }
        for speech in self.rows::<Text>("train/speech")?.iter().filter(|own| !is_labelled.contains(own.id.as_str())) {
            sheets.extend(unlabelled(speech));
        }
        for article in self.articles()? {
            let Some(Lesson { document, .. }) = Lesson::new(article.paragraphs(400), Form::Clean) else { continue };
            let words = document.sentences.iter().map(|sentence| sentence.words.clone());
            sheets.push(Sheet::new(
                "",
                true,
                words.map(|own| own.map(|word| document.transcript.word(word)).join(" ")),
            ));
        }

        self.write_rows("sheets", sheets.iter().filter(|sheet| !sheet.lines.is_empty()))
    }
}

fn origin(broadcast: &Broadcast) -> &'static str {
    if broadcast.is_added { "added" } else { "given" }
}

fn labelled_story(story: Item) -> Option<Sheet> {
    let (labels, extract) = (story.labels, story.extract());
    let mut sheet = Sheet::new(&story.broadcast.source, true, story.texts().take(MAX_LINES));
    let (lines, source) = (0..sheet.lines.len(), labels.cut_from?.checked_sub(labels.first)?);
    let rank = |line: usize| extract.iter().position(|&chosen| chosen == line);
    sheet.origin = origin(story.broadcast);
    sheet.mark(
        "best",
        lines.clone().map(|line| *rank(line).and_then(|rank| [0.9f32, 0.08, 0.02].get(rank)).unwrap_or(&0.0)),
    );
    sheet.mark("extract", lines.clone().map(|line| rank(line).is_some()));
    sheet.mark("source", lines.clone().map(|line| line == source));
    sheet.mark("spontaneous", lines.map(|_| labels.style == Some(Style::Spontaneous)));
    if let Some(kept) = align(&sheet.lines.get(source)?.split(' ').collect_vec(), labels.cut.as_ref()?) {
        let words = sheet
            .lines
            .iter()
            .enumerate()
            .flat_map(|(line, text)| (0..text.split(' ').count()).map(move |word| (line, word)));
        let kept = words.map(|(line, word)| (line == source).then(|| kept[word].into())).collect();
        sheet.marks.insert("kept", kept);
    }
    if let Some(gist) = &labels.gist {
        sheet.mark_words("in_gist", gist);
        sheet.mark_words("in_answers", &story.answers());
        sheet.mark_told(&format!("{gist} {}", story.answers()));
    }
    Some(sheet)
}

fn headlined_story(source: &str, story: Item) -> Sheet {
    let mut sheet = Sheet { origin: "broadcaster", ..Sheet::new(source, true, story.texts().take(MAX_LINES)) };
    if let Some(headline) = &story.labels.headline {
        sheet.mark_words("in_gist", headline);
        sheet.mark_told(headline);
    }
    sheet
}

fn labelled_programme(broadcast: &Broadcast) -> Vec<Sheet> {
    let lines = broadcast
        .items()
        .flat_map(|item| item.texts().enumerate().map(move |(index, text)| (text, index == 0, item.labels.kind)));
    let part = |lines: &[(&str, bool, Kind)]| {
        let mut sheet = Sheet {
            origin: origin(broadcast),
            ..Sheet::new(&broadcast.source, false, lines.iter().map(|line| line.0))
        };
        let opens = lines.iter().enumerate().map(|(index, line)| (index > 0).then_some(line.1.into()));
        sheet.marks.insert("opens", opens.collect());
        for (name, kind) in ["story", "menu", "advert", "link"].into_iter().zip(KINDS) {
            sheet.mark(name, lines.iter().map(|line| line.2 == kind));
        }
        sheet
    };
    let is_programme = broadcast.segments.len() > 1;
    lines.filter(|_| is_programme).collect_vec().chunks(MAX_LINES).map(part).collect()
}

/// Each story that the product finds in a transcript.
fn unlabelled(speech: &Text) -> Vec<Sheet> {
    let Ok(programme) = gistline::summarise(speech.text.as_str(), &Options::default()) else { return Vec::new() };
    let source = speech.broadcaster();
    let stories = programme.segments.iter().filter(|segment| segment.kind == Kind::Story);
    let sheet = |story: &Segment| Sheet::new(source, true, story.sentences.iter().take(MAX_LINES).map(|own| &own.text));
    stories.map(sheet).collect()
}
