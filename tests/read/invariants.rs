//! What holds for every transcript. The fuzz target checks it too.

use gistline::transcript::{Hints, Transcript};

pub fn check(transcript: &Transcript) {
    let Transcript { text, words, hints, times, confidences, turns, speakers, remarks, .. } = transcript;
    assert!(!words.is_empty());
    assert_eq!(hints.len(), words.len());
    assert!(words.windows(2).all(|pair| pair[0].end <= pair[1].start), "words overlap");
    for word in words.iter().map(|word| &text[word.range()]) {
        assert!(word.contains(char::is_alphanumeric) && !word.contains(char::is_whitespace), "{word:?} is no word");
    }
    for (pair, hints) in words.windows(2).zip(&hints[1..]) {
        let between = &text[pair[0].end as usize..pair[1].start as usize];
        let follows_dash = text[pair[0].range()].ends_with(['—', '-']);
        let is_plain_gap = (follows_dash || !between.is_empty()) && !between.contains(char::is_alphanumeric);
        assert!(is_plain_gap || hints.any(Hints::INTERRUPTION), "{between:?} is unmarked");
    }
    assert!(times.is_empty() || times.len() == words.len());
    assert!(times.iter().all(|time| time.start_ms <= time.end_ms), "a word ends before it starts");
    assert!(times.is_sorted_by_key(|time| time.start_ms), "times run backwards");
    assert!(confidences.is_empty() || confidences.len() == words.len());
    assert!(confidences.iter().flatten().all(|confidence| (0.0..=1.0).contains(confidence)));
    assert!(turns.windows(2).all(|pair| pair[0].first_word < pair[1].first_word));
    for turn in turns {
        assert!(turn.first_word == 0 || hints[turn.first_word as usize].any(Hints::TURN));
        assert!(turn.speaker.is_none_or(|speaker| !speakers[speaker as usize].is_empty()));
    }
    assert!(remarks.iter().filter_map(|remark| remark.span).all(|span| text.get(span.range()).is_some()));
}
