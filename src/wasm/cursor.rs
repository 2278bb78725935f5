//! Finds JavaScript's offsets in Rust's copy of a string.

/// Walks forward through a text, keeping its place in both bytes and UTF-16 units.
pub struct Cursor<'a> {
    rest: &'a str,
    pub unit: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, unit: 0 }
    }

    /// Returns the text that it passes over.
    pub fn advance_to(&mut self, unit: u32) -> &'a str {
        let mut length = unit.saturating_sub(self.unit) as usize;
        if self.rest.as_bytes().get(..length).is_some_and(<[u8]>::is_ascii) {
            self.unit += length as u32;
        } else {
            let mut characters = self.rest.chars();
            while self.unit < unit
                && let Some(character) = characters.next()
            {
                self.unit += character.len_utf16() as u32;
            }
            length = self.rest.len() - characters.as_str().len();
        }
        let passed;
        (passed, self.rest) = self.rest.split_at(length);
        passed
    }
}
