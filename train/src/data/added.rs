//! The project's own model-labelled broadcasts. `labels/added.jsonl` holds only ids and numbers, so the text is looked up
//! in `speech`, `packages` and `bulletins`.

use anyhow::Result;
use foldhash::HashMap;
use itertools::Itertools;
use serde::Deserialize;

use super::broadcasts::{Broadcast, Labels, Line};
use super::{Data, Text};

#[derive(Deserialize)]
struct Added {
    id: String,
    /// How many of its sentences were labelled.
    sentences: usize,
    segments: Vec<Labels>,
}

impl Data {
    /// `train/labelled`, and those of the added broadcasts whose text the data folder has.
    pub(super) fn all_labelled(&self) -> Result<Vec<Broadcast>> {
        let speech = self.rows::<Text>("train/speech")?.into_iter().map(|speech| Broadcast {
            source: speech.broadcaster().into(),
            path: String::new(),
            is_added: false,
            sentences: number(&speech.text),
            segments: Vec::new(),
            id: speech.id,
        });
        let packages = self.rows("train/packages")?.into_iter().map(|clip| Broadcast { source: "tv".into(), ..clip });
        let bulletins = self.rows("train/bulletins")?.into_iter().map(|own| Broadcast { source: "npr".into(), ..own });
        let mut texts: HashMap<_, _> =
            speech.chain(packages).chain(bulletins).map(|broadcast| (broadcast.id.clone(), broadcast)).collect();
        let mut all: Vec<Broadcast> = self.rows("train/labelled")?;
        for line in include_str!("../../labels/added.jsonl").lines() {
            let Added { id, sentences, mut segments } = serde_json::from_str(line)?;
            let Some(mut broadcast) = texts.remove(&id) else { continue };
            broadcast.sentences.truncate(sentences);
            for labels in segments.iter_mut().filter(|labels| !labels.kept.is_empty()) {
                let sentence = labels.cut_from.and_then(|sentence| broadcast.sentences.get(sentence));
                let words = sentence.iter().flat_map(|line| line.text.split_whitespace()).collect_vec();
                labels.cut = Some(labels.kept.iter().filter_map(|&word| words.get(word)).join(" "));
            }
            all.push(Broadcast { segments, is_added: true, ..broadcast });
        }
        Ok(all)
    }
}

/// A transcript's sentences as the labels number them. The rule is fixed here, since the product's may improve.
fn number(text: &str) -> Vec<Line> {
    let is_turn = |word: &str| word.starts_with(">>") && word.trim_matches('>').is_empty();
    let is_end = |word: &&str| {
        let is_title = ["mr.", "mrs.", "ms.", "dr.", "st."].contains(&word.to_lowercase().as_str());
        word.strip_suffix(['.', '?', '!'])
            .is_some_and(|rest| !rest.contains('.') && rest.chars().count() > 1 && !is_title)
    };
    let words = text.split_whitespace().collect_vec();
    let sentences = words.split(|word| is_turn(word)).flat_map(|turn| turn.split_inclusive(is_end));
    sentences.map(|words| Line { text: words.join(" ") }).collect()
}
