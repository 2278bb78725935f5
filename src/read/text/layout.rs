//! Tells paragraphs and headings from lines that were only wrapped.

use super::lines::Line;
use super::markdown;
use super::names::{Case, case_of};
use super::vocabulary::{FUNCTION_WORDS, dangles, ends_sentence, first_bytes, has_lower_case};
use crate::read::script::{Script, Sign};
use crate::transcript::Hints;

/// No program wraps lines at more bytes than this.
const WIDEST_WRAP: usize = 140;
const LONGEST_HEADING: usize = 90;

/// How a text uses its line breaks.
struct Habits {
    /// The longest line, in bytes.
    width: usize,
    /// Whether blank lines come between lines of one sentence.
    is_double_spaced: bool,
    /// Whether each paragraph is one line, with no blank line after it.
    has_line_paragraphs: bool,
    /// Whether most lines of speech follow a time stamp, so that their breaks are those of cues.
    is_cued: bool,
    /// Whether nearly every line of speech has its own time stamp.
    has_a_line_a_stamp: bool,
}

impl Habits {
    fn of(text: &str, lines: &[Line]) -> Self {
        let spoken = || lines.iter().filter(|line| line.has_speech());
        let breaks = || lines.windows(2).filter(|pair| pair[0].has_speech() && !pair[1].has_speaker);
        let is_wrap = |pair: &&[Line]| {
            let (line, next) = (pair[0].speech(text), pair[1].speech(text));
            line.len() <= WIDEST_WRAP
                && !ends_sentence(line)
                && (next.starts_with(char::is_lowercase) || !has_lower_case(next))
        };
        let (spaced_wraps, wraps) = breaks()
            .filter(is_wrap)
            .fold((0, 0), |(spaced, all), pair| (spaced + usize::from(pair[1].gap > 0), all + 1));
        let long = || spoken().filter(|line| line.speech(text).len() > WIDEST_WRAP);
        let has_sentences = |line: &&Line| {
            line.speech(text).match_indices(". ").any(|(stop, _)| ends_sentence(&line.speech(text)[..=stop]))
        };
        let stamps = lines.iter().filter(|line| line.has_stamp).count();
        Self {
            width: lines.iter().map(|line| line.range().len()).max().unwrap_or(0),
            is_double_spaced: spaced_wraps * 2 > wraps
                && spaced_wraps * 4 >= breaks().count()
                && long().count() * 10 <= lines.len(),
            has_line_paragraphs: long().filter(has_sentences).count() * 4 >= spoken().count()
                && breaks().filter(|pair| pair[1].gap > 0).count() * 4 < breaks().count(),
            has_a_line_a_stamp: stamps * 10 >= spoken().count() * 9,
            is_cued: stamps * 2 > spoken().count() && long().count() * 4 < spoken().count(),
        }
    }

    /// Whether a line had little or no room for the first word of the next.
    fn could_be_wrapped(&self, line: &str, next: &str) -> bool {
        let first_word = first_bytes(next, WIDEST_WRAP).split(' ').next().unwrap_or("");
        self.width <= WIDEST_WRAP && (line.len() + 1 + first_word.len()) * 5 > self.width * 4
    }
}

#[inline(never)]
pub fn find(script: &mut Script, lines: &[Line]) {
    if lines.len() < 2 {
        return;
    }
    let text = &script.text;
    let habits = Habits::of(text, lines);
    let mut headings = 0;
    // The last line of speech, unless a heading has come since.
    let mut above: Option<&Line> = None;
    let mut gap = 0;
    for (index, line) in lines.iter().enumerate() {
        // A blank line above a time stamp parts the speech on either side.
        gap = line.gap.max(gap);
        if !line.has_speech() {
            continue;
        }
        let speech = line.speech(text);
        let follows_end = above.is_none_or(|above| is_finished(above.speech(text)));
        let is_labelled = line.body > line.start || index.checked_sub(1).is_some_and(|last| !lines[last].has_speech());
        if markdown::is_heading(speech)
            || (!is_labelled && is_heading(text, &lines[index..], follows_end, index == 0, &habits))
        {
            script.marks.push(Sign::Break(Hints::STORY).over(line.body..line.end));
            (above, headings) = (None, headings + 1);
        } else if let Some(above) = above.replace(line)
            && starts_paragraph(above.speech(text), speech, gap, &habits)
        {
            script.marks.push(Sign::Break(Hints::PARAGRAPH).over(line.body..line.body));
        }
        gap = 0;
    }
    script.remark_on(headings, "headings-skipped", "Headings were taken as story breaks, not as speech");
}

