//! Speakers' labels: a name and a colon. Prose has colons too, so the whole text decides which are labels.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use memchr::memchr_iter;

use super::lines::Line;
use super::names::{Case, Name};
use super::vocabulary::{CLOSERS, dangles, ends_sentence, first_bytes, has_lower_case, is_abbreviation, last_bytes};
use crate::read::clock::Clock;
use crate::read::script::{Genre, Script, Sign};

/// In bytes, with the speaker's role.
const LONGEST_LABEL: usize = 130;

/// Where a candidate stands, from the least telling place to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// At the start of a line, but inside a sentence.
    Wrapped,
    /// After a sentence, inside a line.
    Inline,
    /// At the start of a paragraph or cue, or glued to the sentence before.
    Opening,
    /// After `>>`, beside a time stamp, or in bold.
    Announced,
}

struct Candidate<'a> {
    name: Name<'a>,
    /// The name in lower case.
    key: String,
    range: Range<usize>,
    line: usize,
    starts_line: bool,
    place: Place,
    /// Whether it is in capitals among lower case, or the reverse.
    stands_out: bool,
    /// Whether the word after it is in lower case, as it is after most colons in prose.
    runs_on: bool,
}

#[inline(never)]
pub fn find(script: &mut Script, lines: &mut [Line]) {
    let text = &script.text;
    let mut candidates = vec![];
    for (index, line) in lines.iter().enumerate() {
        let colons = memchr_iter(b':', line.speech(text).as_bytes());
        candidates.extend(colons.filter_map(|colon| candidate(text, lines, index, line.body + colon)));
    }
    if candidates.is_empty() {
        return;
    }
    let speakers = speakers(script, lines, &candidates);
    for label in candidates.iter().filter(|candidate| speakers.contains(&candidate.key)) {
        let line = &mut lines[label.line];
        line.has_speaker |= label.starts_line;
        if label.starts_line {
            line.skip_to(label.range.end, text);
        }
        script.marks.push(Sign::Speaker(label.name.text.into()).over(label.range.clone()));
        // noScribe writes an interjection as "//S02: Yes. //".
        if text[label.range.clone()].starts_with("//")
            && let Some(close) = first_bytes(&text[label.range.end..line.end], 1000).find("//")
        {
            script.marks.push(Sign::Resume.over(label.range.end + close..label.range.end + close + 2));
        }
    }
}

impl Candidate<'_> {
    /// Whether it is a label in any text.
    fn is_evident(&self) -> bool {
        let Self { name, place, stands_out, runs_on, .. } = *self;
        let is_role = name.is_proper() && name.has_role;
        name.is_numbered
            || match place {
                Place::Wrapped => false,
                Place::Inline => is_role && (stands_out || name.words == 1),
                Place::Opening => is_role || (stands_out && !runs_on),
                Place::Announced => is_role || ((stands_out || name.is_proper()) && !runs_on),
            }
    }

    /// Whether it is a name where a turn could start.
    fn opens_turn(&self) -> bool {
        self.place >= Place::Opening && self.name.is_proper() && !self.runs_on
    }
}

/// What a whole text shows of its labels.
struct Habits<'a> {
    /// How many turns each key might open.
    turns: HashMap<&'a str, usize>,
    /// Whether most lines that could have a label do.
    is_dialogue: bool,
    /// Whether names take turns, however long: they open the text, or are full names.
    has_turns: bool,
    /// Whether labels are so regular that they need not look like names, as in Zoom's captions.
    takes_any_name: bool,
}

