//! Speakers named on a line of their own, with no colon, as Otter, Teams, Rev, Premiere and Word write them.

use std::collections::{HashMap, HashSet};

use super::lines::Line;
use super::names::Name;
use super::stamps::Stamp;
use super::vocabulary::{ends_sentence, first_bytes, has_lower_case};
use crate::read::script::{Script, Sign};

/// In bytes, with a time stamp.
const LONGEST_LINE: usize = 100;

#[inline(never)]
pub fn find(script: &mut Script, lines: &mut [Line], stamps: &mut Vec<Stamp>) {
    let text = &script.text;
    let mut named = before_stamps(text, lines, stamps);
    let known: HashSet<_> = named.iter().map(|&(_, name, _)| name).collect();
    named.extend(alone(text, lines, &known).into_iter().map(|(index, name)| (index, name, lines[index].end)));
    for (index, name, end) in named {
        let line = &mut lines[index];
        script.marks.push(Sign::Speaker(name.into()).over(line.body..end));
        line.has_speaker = true;
        line.skip_to(end, text);
        // Teams puts the speaker's initials above, where it has no photograph.
        let initials = name.split_whitespace().filter_map(|word| word.chars().next());
        if let Some(above) = index.checked_sub(1).map(|above| &mut lines[above])
            && above.speech(text).len() == 2
            && above
                .speech(text)
                .chars()
                .all(|letter| letter.is_uppercase() && initials.clone().any(|initial| initial == letter))
        {
            script.marks.push(Sign::Aside.over(above.body..above.end));
            above.body = above.end;
        }
    }
}

/// Lines like "Ada Lowe  0:07" and "Ada Lowe 0 minutes 7 seconds". Gives each one's index, name and end.
fn before_stamps<'a>(text: &'a str, lines: &mut [Line], stamps: &mut Vec<Stamp>) -> Vec<(usize, &'a str, usize)> {
    // A header at the very end has no speech after it to label.
    let end = lines.last().map_or(0, |last| last.end);
    let header = |line| name_and_stamp(text, line).filter(|header| header.stamp.range.end + 1 < end);
    let found: Vec<_> = lines.iter().enumerate().filter_map(|(index, line)| Some((index, header(line)?))).collect();
    let is_habit =
        found.len() > 1 && (found.len() * 8 >= lines.len() || found.iter().any(|(_, header)| header.is_sure));
    let mut named = vec![];
    for (index, header) in found.into_iter().filter(|(_, header)| header.is_sure || is_habit) {
        lines[index].has_stamp = true;
        named.push((index, header.name, lines[index].body + first_two_columns(lines[index].speech(text)).len()));
        stamps.push(header.stamp);
    }
    named
}

struct Header<'a> {
    name: &'a str,
    stamp: Stamp,
    is_sure: bool,
}

fn name_and_stamp<'a>(text: &'a str, line: &Line) -> Option<Header<'a>> {
    let speech = first_two_columns(line.speech(text)).trim_end_matches([':', '*']);
    if line.has_stamp || speech.len() > LONGEST_LINE || !speech.contains(|digit: char| digit.is_ascii_digit()) {
        return None;
    }
    let end = line.body + speech.len();
    let stamp = speech.match_indices([' ', '\t', '\u{A0}']).find_map(|(space, blank)| {
        let at = line.body + space + blank.len();
        Stamp::parse(text, at, end).filter(|stamp| stamp.range.end == end).or_else(|| Stamp::in_words(text, at..end))
    })?;
    let before = &text[line.body..stamp.range.start];
    let is_spaced = before.ends_with("  ") || before.ends_with('\t');
    let name = before.trim_end().trim_matches(['*', '[', ']', '-', '–', '|', '•', ' ']);
    let shape = Name::parse(name).filter(|_| !ends_sentence(name))?;
    let is_sure = (is_spaced && (shape.is_proper() || stamp.is_sure)) || (shape.is_proper() && stamp.is_sure);
    (is_spaced || shape.is_proper()).then_some(Header { name, stamp, is_sure })
}

/// Rev AI puts the name, the stamp and the speech on one line, parted by tabs or runs of spaces.
fn first_two_columns(line: &str) -> &str {
    let head = first_bytes(line, LONGEST_LINE).as_bytes();
    let is_gap =
        |&at: &usize| !head[at - 1].is_ascii_whitespace() && (head[at] == b'\t' || head[at..].starts_with(b"  "));
    (1..head.len()).filter(is_gap).nth(1).map_or(line, |gap| &line[..gap])
}

/// Lines that hold a name and nothing else, but for a time stamp before it.
fn alone<'a>(text: &'a str, lines: &[Line], known: &HashSet<&str>) -> Vec<(usize, &'a str)> {
    let is_bare_stamp = |line: &Line| line.has_stamp && !line.has_speech();
    let (mut named, mut beside_stamps, mut others) = (vec![], vec![], vec![]);
    for (index, pair) in lines.windows(2).enumerate() {
        let [line, below] = pair else { continue };
        let name = line.speech(text).trim_matches('*');
        let above = index.checked_sub(1).map(|above| &lines[above]);
        let follows_stamp = line.has_stamp || above.is_some_and(is_bare_stamp);
        let is_beside_stamp = if follows_stamp { !below.has_stamp } else { is_bare_stamp(below) };
        if known.contains(name) && is_beside_stamp {
            named.push((index, name));
        } else if name.len() <= 40
            && name.ends_with(|last: char| last.is_alphanumeric() || last == ')')
            && (is_beside_stamp || line.gap > 0 || above.is_none_or(|above| ends_sentence(above.speech(text))))
            && let Some(shape) = Name::parse(name).filter(Name::is_proper)
        {
            if is_beside_stamp {
                beside_stamps.push((index, name, shape.has_role || has_lower_case(&text[line.body..below.end])));
            } else if !follows_stamp
                && !below.speech(text).starts_with(char::is_lowercase)
                && has_lower_case(below.speech(text))
            {
                others.push((index, name, shape.is_numbered));
            }
        }
    }
    let stamps = lines.iter().filter(|line| line.has_stamp).count();
    if beside_stamps.iter().filter(|(.., is_unlike_speech)| *is_unlike_speech).count() * 5 >= stamps * 3 {
        named.extend(beside_stamps.iter().map(|&(index, name, _)| (index, name)));
    }
    // With no stamp to vouch for them, names are told from headings by taking turns.
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for (_, name, _) in &others {
        *counts.entry(name).or_default() += 1;
    }
    let take_turns = counts.values().filter(|&&count| count > 1).count() > 1;
    let speakers = others.iter().filter(|(_, name, is_numbered)| *is_numbered || (take_turns && counts[name] > 1));
    named.extend(speakers.map(|&(index, name, _)| (index, name)));
    named
}
