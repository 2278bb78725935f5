//! Time stamps in text, told apart from the times of day that people say.

use std::ops::Range;

use memchr::memchr2_iter;

use super::lines::Line;
use super::vocabulary::{dangles, ends_sentence, first_bytes};
use crate::read::clock::{Clock, assume_frame_rate, leading_number};
use crate::read::script::{Genre, Script, Sign, Timing};
use crate::read::tokens::tokens;

#[derive(Clone, Debug)]
pub struct Stamp {
    pub range: Range<usize>,
    pub start: Clock,
    end: Option<Clock>,
    /// Whether no time of day is written like it.
    pub is_sure: bool,
}

impl Stamp {
    /// The stamp that starts at `at` and ends by `limit`.
    pub fn parse(text: &str, at: usize, limit: usize) -> Option<Self> {
        let written = &text[at..limit];
        let inside = written.strip_prefix(['[', '(']).unwrap_or(written);
        let (start, end, mut rest, is_sure) = match read_aloud(inside) {
            Some((clock, rest)) => (clock, None, rest, true),
            None => written_times(inside)?,
        };
        if inside.len() < written.len() {
            rest = rest.strip_prefix([']', ')'])?;
        }
        Some(Self { range: at..limit - rest.len(), start, end, is_sure: is_sure || written.starts_with('[') })
    }

    /// A stamp in words that is all of `range`, as Teams writes "0 minutes 7 seconds".
    pub fn in_words(text: &str, range: Range<usize>) -> Option<Self> {
        let written = &text[range.clone()];
        let (seconds, _) = duration(written, f64::INFINITY).filter(|(_, rest)| rest.is_empty())?;
        let is_sure = written.split(' ').count() >= 4;
        Some(Self { range, start: Clock { seconds, ..Clock::default() }, end: None, is_sure })
    }
}

/// "1:05", "00:01:05.250 --> 00:01:07.000" or "65.25s -> 67.00s", what follows, and whether it must be a stamp.
fn written_times(text: &str) -> Option<(Clock, Option<Clock>, &str, bool)> {
    let (start, rest) = Clock::leading(text)?;
    let written = &text[..text.len() - rest.len()];
    let between = rest.strip_prefix('s').unwrap_or(rest).trim_start_matches(' ');
    let second = between.trim_start_matches(['-', '–', '>']);
    let has_arrow = between[..between.len() - second.len()].ends_with('>');
    let end = Clock::leading(second.trim_start_matches(' ')).filter(|_| second.len() < between.len());
    let end = end.filter(|(end, _)| has_arrow || end.fields > 1);
    let rest = end.map_or(rest, |(_, rest)| rest.strip_prefix('s').filter(|_| has_arrow).unwrap_or(rest));
    let has_clock_shape = start.fields == 3 || written.split_once(':').is_some_and(|(_, seconds)| seconds.len() >= 2);
    let is_sure = has_arrow || start.frames.is_some() || ["0:", "00:"].iter().any(|zero| written.starts_with(zero));
    let is_time_of_day = || {
        let next = first_bytes(rest.trim_start(), 5).to_ascii_lowercase().replace('.', "");
        !is_sure
            && matches!(next.split(|mark: char| !mark.is_alphabetic()).next(), Some("am" | "pm" | "gmt" | "bst" | "et"))
    };
    let is_stamp = (has_clock_shape || (has_arrow && end.is_some() && written.contains('.'))) && !is_time_of_day();
    (is_stamp && !rest.starts_with(char::is_alphanumeric)).then(|| (start, end.map(|(end, _)| end), rest, is_sure))
}

/// A stamp glued to its label for screen readers: "1:051 minute, 5 seconds" or "1 minute 5 seconds1:05".
fn read_aloud(text: &str) -> Option<(Clock, &str)> {
    let figures = text.bytes().take(12).take_while(|byte| matches!(byte, b'0'..=b'9' | b':')).count();
    if let Some(colon) = text[..figures].rfind(':') {
        let clock = Clock::parse(text.get(..colon + 3)?)?;
        let (seconds, rest) = duration(&text[colon + 3..], clock.seconds)?;
        (seconds == clock.seconds).then_some((clock, rest))
    } else {
        let (seconds, rest) = duration(text, f64::INFINITY)?;
        Clock::leading(rest).filter(|(clock, _)| clock.seconds == seconds && clock.fields > 1)
    }
}

/// The seconds in "1 hour, 2 minutes, 3 seconds", read no further than `enough`, and what follows.
fn duration(text: &str, enough: f64) -> Option<(f64, &str)> {
    let (mut total, mut rest) = (None, text);
    for (unit, seconds) in [(" hour", 3600.0), (" minute", 60.0), (" second", 1.0)] {
        let next = if total.is_some() { rest.trim_start_matches([',', ' ']) } else { rest };
        if let Some((count, after)) = leading_number(next).filter(|_| total.is_none_or(|total| total < enough))
            && let Some(after) = after.strip_prefix(unit)
        {
            // The "s" of "1 secondso we left" is the next word's.
            rest = after
                .strip_prefix('s')
                .filter(|rest| count != 1.0 || enough.is_infinite() || rest.is_empty())
                .unwrap_or(after);
            total = Some(total.unwrap_or(0.0) + count * seconds);
        }
    }
    Some((total?, rest))
}

