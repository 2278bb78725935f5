//! The WebAssembly shell. `js/index.js` wraps it as the npm package.

mod cursor;
mod objects;

use js_sys::{JsString, Reflect, Uint8Array};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{Error, Input, Sentence, TimedWord, export};
use cursor::Cursor;
use objects::SharedText;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A transcript, read and annotated.
#[wasm_bindgen]
pub struct Analysis {
    inner: crate::Analysis,
    text: SharedText,
}

#[wasm_bindgen]
impl Analysis {
    /// Analyses a well-formed string.
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(js: JsString) -> Result<Self, Error> {
        let rust = String::from(&js);
        make_room(rust.len());
        Ok(Self { inner: crate::analyse(rust.as_str())?, text: SharedText { rust, js } })
    }

    /// Analyses a file's bytes.
    #[wasm_bindgen(js_name = ofBytes)]
    pub fn of_bytes(bytes: &Uint8Array) -> Result<Self, Error> {
        let bytes = bytes.to_vec();
        make_room(bytes.len());
        Self::of(Input::Bytes(&bytes))
    }

    /// Analyses timed words, as `packWords` in `js/arguments.js` lays them out.
    #[wasm_bindgen(js_name = ofWords)]
    pub fn of_words(strings: &str, numbers: &[f64]) -> Result<Self, Error> {
        make_room(strings.len() + size_of_val(numbers));
        let mut strings = Cursor::new(strings);
        let given = |number: f64| (!number.is_nan()).then_some(number);
        let unpack = |&[text_end, speaker_end, start_ms, end_ms, confidence]: &[f64; 5]| TimedWord {
            text: strings.advance_to(text_end as u32).into(),
            speaker: Some(strings.advance_to(speaker_end as u32).into()),
            start_ms: given(start_ms),
            end_ms: given(end_ms),
            confidence: given(confidence).map(|confidence| confidence as f32),
        };
        let words: Vec<_> = numbers.as_chunks().0.iter().map(unpack).collect();
        Self::of(Input::Words(&words))
    }

    fn of(input: Input) -> Result<Self, Error> {
        Ok(Self { inner: crate::analyse(input)?, text: SharedText::default() })
    }

    /// The running order.
    pub fn summarise(&mut self, options: &str) -> Result<JsValue, Error> {
        Ok(objects::programme(self.inner.summarise(&parse_options(options)?)?, &mut self.text))
    }
}

/// Grows the memory in one step to about what an input of this size needs. The allocator would grow it 64 kB at a time,
/// and in a large memory each step sets off JavaScript's garbage collector.
fn make_room(input_bytes: usize) {
    const BYTES_A_BYTE: usize = 13;
    const PAGE_BYTES: usize = 1 << 16;
    let held = std::arch::wasm32::memory_size(0).saturating_mul(PAGE_BYTES);
    let mut room = Vec::<u8>::new();
    // If there is no such room, the analysis may still fit.
    let _ = room.try_reserve_exact(input_bytes.saturating_mul(BYTES_A_BYTE).saturating_sub(held));
    std::hint::black_box(room);
}

/// One sentence's gist.
#[wasm_bindgen]
pub fn compact(sentence: &str, options: &str) -> Result<JsValue, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Budget {
        words: Option<usize>,
    }
    let Budget { words } = parse_options(options)?;
    Ok(objects::plain(&crate::compact(sentence, words)?))
}

/// A programme in an export format.
#[wasm_bindgen(js_name = exportAs)]
pub fn export_as(programme: JsValue, format: &str, options: &str) -> Result<String, Error> {
    let programme = from_js(programme, "a programme as summarise() returns it")?;
    export::export(&programme, format.parse()?, &parse_options(options)?)
}

/// Sentences as a verbatim quote.
#[wasm_bindgen]
pub fn quote(sentences: JsValue, options: &str) -> Result<String, Error> {
    let sentences: Vec<Sentence> = from_js(sentences, "an array of a programme's sentences")?;
    export::quote(&sentences, &parse_options(options)?)
}

/// Times as exports write them.
#[wasm_bindgen(js_name = formatTimes)]
pub fn format_times(times: JsValue, options: &str) -> Result<Vec<String>, Error> {
    let times: Vec<u32> = from_js(times, "an array of times in whole milliseconds")?;
    export::format_times(&times, &parse_options(options)?)
}

fn from_js<T: DeserializeOwned>(value: JsValue, expected: &str) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|fault| Error::new("invalid-input", format!("Pass {expected}. {fault}")))
}

/// Options come as JSON because serde-wasm-bindgen never sees an unknown field, so could not refuse a misspelt one.
fn parse_options<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    let refusal = |fault| Error::new("invalid-option", format!("Check the options: {fault}."));
    // By way of a `Value`, so that no message gives a line and column in JSON that the caller never wrote.
    let options: serde_json::Value = serde_json::from_str(json).map_err(|fault| refusal(fault.to_string()))?;
    serde_path_to_error::deserialize(options).map_err(|fault| match fault.path().to_string().as_str() {
        "length" => {
            refusal(r#"length must be one of { sentences }, { words }, { seconds }, { ratio } or "paper""#.into())
        }
        _ => refusal(fault.to_string()),
    })
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        Reflect::set(&thrown, &"code".into(), &error.code.into()).expect("an Error is an object");
        thrown.into()
    }
}
