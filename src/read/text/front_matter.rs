//! What apps and websites put above and below the speech: titles, summaries, show notes and credits.

use std::ops::Range;

use super::lines::Line;
use super::vocabulary::{dangles, ends_sentence, first_bytes, has_lower_case};
use crate::read::script::{Genre, Script, Sign};
use crate::transcript::Remark;

/// A header ends within this many lines.
const MOST_LINES: usize = 200;
/// A title block with nothing to announce it has at most this many lines.
const MOST_TITLES: usize = 8;

/// Takes out a header or footer that says what it is.
#[inline(never)]
pub fn find_declared(script: &mut Script, lines: &mut Vec<Line>) {
    let text = &script.text;
    let plain = |line: &Line| {
        first_bytes(line.speech(text), 200)
            .trim_matches(['#', '*', ':', '=', '_', ' '])
            .to_ascii_lowercase()
            .replace('\u{A0}', " ")
    };
    let last_lines = lines.len().saturating_sub(4).max(1)..lines.len();
    let footer = last_lines.into_iter().find(|&index| is_footer(&plain(&lines[index])));

    let mut header = yaml_lines(text, lines);
    for (index, line) in lines.iter().enumerate().take(MOST_LINES.min(lines.len().saturating_sub(1))).skip(header) {
        let (written, plain) = (line.speech(text), plain(line));
        let is_early = index < 2 * MOST_TITLES;
        // "Transcript" further down may be one part of many, or a word that a wrap left alone.
        let heads_speech = !written.starts_with(char::is_lowercase) && (is_early || line.start < text.len() / 2);
        if heads_speech
            && ["transcript", "transcript below", "full transcript", "episode transcript"].contains(&&*plain)
        {
            header = index + 1;
            break;
        } else if is_early && ["SUMMARY KEYWORDS", "SPEAKERS"].contains(&written) {
            header = index + 2;
        } else if is_early && is_credit(&plain) {
            header = index + 1;
        }
    }
    let speech_end = footer.unwrap_or(lines.len());
    if header < speech_end {
        skip(script, lines, speech_end..lines.len(), "below");
        skip(script, lines, 0..header, "above");
    }
}

fn is_credit(line: &str) -> bool {
    let openings = ["this is a rush transcript", "transcribed with ", "audio file: ", "(language: "];
    openings.iter().any(|opening| line.starts_with(opening)) || line.ends_with(" started transcription")
}

fn is_footer(line: &str) -> bool {
    let openings = ["transcribed by ", "copyright ©", "copyright (c)", "npr transcripts are created"];
    openings.iter().any(|opening| line.starts_with(opening))
        || line.ends_with(" stopped transcription")
        || line.ends_with(" (auto-generated)")
}

/// How many lines a Markdown file's metadata takes.
fn yaml_lines(text: &str, lines: &[Line]) -> usize {
    match lines {
        [rule, key, rest @ ..]
            if rule.speech(text) == "---"
                && key.speech(text).starts_with(char::is_lowercase)
                && key.speech(text).contains(':') =>
        {
            rest.iter().take(MOST_LINES).position(|line| line.speech(text) == "---").map_or(0, |close| close + 3)
        }
        _ => 0,
    }
}

/// Takes out the lines above the first label or time stamp, if none of them is a sentence.
#[inline(never)]
pub fn find_titles(script: &mut Script, lines: &mut Vec<Line>) {
    let text = &script.text;
    let Some(first) = lines.iter().take(MOST_TITLES + 1).position(|line| line.has_stamp || line.has_speaker) else {
        return;
    };
    let is_title = |line: &Line| {
        let title = line.speech(text);
        let is_speech =
            ends_sentence(title) || dangles(title) || title.ends_with([',', '-', '—']) || title.starts_with(">>");
        // CNN lists a programme's stories above it.
        let is_headlines = title.contains("; ")
            && title.split(' ').all(|word| word.len() < 5 || !word.starts_with(char::is_lowercase));
        title.starts_with("http")
            || (is_headlines && has_lower_case(title))
            || (title.len() <= 200 && !is_speech && !title.starts_with(char::is_lowercase))
    };
    // Sound notes above the first label are not worth a notice.
    let has_text = lines[..first].iter().any(|line| !line.speech(text).starts_with(['(', '[']));
    if has_text && lines[..first].iter().all(is_title) {
        skip(script, lines, 0..first, "above");
    }
}

fn skip(script: &mut Script, lines: &mut Vec<Line>, skipped: Range<usize>, side: &str) {
    if skipped.is_empty() {
        return;
    }
    let range = lines[skipped.start].start..lines[skipped.end - 1].end;
    lines.drain(skipped);
    script.marks.push(Sign::Aside.over(range.clone()));
    let code = if side == "above" { "header-skipped" } else { "footer-skipped" };
    let span = (script.genre == Genre::Pasted).then(|| range.clone().into());
    if let Some(earlier) = script.remarks.iter_mut().find(|remark| remark.code == code) {
        earlier.span = earlier.span.map(|span| (span.start as usize..range.end).into());
    } else {
        let opening = first_bytes(&script.text[range], 60).lines().next().unwrap_or("").trim();
        let message =
            format!("The text {side} the speech (a title, summary or credit) was left out. It starts “{opening}”.");
        script.remarks.push(Remark { code, message, span });
    }
}
