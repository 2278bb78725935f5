//! Writes what the stages found as the plain data of a [`crate::Programme`].

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use crate::extract::{Ranking, Story, features, mlp};
use crate::gist::{Draft, Step, line};
use crate::language::{self, Document, doubt};
use crate::models::FEATURE_MLPS;
use crate::offsets::Offsets;
use crate::segment::Stretch;
use crate::transcript::{ByteSpan, Hints};
use crate::{Entity, Feature, Gist, Notice, Part, Piece, Segment, Sentence, SoundBite, Span, Stage, Word};

/// Turns indices into spans, times and text.
pub struct Reporter<'a> {
    pub document: &'a Document,
    pub offsets: &'a Offsets,
    pub speakers: &'a [&'a str],
}

/// More decimals say nothing, and cost time in every result.
fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1e4).round() / 1e4
}

impl Reporter<'_> {
    /// A segment whose first `extracts` sentences by rank are selected, with nothing yet that only stories have.
    pub fn segment(&self, stretch: &Stretch, ranking: &Ranking, extracts: usize) -> Segment {
        let own = &self.document.sentences[stretch.sentences.clone()];
        let mut sentences: Vec<Sentence> =
            own.iter().zip(&ranking.scores).map(|(sentence, &score)| self.sentence(sentence, score)).collect();
        for (rank, &sentence) in (1..).zip(&ranking.order) {
            (sentences[sentence].rank, sentences[sentence].selected) = (rank, rank as usize <= extracts);
        }
        let mut seen = HashSet::default();
        let speakers = sentences
            .iter()
            .filter_map(|sentence| sentence.speaker.as_ref())
            .filter(|&name| seen.insert(name))
            .cloned()
            .collect();
        let words = self.document.words_of(stretch.sentences.clone());
        let (Span { start, end }, (start_ms, end_ms)) = (self.span(&words), self.times(&words));
        Segment {
            start,
            end,
            start_ms,
            end_ms,
            kind: stretch.kind,
            style: None,
            gist: None,
            sentences,
            entities: Vec::new(),
            speakers,
            sound_bites: Vec::new(),
        }
    }

    fn sentence(&self, sentence: &language::Sentence, score: f32) -> Sentence {
        let (start_ms, end_ms) = self.times(&sentence.words);
        Sentence {
            text: self.text(&sentence.words),
            spans: self.runs(&sentence.words).map(|run| self.offsets.span(run)).collect(),
            start_ms,
            end_ms,
            speaker: self.speaker(sentence.words.start),
            score: rounded(score),
            rank: 0,
            selected: false,
            suspect: sentence.is_suspect,
            features: None,
        }
    }

    /// Gives each of a story's sentences its features and its feature-MLPs' outputs.
    pub fn explain(&self, story: &Story, sentences: &mut [Sentence]) {
        let values = features::measure(story);
        for ((sentence, values), outputs) in
            sentences.iter_mut().zip(&values).zip(mlp::feature_outputs(&FEATURE_MLPS, &values))
        {
            let feature = |(index, name): (usize, &&str)| Feature {
                name: name.to_string(),
                value: rounded(values[index]),
                output: rounded(outputs[index]),
            };
            sentence.features = Some(features::NAMES.iter().enumerate().map(feature).collect());
        }
    }

    pub fn gist(&self, Draft { picks, steps }: Draft) -> Gist {
        let part = |run: line::Run| {
            let Span { start, end } = self.offsets.span(run.span);
            Part { start, end, text: run.text, doubtful: run.is_doubtful }
        };
        let parts: Vec<Part> = line::spell(self.document, &picks).into_iter().map(part).collect();
        let piece = |(words, label, kept)| Piece { text: self.text(&words), label, kept };
        let stage = |step: Step| Stage { name: step.name.into(), pieces: step.pieces.into_iter().map(piece).collect() };
        Gist {
            text: parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(" "),
            parts,
            edited: false,
            stages: (!steps.is_empty()).then(|| steps.into_iter().map(stage).collect()),
        }
    }

    /// A story's names, most mentioned first.
    pub fn entities(&self, story: &Story) -> Vec<Entity> {
        let document = self.document;
        let mut places = HashMap::default();
        let mut found: Vec<(&language::Name, u32)> = Vec::new();
        for name in story.sentences().iter().flat_map(|sentence| document.names_of(sentence)) {
            let forename = |name: &language::Name| document.tokens[name.words.start].term;
            let mut place = *places.entry((name.identity(document), None)).or_insert(found.len());
            // Two people may share a surname.
            if found.get(place).is_some_and(|(known, _)| {
                known.words.len().min(name.words.len()) > 1 && forename(known) != forename(name)
            }) {
                place = *places.entry((name.identity(document), Some(forename(name)))).or_insert(found.len());
            }
            match found.get_mut(place) {
                Some(known) => {
                    *known = (if name.words.len() > known.0.words.len() { name } else { known.0 }, known.1 + 1)
                }
                None => found.push((name, 1)),
            }
        }
        found.sort_by_key(|&(_, mentions)| std::cmp::Reverse(mentions));
        let entity = |(name, mentions): (&language::Name, u32)| {
            let (span, text) = line::spell_name(document, name.words.clone());
            let Span { start, end } = self.offsets.span(span);
            Entity { text, kind: name.kind, mentions, start, end }
        };
        found.into_iter().map(entity).collect()
    }

    pub fn sound_bite(&self, words: Range<usize>) -> SoundBite {
        let (Span { start, end }, (start_ms, end_ms)) = (self.span(&words), self.times(&words));
        SoundBite { text: self.text(&words), start, end, start_ms, end_ms, speaker: self.speaker(words.start) }
    }

    pub fn words(&self) -> Vec<Word> {
        let (document, transcript) = (self.document, &self.document.transcript);
        let word = |word: usize| {
            let (Span { start, end }, (start_ms, end_ms)) =
                (self.offsets.span(transcript.words[word]), self.times(&(word..word + 1)));
            Word {
                text: transcript.word(word).into(),
                start,
                end,
                start_ms,
                end_ms,
                confidence: transcript.confidences.get(word).copied().flatten().map(rounded),
                doubt: document.doubts.get(word).copied().map(rounded),
                doubtful: doubt::should_check(document, word),
            }
        };
        (0..transcript.words.len()).map(word).collect()
    }

    pub fn notices(&self) -> Vec<Notice> {
        /// More would bury the other notices; the sentences are marked all the same.
        const MAX_LOOPS: usize = 20;
        let notice = |code: &str, message: &str, span: Option<Span>| Notice {
            code: code.into(),
            message: message.into(),
            start: span.map(|span| span.start),
            end: span.map(|span| span.end),
        };
        let remarks = self.document.transcript.remarks.iter();
        let mut notices: Vec<_> = remarks
            .map(|remark| notice(remark.code, &remark.message, remark.span.map(|span| self.offsets.span(span))))
            .collect();
        if !self.document.is_english {
            let message = "This does not look like English. Extracts go by word counts alone, and a story has a gist only if one of its sentences is short enough as it stands.";
            notices.push(notice("not-english", message, None));
        }
        let message =
            "One phrase is repeated over and over here, as recognisers do on silence or music. It is ranked last.";
        notices.extend(
            self.document
                .loops
                .iter()
                .take(MAX_LOOPS)
                .map(|words| notice("repetition-loop", message, Some(self.span(words)))),
        );
        notices
    }

    /// Where a run of words is, leaving out whatever interrupts it.
    fn runs(&self, words: &Range<usize>) -> impl Iterator<Item = ByteSpan> {
        let mut start = words.start;
        self.document.transcript.hints[words.clone()].chunk_by(|_, next| !next.any(Hints::INTERRUPTION)).map(
            move |run| {
                start += run.len();
                self.bytes(&(start - run.len()..start))
            },
        )
    }

    fn bytes(&self, words: &Range<usize>) -> ByteSpan {
        let transcript = &self.document.transcript;
        let end = transcript.words[words.end - 1].end;
        // A mark that is set apart from the last word, as in `5 %` or `Why ?`, still belongs to it.
        let after = &transcript.text
            [end as usize..transcript.words.get(words.end).map_or(transcript.text.len(), |next| next.start as usize)];
        let length = after[..after.len() - after.trim_start_matches(|mark| " %&$£€+/.?!…”»".contains(mark)).len()]
            .trim_end()
            .len();
        ByteSpan { start: transcript.words[words.start].start, end: end + length as u32 }
    }

    fn span(&self, words: &Range<usize>) -> Span {
        self.offsets.span(self.bytes(words))
    }

    fn text(&self, words: &Range<usize>) -> String {
        let mut text = String::new();
        for run in self.runs(words).map(|run| &self.document.transcript.text[run.range()]) {
            let pairs = run.as_bytes().iter().zip(&run.as_bytes()[1..]);
            let is_plain = run.is_ascii()
                && pairs.fold(true, |is_plain, (&one, &next)| is_plain & (one >= b' ') & (one.max(next) != b' '));
            let mut add = |part| text.extend([if text.is_empty() { "" } else { " " }, part]);
            if is_plain { add(run) } else { run.split_whitespace().for_each(add) }
        }
        text
    }

    fn times(&self, words: &Range<usize>) -> (Option<u32>, Option<u32>) {
        let times = self.document.transcript.times.get(words.clone()).unwrap_or_default();
        (times.first().map(|time| time.start_ms), times.iter().map(|time| time.end_ms).max())
    }

    fn speaker(&self, word: usize) -> Option<String> {
        self.document.transcript.speaker_of(word).map(|speaker| self.speakers[speaker].into())
    }
}