impl<'a> Habits<'a> {
    fn of(script: &Script, lines: &[Line], candidates: &'a [Candidate]) -> Self {
        let in_captions = script.genre == Genre::Captions;
        let at_starts = candidates.iter().filter(|it| it.starts_line).count();
        let mut turns = HashMap::new();
        for candidate in candidates {
            *turns.entry(candidate.key.as_str()).or_default() += usize::from(match candidate.place {
                // With no punctuation, no line is known to open a sentence, but labels on many lines are telling.
                Place::Wrapped => at_starts * 4 >= lines.len(),
                Place::Inline => candidate.stands_out,
                Place::Opening | Place::Announced => true,
            });
        }
        let could_have = (0..lines.len()).filter(|&line| lines[line].gap > 0 || opens(&script.text, lines, line));
        let is_dialogue = at_starts >= 2 && at_starts * 5 >= could_have.count() * 3;
        let names: Vec<_> = candidates.iter().filter(|it| it.starts_line && it.opens_turn()).collect();
        let opens_text = names.first().is_some_and(|it| it.line == 0) && (in_captions || names.len() > 1);
        let full_names = names.iter().filter(|it| it.name.words > 1 && it.name.case == Case::Title).count();
        let takes_any_name = is_dialogue && (in_captions || turns.values().any(|&count| count > 1));
        Self { turns, is_dialogue, has_turns: opens_text || full_names > 1, takes_any_name }
    }

    fn vouch_for(&self, candidate: &Candidate) -> bool {
        let Candidate { name, place, stands_out, runs_on, starts_line, .. } = *candidate;
        let recurs = self.turns[candidate.key.as_str()] > 1;
        let could_be_anyone = (!name.is_phrase || (recurs && !runs_on)) && (place > Place::Wrapped || name.words == 1);
        let fits_habit = (self.has_turns && candidate.opens_turn())
            || (self.is_dialogue && name.is_proper() && !runs_on)
            || (self.takes_any_name && could_be_anyone);
        (recurs && (name.is_proper() || stands_out)) || (starts_line && fits_habit)
    }
}

/// The keys of the candidates that are labels.
#[inline(never)]
fn speakers(script: &Script, lines: &[Line], candidates: &[Candidate]) -> HashSet<String> {
    let habits = Habits::of(script, lines, candidates);
    let sure: Vec<_> = candidates.iter().filter(|it| it.is_evident() || habits.vouch_for(it)).collect();
    // Once a text has labels, a name written like them needs to appear only once.
    let has_like = [Case::Capitals, Case::Title].map(|case| sure.iter().any(|it| it.name.case == case));
    let is_like = |it: &&Candidate| {
        has_like.get(it.name.case as usize) == Some(&true)
            && (it.opens_turn() || (it.stands_out && it.place > Place::Wrapped && !it.runs_on))
    };
    let voices = script.marks.iter().filter_map(|mark| match &mark.sign {
        Sign::Speaker(name) => Some(name.to_lowercase()),
        _ => None,
    });
    candidates.iter().filter(is_like).chain(sure).map(|it| it.key.clone()).chain(voices).collect()
}

/// Whether a line could start a turn, rather than carry on the sentence above.
fn opens(text: &str, lines: &[Line], index: usize) -> bool {
    let Some(above) = index.checked_sub(1).map(|above| &lines[above]) else { return true };
    let speech = above.speech(text);
    speech.is_empty()
        || ends_sentence(speech)
        || speech.ends_with([')', ']', '-', '—', ':', '♪'])
        || ((lines[index].gap > 0 || above.end - above.start > 120) && !dangles(speech))
}

