//! A whole programme as a running order, and the user's power to overrule it.

mod support;

use gistline::{EntityKind, Kind, Programme, Segment, Style};
use serde_json::{Value, json};
use support::{FORMS, extracts, story, summarise};

/// An invented bulletin, on one line so that nothing but its words shows where its stories open.
fn bulletin() -> String {
    include_str!("support/bulletin.txt").trim().replace('\n', " ")
}

fn stories(programme: &Programme) -> Vec<&Segment> {
    programme.segments.iter().filter(|segment| segment.kind == Kind::Story).collect()
}

fn outline(programme: &Programme) -> Vec<String> {
    let opening = |segment: &Segment| support::words(&segment.sentences[0].text)[..2].join(" ");
    programme.segments.iter().map(|segment| format!("{:?}: {}", segment.kind, opening(segment))).collect()
}

fn at(phrase: &str) -> usize {
    bulletin().find(phrase).unwrap()
}

fn edited(edits: Value) -> Programme {
    summarise(&bulletin(), json!({ "edits": edits }))
}

#[test]
fn stories_and_filler_are_found_in_every_form() {
    for form in FORMS {
        let expected = [
            "Link: good morning",
            "Story: a cargo",
            "Story: the bank",
            "Story: teachers in",
            "Story: scientists in",
            "Link: that all",
        ];
        assert_eq!(outline(&summarise(&form(&bulletin()), json!({}))), expected);
    }
}

#[test]
fn only_stories_have_a_gist_extracts_and_a_style() {
    let programme = summarise(&bulletin(), json!({}));
    for segment in &programme.segments {
        let is_story = segment.kind == Kind::Story;
        assert_eq!([segment.gist.is_some(), !extracts(segment).is_empty(), segment.style.is_some()], [is_story; 3]);
    }
    let styles: Vec<_> = stories(&programme).iter().map(|story| story.style.unwrap()).collect();
    assert_eq!(styles, [Style::Read, Style::Read, Style::Spontaneous, Style::Read]);
}

#[test]
fn speech_always_has_a_story() {
    assert_eq!(
        outline(&summarise("Good evening. Thanks for watching, and good night.", json!({}))),
        ["Story: good evening"]
    );
}

#[test]
fn captions_in_capitals_are_split_at_their_marks() {
    let programme =
        summarise(">>> THE FERRY STRIKE IS OVER.\n>> CREWS RETURN MONDAY.\n>>> SNOW HAS SHUT THE PASS.", json!({}));
    let found: Vec<_> =
        stories(&programme).iter().map(|story| (story.sentences.len(), story.gist.clone().unwrap().text)).collect();
    assert_eq!(found, [(2, "The ferry strike is over".into()), (1, "Snow has shut the pass".into())]);
}

#[test]
fn the_name_of_a_section_opens_a_story() {
    let text = "In sport, Harra Town are out of the cup. They led twice last night, but lost on penalties. \
                And the weather: fog will be slow to clear from the valleys. The afternoon should be dry and bright.";
    assert_eq!(outline(&summarise(text, json!({}))), ["Story: in sport", "Story: and the"]);
}

#[test]
fn the_last_story_of_a_long_input_has_its_gist() {
    let subjects = ["Farmers", "Nurses", "Pilots", "Judges", "Miners", "Bakers", "Drivers"];
    let others: String =
        (0..2000).map(|day| format!("{} met for talks on day {day} of the dispute. ", subjects[day / 9 % 7])).collect();
    let programme = summarise(&format!("{others}\n>>> The harbour reopens on 4 June."), json!({}));
    assert_eq!(programme.segments.last().unwrap().gist.as_ref().unwrap().text, "The harbour reopens on 4 June");
    assert!(
        stories(&programme).iter().all(|story| story.sentences.len() <= 140),
        "a long stretch is cut into sections"
    );
}

#[test]
fn a_story_lists_its_names_in_every_form() {
    let text = "Maria Lopez has been elected mayor of Chicago. Lopez beat a former Microsoft executive. Lopez's victory surprised Chicago.";
    for form in FORMS {
        let found: Vec<_> = story(&form(text), json!({}))
            .entities
            .into_iter()
            .map(|name| (name.text, name.kind, name.mentions))
            .collect();
        let expected = [
            ("Maria Lopez", EntityKind::Person, 3),
            ("Chicago", EntityKind::Place, 2),
            ("Microsoft", EntityKind::Organisation, 1),
        ];
        assert_eq!(found, expected.map(|(text, kind, mentions)| (text.to_owned(), kind, mentions)));
    }
}

