//! Sound notes and other asides in brackets, and music signs.

use std::ops::Range;

use memchr::{memchr_iter, memchr3_iter, memmem};

use super::lines::Line;
use super::names::{Case, Name};
use super::vocabulary::{FUNCTION_WORDS, SOUNDS, ends_sentence, first_bytes, has_lower_case, last_bytes};
use crate::read::script::{Genre, Script, Sign};
use crate::transcript::Hints;

/// A bracket that stays open for more bytes than this holds speech.
const LONGEST_NOTE: usize = 160;

#[inline(never)]
pub fn find(script: &mut Script) {
    let (text, bytes) = (&script.text, script.text.as_bytes());
    for start in memchr3_iter(b'[', b'(', b'{', bytes).chain(memchr_iter(b'<', bytes)) {
        let Some(range) = bracket(text, start) else { continue };
        let inside = text[range.start + 1..range.end - 1].trim();
        let after = &text[range.end..];
        let is_note = match bytes[start] {
            b'[' => !is_link_target(after) && !is_editors_insertion(text, &range, script.genre),
            b'(' => is_round_note(text, &range, script.genre),
            b'{' => inside.split(' ').any(|word| SOUNDS.has(word)),
            _ => is_recogniser_tag(inside, script.genre),
        };
        if let Some(name) = speaker(inside, after).filter(|_| bytes[start] == b'[' || is_note) {
            script.marks.push(Sign::Speaker(name.into()).over(start..range.end + usize::from(after.starts_with(':'))));
        } else if is_note {
            script.marks.push(meaning(inside, &text[..start]).over(range));
        }
    }
    // The signs from ♩ to ♬ share their first two bytes.
    let mut last = 0..0;
    for start in memmem::find_iter(bytes, b"\xE2\x99").filter(|start| matches!(bytes[start + 2], 0xA9..=0xAC)) {
        if !last.is_empty() && text[last.end..start].bytes().all(|byte| byte == b' ') {
            last.start = script.marks.pop().map_or(start, |run| run.range.start);
        } else {
            last.start = start;
        }
        last.end = start + 3;
        script.marks.push(Sign::Aside.over(last.clone()));
    }
}

/// British subtitles write a sound as a line of bare capitals among lower-case speech. Whisper uses asterisks.
pub fn find_bare(script: &mut Script, lines: &mut [Line]) {
    let text = &script.text;
    if lines.iter().take(200).filter(|line| has_lower_case(line.speech(text))).count() * 2 < lines.len().min(200) {
        return;
    }
    for line in lines {
        let speech = line.speech(text);
        let is_bare = (speech.starts_with('*') && speech.ends_with('*'))
            || speech.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b' ');
        if is_bare && speech.split(' ').any(|word| SOUNDS.has(word)) {
            script.marks.push(Sign::Aside.over(line.body..line.end));
            line.body = line.end;
        }
    }
}

/// The bracket that opens at `start`, if it closes soon.
fn bracket(text: &str, start: usize) -> Option<Range<usize>> {
    let open = text.as_bytes()[start];
    let close = if open == b'(' { b')' } else { open + 2 };
    let mut depth = 0;
    let length = text.as_bytes()[start..].iter().take(LONGEST_NOTE).position(|&byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    })?;
    Some(start..start + length + 1)
}

/// Whether `text` starts with the target of a Markdown link.
pub fn is_link_target(text: &str) -> bool {
    ["(http", "(mailto:", "(/", "(#", "(./"].iter().any(|start| text.starts_with(start))
}