/// The label that would end at `colon`.
#[inline(never)]
fn candidate<'a>(text: &'a str, lines: &[Line], index: usize, colon: usize) -> Option<Candidate<'a>> {
    let line = &lines[index];
    let after = &text[colon + 1..];
    let after = after.strip_prefix("**").unwrap_or(after);
    let is_tight = after.starts_with(|next: char| !next.is_whitespace());
    if is_tight && !after.starts_with(|next: char| next.is_uppercase() || "([\"“".contains(next)) {
        return None;
    }
    let before = last_bytes(&text[line.body..colon], LONGEST_LABEL);
    let (mut start, name) = starts(before, before.len() == colon - line.body).into_iter().rev().find_map(|start| {
        let label = before[start..].trim_start_matches(|mark| CLOSERS.contains(&mark) && mark != '*').trim_start();
        let name = Name::parse(without_stamp(label.trim_matches(['*', ' '])).trim_end_matches('*'))?;
        (name.case != Case::Other || start == 0 || name.is_numbered).then_some((colon - label.len(), name))
    })?;
    let lead = last_bytes(&text[line.body..start], 60);
    let starts_line = lead.trim_matches(['>', ' ']).is_empty();
    let next = first_bytes(after, 40).trim_start_matches(' ');
    let precedes_stamp =
        next.strip_prefix(['(', '[']).and_then(Clock::leading).is_some_and(|(clock, _)| clock.fields > 1);
    let place = if lead.trim_end().ends_with(">>")
        || lead.ends_with("//")
        || text[start..].starts_with("**")
        || (starts_line && (line.has_stamp || precedes_stamp))
    {
        Place::Announced
    } else if starts_line {
        if line.body > line.start || opens(text, lines, index) { Place::Opening } else { Place::Wrapped }
    } else if !lead.ends_with(char::is_whitespace) || lead.trim_end().ends_with([')', ']']) {
        Place::Opening
    } else {
        Place::Inline
    };
    let speech = first_bytes(after, 60).trim_start();
    let stands_out = match name.case {
        Case::Capitals => name.text.len() > 1 && (has_lower_case(speech) || has_lower_case(lead)),
        Case::Title => {
            !name.is_phrase
                && !speech.contains(char::is_lowercase)
                && speech.bytes().filter(u8::is_ascii_uppercase).count() > 8
        }
        Case::Other => false,
    };
    start -= if lead.ends_with("//") { 2 } else { 0 };
    let runs_on = speech.starts_with(char::is_lowercase) && has_sentences(after);
    let range = start..text.len() - after.len();
    Some(Candidate { name, key: name.text.to_lowercase(), range, line: index, starts_line, place, stands_out, runs_on })
}

/// In a recogniser's bare output, lower case after a colon says nothing.
fn has_sentences(text: &str) -> bool {
    first_bytes(text, 300).contains(['.', '?', '!', ','])
}

/// "Ada" from "Ada (00:07)".
fn without_stamp(label: &str) -> &str {
    let stamp = label
        .find(['(', '['])
        .filter(|&open| label[open..].trim_start_matches(['(', '[']).starts_with(char::is_numeric));
    stamp.map_or(label, |open| label[..open].trim_end())
}

/// Where a label at the end of `before` could start, nearest first. Only the last is sure to start a sentence: the
/// others follow a full stop that may be an initial's.
fn starts(before: &str, is_whole_line: bool) -> Vec<usize> {
    let (mut starts, mut depth) = (vec![], 0);
    for (at, character) in before.char_indices().rev() {
        let next = at + character.len_utf8();
        let rest = &before[next..];
        match character {
            // A bracket that the label ends with, or that its role follows, is part of it.
            ')' | ']'
                if depth > 0
                    || rest.trim_matches(['*', ' ']).is_empty()
                    || rest.starts_with([',', '.'])
                    || rest.starts_with(" (") =>
            {
                depth += 1
            }
            '(' | '[' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            '.' if rest.starts_with([' ', ',']) || rest.is_empty() || rest.get(1..2) == Some(".") => {
                starts.push(next);
                if !is_abbreviation(before[..at].rsplit(|mark: char| !mark.is_alphanumeric()).next().unwrap_or("")) {
                    return starts;
                }
            }
            '-' | '/' if !before[..at].ends_with(character) => {}
            '.' | '?' | '!' | '…' | '—' | ')' | ']' | '>' | '♪' | '-' | '/' => {
                starts.push(next);
                return starts;
            }
            _ => {}
        }
    }
    starts.extend(is_whole_line.then_some(0));
    starts
}
