//! Programmes put together from stories of many broadcasters, so that the segmenter learns more than one's habits.

use fastrand::Rng;
use gistline::Kind;
use itertools::Itertools;

use super::broadcasts::Item;
use super::{Text, pick};

pub const GREETINGS: [&str; 16] = [
    "Good evening.",
    "Good morning, and welcome.",
    "Hello, and thanks for joining us.",
    "It's seven o'clock.",
    "Good afternoon, here is the news.",
    "This is the news at noon.",
    "Welcome to the programme.",
    "You're watching the late news.",
    "It's ten o'clock, and you're listening to City Radio.",
    "The time is half past five, and this is your local news.",
    "It's one o'clock on Tuesday, the ninth of May.",
    "This is Channel Nine News, with Helen Park.",
    "I'm David Cole, with the latest from the newsroom.",
    "Here is the eight o'clock bulletin, read by Anna Reid.",
    "Live from our studios in the capital, this is the evening report.",
    "Good evening to you, and what a day it has been.",
];
const MENU_CUES: [&str; 8] = [
    "The headlines.",
    "First, tonight's headlines.",
    "Our top stories this hour.",
    "The main news this morning.",
    "In this bulletin.",
    "On the programme today.",
    "Coming up.",
    "Here's what is making news tonight.",
];

/// What a newsreader may put before a story, or before the sport or the weather.
const LINKS: [&str; 20] = [
    "Meanwhile,",
    "Elsewhere,",
    "In other news,",
    "Also tonight,",
    "Closer to home,",
    "Overseas,",
    "Abroad,",
    "And",
    "And finally,",
    "Finally,",
    "In business,",
    "On the markets,",
    "In politics,",
    "In sport,",
    "In sports,",
    "Sport, and",
    "Football now, and",
    "To the weather, and",
    "And the weather,",
    "And the forecast,",
];
/// The most words in a later sentence of a news item in brief.
const BRIEF_WORDS: usize = 20;

/// A segment's sentences.
#[derive(Clone)]
pub struct Piece<'a> {
    pub lines: Vec<&'a str>,
    /// Its kind, if that is certain.
    pub kind: Option<Kind>,
    /// A line that tells its news, with no full stop.
    pub headline: Option<&'a str>,
}

impl<'a> From<Item<'a>> for Piece<'a> {
    fn from(item: Item<'a>) -> Self {
        let labels = item.labels;
        let headline = labels.gist.as_deref().or(labels.headline.as_deref()).or(labels.cut.as_deref());
        Self { lines: item.texts().collect(), kind: Some(labels.kind), headline }
    }
}

impl<'a> Piece<'a> {
    /// The opening of an article, as a read story of about so many words.
    pub fn written(article: &'a Text, words: usize) -> Self {
        let headline = article.headline.as_ref().or(article.highlights.first()).map(String::as_str);
        Self { lines: article.paragraphs(words), kind: Some(Kind::Story), headline }
    }

    /// An article's highlights, as a story in brief.
    pub fn highlighted(article: &'a Text) -> Option<Self> {
        let lines = article.highlights.iter().flat_map(|line| [line.trim_start_matches("NEW: "), "."]).collect_vec();
        (lines.len() > 2).then_some(Self { lines, kind: Some(Kind::Story), headline: None })
    }

    /// The story in brief: its opening or its headline, and a few of its short sentences.
    fn in_brief(&self, rng: &mut Rng) -> Self {
        let link = (rng.f32() < 0.15).then(|| *pick(rng, &LINKS));
        let (first, rest) = self.lines.split_at(self.lines.len().min(1));
        let opening = self.headline.filter(|_| rng.f32() < 0.3).map_or_else(|| first.to_vec(), |line| vec![line, "."]);
        let count = rng.usize(1..5);
        let is_wanted = |line: &&&str| (5..=BRIEF_WORDS).contains(&line.split(' ').count()) || rng.f32() < 0.15;
        let lines = link.into_iter().chain(opening).chain(rest.iter().filter(is_wanted).take(count).copied());
        Self { lines: lines.collect(), ..self.clone() }
    }
}

/// What programmes are made from.
pub struct Stock<'a> {
    /// Labelled stories, bulletins' stories, television clips, and articles' openings and highlights.
    pub told: Vec<Piece<'a>>,
    pub briefs: Vec<Piece<'a>>,
    pub clips: Vec<Piece<'a>>,
    pub written: Vec<Piece<'a>>,
    pub highlighted: Vec<Piece<'a>>,
    pub filler: Vec<Piece<'a>>,
    /// What stands before the first story of real programmes.
    pub openers: Vec<Vec<Piece<'a>>>,
}

impl<'a> Stock<'a> {
    /// Up to 15 segments, mostly of one corpus, perhaps after a greeting and headlines.
    pub fn programme(&self, rng: &mut Rng) -> Vec<Piece<'a>> {
        let corpora = [&self.told, &self.told, &self.told, &self.briefs, &self.clips, &self.written, &self.written];
        let (usual, count, is_brief) = (*pick(rng, &corpora), rng.usize(1..16), rng.f32() < 0.4);
        let piece = |_| {
            let corpus = match rng.usize(..10) {
                0 => &self.filler,
                1..3 => *pick(rng, &corpora),
                _ => usual,
            };
            let mut piece = pick(rng, if corpus.is_empty() { &self.told } else { corpus }).clone();
            // Without its closing name-check, a story must be told from the next by what they are about.
            if is_brief || rng.f32() < 0.2 {
                piece.lines.truncate(rng.usize(2..12).min(piece.lines.len().max(2) - 1));
            }
            piece
        };
        let mut pieces = (0..count).map(piece).collect_vec();
        if rng.f32() < 0.4 {
            pieces.fill_with(|| self.in_brief(rng));
        }
        let opener = match rng.usize(..5) {
            0 if !self.openers.is_empty() => pick(rng, &self.openers).clone(),
            1 if count > 2 => vec![greeting(rng), menu(&pieces, rng)],
            2 => vec![greeting(rng)],
            _ => Vec::new(),
        };
        [opener, pieces].concat()
    }

    /// A story of a few short sentences, as local bulletins have and the corpora lack.
    fn in_brief(&self, rng: &mut Rng) -> Piece<'a> {
        if rng.f32() < 0.1 && !self.highlighted.is_empty() {
            return pick(rng, &self.highlighted).clone();
        }
        let corpus = *pick(rng, &[&self.told, &self.briefs, &self.written, &self.written]);
        pick(rng, if corpus.is_empty() { &self.told } else { corpus }).in_brief(rng)
    }
}

fn greeting(rng: &mut Rng) -> Piece<'static> {
    let lines = (0..rng.usize(1..4)).map(|_| *pick(rng, &GREETINGS)).collect();
    Piece { lines, kind: Some(Kind::Link), headline: None }
}

fn menu<'a>(pieces: &[Piece<'a>], rng: &mut Rng) -> Piece<'a> {
    let headlines = pieces.iter().filter_map(|piece| piece.headline).take(rng.usize(2..5));
    let lines = [*pick(rng, &MENU_CUES)].into_iter().chain(headlines.flat_map(|line| [line, "."])).collect();
    Piece { lines, kind: Some(Kind::Menu), headline: None }
}
