//! How gists read, and what each method does.

mod support;

use gistline::{Gist, TimedWord};
use serde_json::json;
use support::{FORMS, gist_within, story, summarise};

fn gist(text: &str) -> String {
    gist_within(text, 15)
}

#[test]
fn case_is_restored() {
    for form in FORMS {
        assert_eq!(
            gist(&form("NATO leaders will meet John McCain in New York on Monday.")),
            "NATO leaders will meet John McCain in New York on Monday"
        );
    }
}

#[test]
fn disfluencies_go() {
    assert_eq!(
        gist("Well, um, the, the council has, you know, closed the bridge."),
        "The council has closed the bridge"
    );
}

#[test]
fn a_name_that_says_a_word_twice_is_no_stutter() {
    assert_eq!(gist("A storm has hit Bora Bora in the night."), "A storm has hit Bora Bora in the night");
}

#[test]
fn one_comma_does_not_part_a_subject_from_its_verb() {
    assert_eq!(gist("A man named as a spy, is to be expelled."), "A man named as a spy is to be expelled");
}

#[test]
fn a_dash_with_no_spaces_parts_two_words() {
    for dash in ["—", "--"] {
        let text = "Three ferry ports—Harra, Stenness and the old naval base at Lyness—are to close next spring.";
        let [tight, spaced] = [dash.into(), format!(" {dash} ")].map(|dash| gist_within(&text.replace('—', &dash), 9));
        assert_eq!(tight, spaced);
    }
}

#[test]
fn the_comma_of_a_lost_opening_phrase_goes_with_it() {
    let line =
        gist_within("Doctors warn that at the end of a long and bitter week, the hospital is running out of beds.", 10);
    assert!(line.ends_with("running out of beds") && !line.contains(','), "{line}");
}

#[test]
fn signs_and_symbols_stay_with_their_words() {
    for line in [
        "Shares in Smith & Sons fell 5 % to $2.50",
        "The U.S. economy shrank by -0.3%",
        "Has the mill shut?",
        "The minister called the plan \"a disgrace\"",
    ] {
        assert_eq!(gist(line), line);
    }
}

#[test]
fn a_dangling_subject_gets_the_storys_own_name() {
    let last = |text: &str| {
        let edits = json!([{ "type": "drop", "at": 0 }]);
        story(text, json!({ "edits": edits })).gist.unwrap().text
    };
    assert_eq!(last("Maria Lopez spoke on Monday. She has resigned as mayor."), "Maria Lopez has resigned as mayor");
    assert_eq!(last("Boeing had a bad year. The company is cutting 900 jobs."), "Boeing is cutting 900 jobs");
    let text = "Ben Lowe was fined on Monday. Mayor Lowe spoke about her son. She has resigned.";
    let edits = json!([{ "type": "drop", "at": 0 }, { "type": "drop", "at": 30 }]);
    assert!(!story(text, json!({ "edits": edits })).gist.unwrap().text.contains("Ben"));
    // Where there is any doubt who is meant, the story's own word stays.
    assert_eq!(last("Maria Lopez met Ada Lowe on Monday. She has resigned as mayor."), "She has resigned as mayor");
    assert_eq!(last("Maria Lopez confronted her deputy. She has resigned."), "She has resigned");
    assert_eq!(
        last("Boeing has sued a parts maker. The company is cutting 900 jobs."),
        "The company is cutting 900 jobs"
    );
}

#[test]
fn a_reporters_name_check_is_not_made_the_subject() {
    let text = "Tom Avery, one of the country's top election officials has been arrested after saying that last week's results were rigged.";
    let others = [
        "Tom Avery, the former head of the bank, Ada Lowe, has died.",
        "Tom Avery in Cairo, two ministers have resigned.",
        "Tom Avery in Cairo a former minister has been jailed.",
        "Tom Avery The health ministry says two wards have closed.",
        "Tom Avery, a man named as a spy, is to be expelled. He denies it. He has a week to leave.",
    ];
    for text in others.into_iter().chain([text]) {
        assert!(!gist(text).contains("Avery"), "{}", gist(text));
    }
    assert!(gist("Tom Avery, the coach of the national team, has resigned.").starts_with("Tom Avery"));
    assert!(gist("Tom Avery with just a minute left scored the winner.").starts_with("Tom Avery"));
}

#[test]
fn an_article_agrees_with_the_word_that_comes_to_follow_it() {
    for words in 6..=10 {
        let line = gist_within("A federal appeals court has ordered an entirely new trial today.", words);
        assert!(!line.contains("A appeals") && !line.contains("an new") && !line.contains("an trial"), "{line}");
    }
}

#[test]
fn a_source_in_the_next_sentence_is_kept() {
    let line = gist("Troops shot ten protesters. That's according to the opposition.");
    assert!(line.contains("shot") && line.contains("according to the opposition"), "{line}");
}

#[test]
fn a_condition_that_a_guessed_boundary_splits_off_is_kept() {
    let line = gist("a six year old boy would have survived had doctors given him antibiotics when he first arrived");
    assert!(line.contains("had doctors"), "{line}");
}