/// The stamps that open lines.
#[inline(never)]
pub fn find_leading(text: &str, lines: &mut [Line]) -> Vec<Stamp> {
    let stamp_of = |line: &Line| {
        let at = line.end - line.speech(text).trim_start_matches('*').len();
        let in_words = || Stamp::in_words(text, at..line.end).filter(|stamp| stamp.is_sure);
        let stamp = Stamp::parse(text, at, line.end).or_else(in_words)?;
        let rest = text[stamp.range.end..line.end].trim_start_matches('*');
        // Punctuation after a time shows that it is part of a sentence.
        let rest = [":", " -", " –", " |"]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark).filter(|rest| rest.is_empty() || rest.starts_with(' ')))
            .unwrap_or(rest);
        (!rest.starts_with(['.', ',', '?', '!']) || text[at..].starts_with('['))
            .then(|| Stamp { range: line.body..line.end - rest.len(), ..stamp })
    };
    let mut found: Vec<_> =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, stamp_of(line)?))).collect();
    // Times that could be times of day are stamps if they are the text's habit, and run forwards.
    let follows_end = |index: usize| index == 0 || ends_sentence(lines[index - 1].speech(text));
    let opening =
        found.iter().filter(|(index, stamp)| follows_end(*index) || stamp.range.end == lines[*index].end).count();
    let forwards = found.windows(2).filter(|pair| pair[0].1.start.seconds <= pair[1].1.start.seconds).count();
    let is_habit = forwards > 0
        && found[0].0.checked_sub(1).is_none_or(|above| !dangles(lines[above].speech(text)))
        && forwards * 5 >= (found.len() - 1) * 4
        && (found.len() * 2 >= lines.len()
            || found.iter().all(|(index, stamp)| stamp.range.end == lines[*index].end)
            || (found.len() > 2 && opening * 2 > found.len() && found.len() * 20 >= lines.len())
            || found.iter().filter(|(_, stamp)| stamp.is_sure).count() > usize::from(found.len() > 2));
    found.retain(|(index, stamp)| {
        let line = &lines[*index];
        let is_set_apart = stamp.range.end == line.end || text[line.body..].starts_with('(') || stamp.start.fields == 3;
        // One line of prose may open with "00:30 is when the last train leaves."
        let is_prose = lines.len() == 1 && !is_set_apart && text[line.body..].starts_with("00:") && stamp.end.is_none();
        is_habit || (stamp.is_sure && !is_prose) || (is_set_apart && follows_end(*index) && lines.len() > 1)
    });
    for (index, stamp) in &mut found {
        // A label for screen readers may also come on a line of its own.
        if let Some(next) = lines.get(*index + 1).filter(|_| stamp.range.end == lines[*index].end)
            && duration(next.speech(text), f64::INFINITY) == Some((stamp.start.seconds, ""))
        {
            stamp.range.end = next.end;
            lines[*index + 1].body = stamp.range.end;
        }
        lines[*index].has_stamp = true;
        lines[*index].skip_to(stamp.range.end, text);
    }
    found.into_iter().map(|(_, stamp)| stamp).collect()
}

/// Adds the stamps that follow labels, and those in brackets anywhere.
pub fn find_inner(text: &str, lines: &mut [Line], stamps: &mut Vec<Stamp>) {
    if let ([line], [first]) = (&*lines, &stamps[..]) {
        stamps.extend(run_together(text, line, first.start.seconds));
    }
    for line in lines {
        let (start, body) = (line.start, line.body);
        if let Some(stamp) = Stamp::parse(text, body, line.end).filter(|_| line.has_speaker) {
            let rest = &text[stamp.range.end..line.end];
            let is_set_apart =
                rest.is_empty() || rest.starts_with('\t') || rest.starts_with("  ") || text[body..].starts_with('(');
            if stamp.is_sure || is_set_apart {
                line.skip_to(stamp.range.end, text);
                stamps.push(stamp);
            }
        }
        for at in memchr2_iter(b'[', b'(', text[line.range()].as_bytes()).map(|at| start + at) {
            let is_in_label = at < body && line.has_speaker;
            let is_new = at >= line.body || (is_in_label && !line.has_stamp);
            let stamp = Stamp::parse(text, at, line.end).filter(|_| is_new);
            stamps.extend(stamp.filter(|stamp| stamp.is_sure || stamp.start.fields == 3 || is_in_label));
        }
    }
}

/// The later stamps of a stamped text that lost its line breaks: each comes within a minute of the last.
fn run_together(text: &str, line: &Line, mut latest: f64) -> Vec<Stamp> {
    let figures = tokens(text, line.body..line.end).filter(|token| text.as_bytes()[token.start].is_ascii_digit());
    let mut stamps: Vec<_> = figures.filter_map(|token| Stamp::parse(text, token.start, line.end)).collect();
    stamps.retain(|stamp| {
        let follows = (latest..=latest + 60.0).contains(&stamp.start.seconds);
        latest = if follows { stamp.start.seconds } else { latest };
        follows
    });
    stamps
}

pub fn mark(script: &mut Script, stamps: &[Stamp]) {
    let clocks = stamps.iter().flat_map(|stamp| [Some(stamp.start), stamp.end]).flatten();
    let rate = assume_frame_rate(clocks, &mut script.remarks);
    // These go first, so that a stamp wins over the note that its brackets also make.
    let times = stamps.iter().map(|stamp| {
        Sign::Time(Timing::new(Some(stamp.start.at(rate)), stamp.end.map(|end| end.at(rate)))).over(stamp.range.clone())
    });
    script.marks = times.chain(std::mem::take(&mut script.marks)).collect();
    if !stamps.is_empty() && script.genre == Genre::Pasted {
        script.format = "timed-text";
    }
}
