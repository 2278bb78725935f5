//! Builds a [`Programme`]'s JavaScript objects.
//!
//! serde-wasm-bindgen crosses the boundary once a property, and decodes every string. Sentences and words are most of a
//! result, so each is made in one crossing, by `js/objects.js`, with its text sliced from the string that is already there.

use std::mem::take;

use js_sys::{Array, JsString};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::cursor::Cursor;
use crate::{Programme, Sentence, Span, Word};

#[wasm_bindgen(raw_module = "./objects.js")]
extern "C" {
    #[wasm_bindgen(js_name = pushSentence)]
    fn push_sentence(
        list: &Array,
        text: &JsString,
        start: u32,
        end: u32,
        start_ms: Option<u32>,
        end_ms: Option<u32>,
        speaker: &JsValue,
        score: f64,
        rank: u32,
        selected: bool,
    );

    #[wasm_bindgen(js_name = pushWord)]
    fn push_word(
        list: &Array,
        text: &JsString,
        start: u32,
        end: u32,
        start_ms: Option<u32>,
        end_ms: Option<u32>,
        confidence: Option<f64>,
        doubt: Option<f64>,
    );

    fn assemble(programme: JsValue, text: &JsString, sentences: &Array, words: Option<Array>) -> JsValue;
}

/// The same text on both sides of the boundary.
#[derive(Default)]
pub struct SharedText {
    pub rust: String,
    pub js: JsString,
}

pub fn plain(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("results are plain data")
}

/// Sends the programme's text only if it is not `shared` already.
pub fn programme(mut programme: Programme, shared: &mut SharedText) -> JsValue {
    let text = take(&mut programme.text);
    if text != shared.rust {
        *shared = SharedText { js: text.as_str().into(), rust: text };
    }
    let mut slicer = Slicer::new(shared);
    let sentences = programme.segments.iter_mut().map(|segment| sentences(take(&mut segment.sentences), &mut slicer));
    let sentences = sentences.collect();
    let words = programme.words.take().map(|all| words(all, &mut Slicer::new(shared)));
    assemble(plain(&programme), &shared.js, &sentences, words)
}

fn sentences(sentences: Vec<Sentence>, slicer: &mut Slicer) -> Array {
    let list = Array::new();
    for turn in sentences.chunk_by(|one, next| one.speaker == next.speaker) {
        let speaker = JsValue::from(turn[0].speaker.as_deref());
        for sentence in turn {
            // Every field is named, so that a new one cannot be left behind.
            if let &Sentence {
                ref text,
                ref spans,
                start_ms,
                end_ms,
                speaker: _,
                score,
                rank,
                selected,
                suspect: false,
                features: None,
            } = sentence
                && let [span @ Span { start, end }] = spans[..]
            {
                push_sentence(
                    &list,
                    &slicer.string(text, span),
                    start,
                    end,
                    start_ms,
                    end_ms,
                    &speaker,
                    score,
                    rank,
                    selected,
                );
            } else {
                list.push(&plain(sentence));
            }
        }
    }
    list
}

fn words(words: Vec<Word>, slicer: &mut Slicer) -> Array {
    let list = Array::new();
    for word in words {
        if let Word { text, start, end, start_ms, end_ms, confidence, doubt, doubtful: false } = word {
            push_word(
                &list,
                &slicer.string(&text, Span { start, end }),
                start,
                end,
                start_ms,
                end_ms,
                confidence,
                doubt,
            );
        } else {
            list.push(&plain(&word));
        }
    }
    list
}

/// Cuts pieces from the shared text, in order.
struct Slicer<'a> {
    js: &'a JsString,
    cursor: Cursor<'a>,
}

impl<'a> Slicer<'a> {
    fn new(text: &'a SharedText) -> Self {
        Self { js: &text.js, cursor: Cursor::new(&text.rust) }
    }

    /// `wanted` in JavaScript: a slice if the span holds exactly that, and otherwise (as across a line wrap) a copy.
    fn string(&mut self, wanted: &str, span: Span) -> JsString {
        self.cursor.advance_to(span.start);
        let is_slice = self.cursor.unit == span.start && self.cursor.advance_to(span.end) == wanted;
        if is_slice { self.js.slice(span.start, span.end) } else { wanted.into() }
    }
}
