//! The one path from a [`Script`] into a [`Transcript`].

use std::collections::HashMap;
use std::mem::take;
use std::ops::Range;

use super::script::{Genre, Mark, Script, Sign, Timing};
use super::tokens::{is_blank, is_word, tokens};
use super::{limits, times};
use crate::Error;
use crate::transcript::{ByteSpan, Hints, Transcript, Turn};

const DASHES: [&str; 2] = ["—", "--"];

pub fn build(script: Script) -> Result<Transcript, Error> {
    let Script { format, genre, text, mut marks, remarks, .. } = script;
    let mut builder = Builder { source: &text, in_place: genre == Genre::Pasted, ..Builder::default() };
    builder.transcript = Transcript { format, remarks, ..Transcript::default() };
    builder.transcript.words.reserve((text.len() / 5).min(limits::MAX_WORDS));
    // Where marks start together, those that cover nothing come first, then the widest.
    marks.sort_by_key(|mark| (mark.range.start, mark.range.len().wrapping_neg()));

    let (mut at, mut in_label) = (0, false);
    for Mark { range, sign } in marks {
        let is_time = matches!(sign, Sign::Time(_));
        if range.start < at {
            // A mark inside another says nothing, but for the time in "Ada (00:07):" or in a note that spans cues.
            if is_time && (in_label || range.is_empty()) {
                builder.obey(sign);
            }
        } else if is_time && range.is_empty() && is_inside_word(&text, range.start) {
            continue;
        } else {
            builder.speech(at..range.start);
            builder.interrupted |= !range.is_empty() || sign == Sign::Aside;
            in_label = matches!(sign, Sign::Speaker(_));
            builder.obey(sign);
        }
        at = at.max(range.end);
    }
    builder.speech(at..text.len());

    let Builder { mut transcript, timings, in_place, .. } = builder;
    limits::check_words(transcript.words.len())?;
    let Some(first_hints) = transcript.hints.first_mut() else {
        return Err(Error::new("empty-input", "There are no spoken words here. Paste a transcript or open a file."));
    };
    *first_hints = Hints::default();
    times::assign(timings, &mut transcript);
    if in_place {
        transcript.text = text;
    }
    Ok(transcript)
}

fn is_inside_word(text: &str, at: usize) -> bool {
    text[..at].ends_with(|last| !is_blank(last)) && text[at..].starts_with(|next| !is_blank(next))
}

#[derive(Default)]
struct Builder<'a> {
    source: &'a str,
    /// Whether words are spans of the source. If not, the speech is copied out of it.
    in_place: bool,
    transcript: Transcript,
    /// Each timing, with its first word.
    timings: Vec<(usize, Timing)>,
    /// Each speaker's index, by name in lower case.
    speakers: HashMap<String, u32>,
    // What the marks since the last word have said of the next one.
    hints: Hints,
    interrupted: bool,
    speaker: Option<String>,
    timing: Option<Timing>,
}

impl Builder<'_> {
    fn obey(&mut self, sign: Sign) {
        match sign {
            Sign::Aside => {}
            Sign::Break(hints) => self.hints |= hints,
            Sign::Speaker(name) => self.speaker = Some(name.replace('\u{A0}', " ")),
            Sign::Resume => {
                let earlier = self.transcript.turns.iter().nth_back(1).and_then(|turn| turn.speaker);
                self.speaker = earlier.map(|speaker| self.transcript.speakers[speaker as usize].clone());
                self.hints |= Hints::TURN;
            }
            Sign::Time(mut timing) => {
                // An untimed word that opens a cue starts with the cue.
                timing.start_ms =
                    timing.start_ms.or(self.timing.filter(|cue| !cue.of_word).and_then(|cue| cue.start_ms));
                self.timing = Some(timing);
            }
        }
    }

    fn speech(&mut self, range: Range<usize>) {
        let source = self.source;
        let mut tokens = tokens(source, range.clone());
        let first_word = tokens.find(|token| is_word(source, token));
        if first_word.is_some() {
            self.settle_marks();
        }
        if !self.in_place {
            // Punctuation that touches a sound note goes with it.
            let before = range.start..first_word.as_ref().map_or(range.end, |word| word.start);
            let touches_note =
                |token: &Range<usize>| token.start == range.start && !source[..token.start].ends_with(is_blank);
            for token in self::tokens(source, before).filter(|token| token.start == 0 || !touches_note(token)) {
                self.place(token);
            }
        }
        let known = self.transcript.words.len();
        if let Some(word) = first_word {
            let span = self.place(word);
            self.transcript.words.push(span);
        }
        for token in tokens {
            let is_word = is_word(source, &token);
            let span = self.place(token);
            if is_word {
                self.transcript.words.push(span);
            }
        }
        if DASHES.iter().any(|dash| memchr::memmem::find(&source.as_bytes()[range.clone()], dash.as_bytes()).is_some())
        {
            self.split_at_dashes(known);
        }
        self.transcript.hints.resize(self.transcript.words.len(), Hints::default());
    }

    /// Makes two words of `Leeds—and`, from a word on, unless the source has timed it as one.
    fn split_at_dashes(&mut self, first: usize) {
        if self.timings.last().is_some_and(|(_, timing)| timing.of_word) {
            return;
        }
        let Transcript { text, words, .. } = &mut self.transcript;
        let text = if self.in_place { self.source } else { text };
        for word in words.split_off(first) {
            let Range { mut start, end } = word.range();
            let ends_dash =
                |&at: &usize| text.is_char_boundary(at) && DASHES.iter().any(|dash| text[..at].ends_with(dash));
            for at in (start..end).filter(ends_dash) {
                if text[start..at].contains(char::is_alphabetic) && text[at..].starts_with(char::is_alphanumeric) {
                    words.push(ByteSpan::from(std::mem::replace(&mut start, at)..at));
                }
            }
            words.push(ByteSpan::from(start..end));
        }
    }

    /// Gives the next word what the marks before it have said.
    fn settle_marks(&mut self) {
        let word = self.transcript.words.len();
        let mut hints = take(&mut self.hints);
        let named = self.speaker.take().map(|name| self.index_of(name));
        let current = self.transcript.turns.last().and_then(|turn| turn.speaker);
        if hints.any(Hints::TURN) || (named.is_some() && named != current) {
            hints |= Hints::TURN;
            self.transcript.turns.push(Turn { first_word: word as u32, speaker: named });
        }
        if !self.in_place && word > 0 && hints != Hints::default() {
            self.transcript.text.push_str(if hints.any(Hints::PARAGRAPH | Hints::STORY) { "\n\n" } else { "\n" });
        }
        if take(&mut self.interrupted) && self.in_place {
            hints |= Hints::INTERRUPTION;
        }
        self.timings.extend(self.timing.take().map(|timing| (word, timing)));
        self.transcript.hints.push(hints);
    }

    fn index_of(&mut self, name: String) -> u32 {
        *self.speakers.entry(name.to_lowercase()).or_insert_with(|| {
            self.transcript.speakers.push(name);
            self.transcript.speakers.len() as u32 - 1
        })
    }

    /// Where a token of the source is in the transcript's text.
    #[inline]
    fn place(&mut self, mut token: Range<usize>) -> ByteSpan {
        if !self.in_place {
            let text = &mut self.transcript.text;
            if !text.is_empty() && !text.ends_with('\n') {
                text.push(' ');
            }
            let start = text.len();
            text.push_str(&self.source[token]);
            token = start..text.len();
        }
        ByteSpan::from(token)
    }
}