#[test]
fn a_sound_bite_is_one_guests_own_words_with_their_times() {
    let text = "[00:00] HOST: Teachers have voted to strike over class sizes. What is it like in your school?\n\
        [00:08] LOPEZ: Well, I have 38 kids in my room. I can't even get to half of them.\n\
        [00:15] HOST: Thank you very much for talking to us on the programme this morning.";
    let segment = story(text, json!({ "edits": [{ "type": "speaker", "from": "LOPEZ", "to": "Maria Lopez" }] }));
    assert_eq!(segment.speakers, ["HOST", "Maria Lopez"]);
    let [bite] = &segment.sound_bites[..] else { panic!("{:?}", segment.sound_bites) };
    assert_eq!(bite.text, "Well, I have 38 kids in my room. I can't even get to half of them.");
    assert_eq!((bite.speaker.as_deref(), bite.start_ms), (Some("Maria Lopez"), Some(8000)));
    assert!(bite.end_ms.is_some_and(|end| (9000..=15_000).contains(&end)));
}

#[test]
fn boundaries_can_be_given_moved_and_undone() {
    let (split, merge) =
        (|phrase| json!({ "type": "split", "at": at(phrase) }), |phrase| json!({ "type": "merge", "at": at(phrase) }));
    assert_eq!(
        outline(&edited(json!([merge("The Bank"), split("Its governor")])))[1..3],
        ["Story: a cargo", "Story: its governor"]
    );
    assert_eq!(edited(json!([split("The frog"), merge("The frog")])), edited(json!([])));
    assert_eq!(outline(&edited(json!([merge("A cargo")])))[..2], ["Story: good morning", "Story: the bank"]);
    let given = summarise(&bulletin(), json!({ "segment": false, "edits": [split("Teachers")] }));
    assert_eq!(outline(&given), ["Story: good morning", "Story: teachers in"]);
}

#[test]
fn kind_style_and_gist_can_be_set() {
    let programme = edited(json!([
        { "type": "kind", "at": at("tugs"), "kind": "advert" },
        { "type": "style", "at": at("inflation"), "style": "spontaneous" },
        { "type": "gist", "at": at("inflation"), "text": "Rates down" },
    ]));
    let [_, ship, rates, ..] = &programme.segments[..] else { panic!() };
    assert_eq!((ship.kind, &ship.gist, extracts(ship).len()), (Kind::Advert, &None, 0));
    let gist = rates.gist.as_ref().unwrap();
    assert_eq!((rates.style, gist.text.as_str(), gist.edited), (Some(Style::Spontaneous), "Rates down", true));
}

#[test]
fn a_pinned_sentence_leads_and_a_dropped_one_gives_nothing() {
    let programme =
        edited(json!([{ "type": "pin", "at": at("Strong winds") }, { "type": "drop", "at": at("The Bank") }]));
    let [_, ship, rates, ..] = &programme.segments[..] else { panic!() };
    assert_eq!(extracts(ship), [&ship.sentences[2].text]);
    assert_eq!((rates.sentences[0].rank, rates.sentences[0].selected), (3, false));
    assert!(rates.gist.as_ref().unwrap().parts.iter().all(|part| part.start as usize >= at("Its governor")));
}

#[test]
fn an_edit_past_the_end_is_refused() {
    let options = support::options(json!({ "edits": [{ "type": "pin", "at": 99 }] }));
    assert_eq!(gistline::summarise("The mill has shut.", &options).unwrap_err().code, "invalid-option");
}

#[test]
fn a_query_focuses_the_extracts() {
    let programme = summarise(&bulletin(), json!({ "query": "Mortgages" }));
    assert!(extracts(&programme.segments[2])[0].starts_with("Banks are expected"));
    assert!(extracts(&programme.segments[1])[0].starts_with("A cargo ship"), "a story with no match is as before");
}

#[test]
fn another_language_gets_a_notice_and_whole_sentences() {
    let text = "Die Regierung hat am Montag ein neues Gesetz zum Schutz der Wälder beschlossen, das im kommenden Frühjahr gelten soll. \
        Das Gesetz schützt alte Wälder. Die Opposition hält das Gesetz für unzureichend und kündigte eine Klage vor dem höchsten Gericht des Landes an.";
    let programme = summarise(text, json!({}));
    assert_eq!(programme.notices[0].code, "not-english");
    assert_eq!(programme.segments[0].gist.as_ref().unwrap().text, "Das Gesetz schützt alte Wälder");
    assert_eq!(summarise(text, json!({ "gist": { "words": 4 } })).segments[0].gist, None);
    assert!(summarise("Zelensky meets Scholz in Kyiv.", json!({})).notices.is_empty());
}
