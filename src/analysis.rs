//! The pipeline, top to bottom.

use std::sync::OnceLock;

use crate::edits::{self, Item};
use crate::extract::{Brief, Query, Ranking, Reading, Standing, Stories, sound_bites};
use crate::language::Document;
use crate::language::sentences::MAX_WORDS;
use crate::offsets::Offsets;
use crate::report::Reporter;
use crate::segment::{self, Stretch};
use crate::{Error, Gist, GistOptions, Input, Kind, Options, Programme, Segment, Style, gist, read};

/// A transcript, read and annotated once, to be summarised many times.
pub struct Analysis {
    document: Document,
    offsets: Offsets,
    stretches: OnceLock<Vec<Stretch>>,
}

/// Reads and annotates a transcript in any format.
pub fn analyse<'a>(input: impl Into<Input<'a>>) -> Result<Analysis, Error> {
    let document = Document::new(read::read(input.into())?);
    Ok(Analysis { offsets: Offsets::of(&document.transcript.text), document, stretches: OnceLock::new() })
}

/// Analyses and summarises in one call.
pub fn summarise<'a>(input: impl Into<Input<'a>>, options: &Options) -> Result<Programme, Error> {
    options.check()?;
    analyse(input)?.summarise(options)
}

/// Shortens one sentence to at most `words` words (15 by default). Given several sentences, it gives their gist.
pub fn compact(sentence: &str, words: Option<usize>) -> Result<Gist, Error> {
    let options =
        Options { segment: false, gist: Some(GistOptions { words, ..Default::default() }), ..Default::default() };
    options.check()?;
    let analysis = analyse(sentence)?;
    let (document, budget) = (&analysis.document, words.unwrap_or(gist::DEFAULT_WORDS));
    let all = 0..document.tokens.len();
    let is_one_sentence =
        all.len() <= MAX_WORDS && document.sentences.iter().skip(1).all(|sentence| sentence.is_restored);
    if document.is_english && is_one_sentence {
        let draft = gist::Draft { picks: gist::auto::compact(document, all, budget), steps: Vec::new() };
        return Ok(Reporter { document, offsets: &analysis.offsets, speakers: &[] }.gist(draft));
    }
    let gist = analysis.summarise(&options)?.segments.swap_remove(0).gist;
    gist.ok_or_else(|| Error::new("not-english", "Only English can be shortened, and this does not look like English."))
}

impl Analysis {
    /// The running order under these options.
    pub fn summarise(&self, options: &Options) -> Result<Programme, Error> {
        options.check()?;
        let Self { document, offsets, stretches } = self;
        let whole = [Stretch { sentences: 0..document.sentences.len(), kind: Kind::Story }];
        let split = || segment::split(document, &segment::evidence::weigh(document));
        let found = if options.segment { &stretches.get_or_init(split)[..] } else { &whole };
        let corrected = edits::apply(document, offsets, found, &options.edits)?;
        let mut desk = Desk {
            options,
            stories: Stories::of(document),
            query: options.query.as_ref().and_then(|query| Query::new(document, query)),
            standings: &corrected.standings,
            reporter: Reporter { document, offsets, speakers: &corrected.speakers },
        };
        Ok(Programme {
            format: document.transcript.format.into(),
            notices: desk.reporter.notices(),
            text: document.transcript.text.clone(),
            segments: corrected.items.iter().map(|item| desk.summarise(item)).collect(),
            words: options.words.then(|| desk.reporter.words()),
        })
    }
}

/// What the segments of one running order share.
struct Desk<'a> {
    options: &'a Options,
    stories: Stories<'a>,
    query: Option<Query<'a>>,
    standings: &'a [Standing],
    reporter: Reporter<'a>,
}

impl Desk<'_> {
    #[inline(never)]
    fn summarise(&mut self, Item { stretch, style, gist }: &Item) -> Segment {
        let Self { options, reporter, .. } = self;
        let (sentences, count) = (stretch.sentences.clone(), stretch.sentences.len());
        if stretch.kind != Kind::Story {
            return reporter.segment(stretch, &Ranking::by_score(vec![0.0; count]), 0);
        }
        let story = self.stories.story(sentences.clone());
        let reading = Reading::of(&story);
        let style = style.unwrap_or_else(|| reading.style());
        let brief = Brief { story, reading, style, standings: &self.standings[sentences.clone()] };
        let ranking = brief.rank(options, self.query.as_ref());

        let mut segment = reporter.segment(stretch, &ranking, brief.extract_count(&ranking, options));
        segment.style = Some(style);
        segment.entities = reporter.entities(&brief.story);
        segment.gist = options.gist.and_then(|wanted| match gist {
            Some(text) => Some(Gist { text: text.to_string(), edited: true, ..Default::default() }),
            None => gist::draft(&brief, wanted, options.explain).map(|draft| reporter.gist(draft)),
        });
        if style == Style::Spontaneous {
            let bites = sound_bites::find(&brief.story, &brief.reading, brief.standings).into_iter();
            let words =
                bites.map(|bite| reporter.document.words_of(sentences.start + bite.start..sentences.start + bite.end));
            segment.sound_bites = words.map(|words| reporter.sound_bite(words)).collect();
        }
        if options.explain {
            reporter.explain(&brief.story, &mut segment.sentences);
        }
        segment
    }
}