#[test]
fn a_greeting_in_another_language_is_no_gist() {
    let text = "Buenas tardes. El ayuntamiento de la ciudad ha cerrado esta mañana el puente viejo sobre el río después de \
                que los ingenieros encontraran grietas en dos de sus pilares.";
    assert_eq!(story(text, json!({})).gist, None);
}

#[test]
fn a_repetition_loop_never_wins() {
    for form in FORMS {
        let programme =
            summarise(&form(&format!("The quarry will close in March.{}", " Please subscribe.".repeat(30))), json!({}));
        let gists: Vec<_> =
            programme.segments.iter().filter_map(|segment| Some(segment.gist.as_ref()?.text.to_lowercase())).collect();
        assert_eq!(gists, ["the quarry will close in march"]);
        let sentences = programme.segments.iter().flat_map(|segment| &segment.sentences);
        assert!(sentences.skip(1).all(|sentence| sentence.suspect && !sentence.selected));
        assert_eq!(programme.notices[0].code, "repetition-loop");
    }
}

fn heard(text: &str, unsure: &[&str], options: serde_json::Value) -> Gist {
    let words = text.split(' ').enumerate().map(|(index, word)| TimedWord {
        text: word.into(),
        start_ms: Some(350.0 * index as f64),
        end_ms: Some(350.0 * index as f64 + 340.0),
        confidence: Some(if unsure.contains(&word) { 0.08 } else { 1.0 }),
        speaker: None,
    });
    let mut programme = gistline::summarise(&words.collect::<Vec<_>>()[..], &support::options(options)).unwrap();
    programme.segments.remove(0).gist.unwrap()
}

#[test]
fn doubt_marks_a_name_and_never_removes_a_word_that_matters() {
    let gist = heard("Police have not charged Holloway over the fire.", &["not", "Holloway"], json!({}));
    assert_eq!(gist.text, "Police have not charged Holloway over the fire");
    let doubtful: Vec<_> = gist.parts.iter().filter(|part| part.doubtful).map(|part| &part.text).collect();
    assert_eq!(doubtful, ["Holloway"]);
}

#[test]
fn the_staged_method_removes_doubtful_words() {
    let gist =
        heard("The council has closed wombat the east bridge.", &["wombat"], json!({ "gist": { "method": "staged" } }));
    assert_eq!(gist.text, "The council has closed the east bridge");
}

#[test]
fn the_staged_method_narrows_as_the_paper_says() {
    let text = include_str!("support/bulletin.txt").lines().skip(1).take(4).collect::<Vec<_>>().join(" ");
    let staged = |method| story(&text, json!({ "explain": true, "gist": { "method": method } })).gist.unwrap();
    let characters = |gist: &Gist, stage: usize| {
        let kept = gist.stages.as_ref().unwrap()[stage].pieces.iter().filter(|piece| piece.kept);
        kept.map(|piece| piece.text.replace([',', '.'], "").len() + 1).sum::<usize>()
    };
    let gist = staged("staged");
    for (stage, range) in [(2, 450..=550), (6, 240..=300), (7, 170..=200), (8, 100..=120)] {
        assert!(range.contains(&characters(&gist, stage)), "stage {stage} leaves {}", characters(&gist, stage));
    }
    assert_eq!(characters(&staged("staged-whole"), 2), characters(&gist, 1));
    assert!(
        story(&text, json!({ "gist": { "method": "staged", "words": 8 } })).gist.unwrap().text.split(' ').count() <= 8
    );
}

#[test]
fn the_lead_gist_is_the_first_words_after_the_greeting() {
    let text = "Good evening. Floods have shut every school in Marsh County.";
    assert_eq!(
        story(text, json!({ "gist": { "method": "lead", "words": 5 } })).gist.unwrap().text,
        "Floods have shut every school"
    );
}

#[test]
fn compact_cuts_along_syntax_down_to_a_bare_topic() {
    let sentence =
        "The city council, which met for six hours on Tuesday, has voted to close the east bridge until May.";
    let cut = |words| gistline::compact(sentence, Some(words)).unwrap().text;
    assert_eq!(cut(12), "The city council has voted to close the east bridge until May");
    assert!(["The city council", "The east bridge"].contains(&cut(3).as_str()), "{}", cut(3));
    assert_eq!(cut(40), sentence.trim_end_matches('.'));
    assert_eq!(gistline::compact(sentence, Some(0)).unwrap_err().code, "invalid-option");
}

#[test]
fn the_parse_is_as_a_reader_would_have_it() {
    let gist =
        story("The union says its members will not accept the new offer.", json!({ "explain": true })).gist.unwrap();
    let words = gist.stages.unwrap()[2]
        .pieces
        .iter()
        .map(|piece| format!("{} {}", piece.text, piece.label.as_ref().unwrap()))
        .collect::<Vec<_>>();
    assert_eq!(
        words.join(" | "),
        "The DT det | union NN nsubj | says VBZ root | its PRP$ poss | members NNS nsubj | will MD aux | not RB neg | \
         accept VB ccomp | the DT det | new JJ amod | offer. NN dobj"
    );
}