/// Whether a line ends with a sentence or a note, or has no words, like a rule.
fn is_finished(line: &str) -> bool {
    ends_sentence(line) || line.ends_with([')', ']']) || !line.contains(char::is_alphanumeric)
}

fn starts_paragraph(above: &str, line: &str, gap: u32, habits: &Habits) -> bool {
    let is_bullet = |line: &str| ["- ", "* ", "• "].iter().any(|bullet| line.starts_with(bullet));
    let runs_on = line.starts_with(char::is_lowercase);
    if habits.is_cued {
        false
    } else if is_bullet(line) {
        is_bullet(above) || is_finished(above) || above.ends_with(':')
    } else if gap <= u32::from(habits.is_double_spaced) {
        habits.has_line_paragraphs && ends_sentence(above) && !runs_on
    } else {
        let opens_sentence = line.split(' ').next().is_some_and(|word| word.len() > 1 && FUNCTION_WORDS.has(word));
        // A page break can fall inside a sentence, but text with no stops at all has only its blank lines.
        let is_unpunctuated =
            !above.contains(['.', ',', '?']) && !first_bytes(line, WIDEST_WRAP).contains(['.', ',', '?']);
        (is_finished(above) && !(runs_on && has_capitals(above)))
            || (!dangles(above)
                && !above.ends_with([',', '.'])
                && (is_unpunctuated
                    || (!runs_on && has_lower_case(line) && (opens_sentence || !habits.could_be_wrapped(above, line)))))
    }
}

fn has_capitals(line: &str) -> bool {
    line.contains(char::is_uppercase)
}

/// Whether the first of `lines` is a heading for the rest.
fn is_heading(text: &str, lines: &[Line], follows_end: bool, is_first: bool, habits: &Habits) -> bool {
    let [line, below, ..] = lines else { return false };
    let (title, next) = (line.speech(text).trim_matches('*'), below.speech(text));
    let has_shape = title.len() <= LONGEST_HEADING
        && title.starts_with(|first: char| first.is_uppercase() || first.is_numeric())
        && title.ends_with(|last: char| last.is_alphanumeric())
        && !title.contains(">>")
        && !title
            .match_indices(['.', '?', '!'])
            .any(|(stop, _)| stop > 2 && title[stop + 1..].starts_with(' ') && ends_sentence(&title[..=stop]));
    if !has_shape {
        return false;
    }
    // In YouTube's panel, a chapter's title is the one line that has no time stamp.
    if habits.is_cued {
        return below.has_stamp && !below.has_speaker && habits.has_a_line_a_stamp && has_lower_case(title);
    }
    let is_underlined = next.len() >= 3 && next.bytes().all(|byte| byte == b'=' || byte == b'-') && below.gap == 0;
    if !follows_end || dangles(title) {
        return false;
    } else if is_underlined || line.speech(text).ends_with("**") {
        return true;
    }
    let next = first_bytes(next, WIDEST_WRAP + 1);
    let is_title_case = title.split(' ').all(|word| case_of(word) != Case::Other || FUNCTION_WORDS.has(word));
    // "We are sad" is a sentence that lost its stop.
    if !is_title_case && title.split(' ').next().is_some_and(|word| FUNCTION_WORDS.has(word)) {
        return false;
    }
    let stands_out = is_title_case && has_lower_case(next);
    let had_room = !habits.could_be_wrapped(title, next);
    let heads_prose = !next.starts_with(char::is_lowercase)
        && lines[1..].iter().take(12).any(|line| ends_sentence(line.speech(text)));
    let heads_long_line = is_first && next.len() > WIDEST_WRAP;
    if below.gap > u32::from(habits.is_double_spaced) {
        (heads_prose && (stands_out || had_room)) || heads_long_line
    } else {
        stands_out
            && had_room
            && heads_prose
            && (habits.width > WIDEST_WRAP || line.gap > 0 || is_first)
            && title.split(' ').count() <= 8
    }
}