/// An editor's words that a sentence needs: "He said [the minister] was wrong."
fn is_editors_insertion(text: &str, range: &Range<usize>, genre: Genre) -> bool {
    let inside = &text[range.start + 1..range.end - 1];
    let (before, after) = (last_bytes(&text[..range.start], 40), first_bytes(&text[range.end..], 40));
    let has_own_line =
        before.trim_end_matches(' ').ends_with(['\n', '\r']) && after.trim_start_matches(' ').starts_with(['\n', '\r']);
    let (before, after) = (before.trim_end(), after.trim_start());
    let is_mid_sentence = !(before.is_empty() || before.ends_with([':', '>', ']', ')']) || ends_sentence(before));
    let opens_sentence = inside.starts_with(char::is_uppercase) && has_lower_case(inside) || inside.len() == 1;
    matches!(genre, Genre::Pasted | Genre::Document)
        && !has_own_line
        && inside.contains(char::is_alphabetic)
        && !inside.starts_with(' ')
        && !inside.contains([':', '_'])
        && !inside.split_whitespace().any(|word| SOUNDS.has(word))
        && if is_mid_sentence { !after.is_empty() } else { opens_sentence && after.starts_with(char::is_lowercase) }
}

/// Prose uses round brackets for spoken words too, so a note must look like one.
fn is_round_note(text: &str, range: &Range<usize>, genre: Genre) -> bool {
    let inside = text[range.start + 1..range.end - 1].trim();
    if !inside.contains(char::is_alphabetic) {
        return inside.chars().all(|pause| matches!(pause, '.' | '…'));
    }
    let before = last_bytes(&text[..range.start], 40).trim_end_matches([' ', '\t']);
    let after = first_bytes(&text[range.end..], 40).trim_start_matches([' ', '\t']);
    let opens_line = before.is_empty() || before.ends_with(['\n', '\r', '>', '-', '\u{FEFF}']);
    let closes_line = after.is_empty() || after.starts_with(['\n', '\r']);
    let between_sentences = opens_line || before.ends_with([':', ')', ']']) || ends_sentence(before);
    let words: Vec<_> = inside.split_whitespace().collect();
    let names_sound = words.iter().any(|word| SOUNDS.has(word));
    let is_sentence = ends_sentence(inside) && words.len() > 3;
    let in_capitals = !inside.contains(char::is_lowercase);

    let is_brief_sound = match words[..] {
        [_] => names_sound,
        [first, .., last] if words.len() <= 3 && !FUNCTION_WORDS.has(first) => {
            SOUNDS.has(last) || (SOUNDS.has(first) && first.ends_with("ing"))
        }
        _ => false,
    };
    is_brief_sound
        || (names_sound && between_sentences && !is_sentence)
        || (in_capitals && words.len() > 1 && between_sentences && (has_lower_case(before) || has_lower_case(after)))
        || match genre {
            Genre::Captions | Genre::Words => between_sentences && !is_sentence || opens_line && closes_line,
            Genre::Pasted | Genre::Document => {
                let stands_apart = before.trim().is_empty() || ends_sentence(before) || before.ends_with("\n\n");
                opens_line && closes_line && stands_apart && !is_sentence && range.len() < text.trim().len()
            }
        }
}

/// Recognisers write `<unk>` and `<laugh>`. In other text, only a known sound is taken for one.
fn is_recogniser_tag(inside: &str, genre: Genre) -> bool {
    inside.eq_ignore_ascii_case("unk") || SOUNDS.has(inside) || (genre == Genre::Words && !inside.contains(' '))
}

/// The name in "[Ada Lowe:]", "[Ada Lowe]:" or "[SPEAKER_01]".
fn speaker<'a>(inside: &'a str, after: &str) -> Option<&'a str> {
    let name = inside.trim_end_matches(':');
    let has_colon = name.len() < inside.len() || after.starts_with(':');
    let shape = Name::parse(name)?;
    (shape.is_numbered || (has_colon && shape.case != Case::Other && !SOUNDS.has(name))).then_some(name)
}

fn meaning(note: &str, before: &str) -> Sign {
    if note == "SPEAKER_TURN" {
        Sign::Break(Hints::TURN)
    } else if note.eq_ignore_ascii_case("commercial break") && ends_sentence(before) {
        Sign::Break(Hints::STORY)
    } else {
        Sign::Aside
    }
}
