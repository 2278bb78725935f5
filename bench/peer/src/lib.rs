//! The `summary` crate as WebAssembly, for the benchmark to time beside gistline's ranking.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use summary::{Language, Summarizer};
use wasm_bindgen::prelude::*;

const SENTENCES: NonZeroU32 = NonZeroU32::new(3).unwrap();
static SUMMARIZER: LazyLock<Summarizer> = LazyLock::new(|| Summarizer::new(Language::English));

/// Ranks every sentence, and returns the best.
#[wasm_bindgen]
pub fn summarise(text: &str) -> Vec<String> {
    SUMMARIZER.summarize_sentences(text, SENTENCES).into_iter().map(String::from).collect()
}
