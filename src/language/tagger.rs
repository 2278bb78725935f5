//! The part-of-speech tagger. It also restores letter case, and makes the first guesses that guide the parser.

use std::ops::Range;

use strum::{EnumCount, EnumString, FromRepr, IntoStaticStr};

use super::{Case, Document};
use crate::models::TAGGER;
use crate::nn::{Inputs, best};

/// A Penn Treebank tag. A contraction or a compound has the tag of its syntactic head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumString, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
#[allow(missing_docs, reason = "the treebank's own names")]
#[rustfmt::skip]
pub enum Tag {
    Nn, Nns, Nnp, Nnps, Vb, Vbp, Vbz, Vbd, Vbn, Vbg, Md, Jj, Jjr, Jjs, Rb, Rbr, Rbs, Rp, Cd, Cc, Dt, Pdt, Ex, In, To, Prp,
    #[strum(to_string = "PRP$", serialize = "WP$")]
    Possessive,
    Wdt, Wp, Wrb, Uh,
    #[default]
    Other,
}

impl Tag {
    /// Any noun, common or proper.
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Nn | Self::Nns | Self::Nnp | Self::Nnps)
    }

    /// A proper noun.
    pub fn is_proper(self) -> bool {
        matches!(self, Self::Nnp | Self::Nnps)
    }

    /// Any form of a verb, modals too.
    pub fn is_verb(self) -> bool {
        self.is_finite() || matches!(self, Self::Vb | Self::Vbn | Self::Vbg)
    }

    /// A verb with a tense.
    pub fn is_finite(self) -> bool {
        matches!(self, Self::Vbp | Self::Vbz | Self::Vbd | Self::Md)
    }
}

/// How a word depends on its head, in the ClearNLP scheme that spaCy's English models use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumString, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[allow(missing_docs, reason = "the scheme's own names")]
#[rustfmt::skip]
pub enum Relation {
    Root, Nsubj, Nsubjpass, Csubj, Expl, Aux, Auxpass, Neg, Dobj, Dative, Attr, Acomp, Oprd, Ccomp, Xcomp, Prt, Agent,
    Prep, Pobj, Pcomp, Mark, Advcl, Advmod, Npadvmod, Det, Predet, Poss, Amod, Compound, Nmod, Nummod, Quantmod, Appos,
    Acl, Relcl, Cc, Preconj, Conj, Parataxis, Intj,
    #[default]
    Dep,
}

/// The columns of the model's outputs that hold each word's tag,
pub const TAGS: Range<usize> = 0..Tag::COUNT;
/// its relation,
pub const RELATIONS: Range<usize> = TAGS.end..TAGS.end + Relation::COUNT;
/// its [`reach`],
pub const REACHES: Range<usize> = RELATIONS.end..RELATIONS.end + 12;
/// and its case: lower, title or upper.
pub const CASES: Range<usize> = REACHES.end..REACHES.end + 3;

/// The class of how far away a word's head is, and on which side.
pub fn reach(word: usize, head: usize) -> usize {
    let distance = [1, 2, 3, 5, 9].iter().filter(|&&bound| word.abs_diff(head) > bound).count();
    2 * distance + usize::from(head > word)
}

/// What the tagger says of a word.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tagged {
    /// Its part of speech.
    pub tag: Tag,
    /// The case that it would have in the middle of a well-written sentence.
    pub case: Case,
    /// Its likeliest relation.
    pub relation: Relation,
    /// Its second likeliest relation, or the likeliest again if that is all but certain.
    pub other_relation: Relation,
    /// The likeliest [`reach`] of its head.
    pub reach: u8,
    /// Whether it all but certainly has a head there.
    pub is_reach_certain: bool,
}

/// Adds the features of each word of a sentence.
pub fn describe(document: &Document, words: &[usize], inputs: &mut Inputs) {
    for (index, &word) in words.iter().enumerate() {
        let token = document.tokens[word];
        document.describe_word(word, inputs);
        inputs.sparse(2, token.shape());
        inputs.sparse(3, u32::from(token.opens) | u32::from(token.closes) << 1 | u32::from(index == 0) << 2);
        inputs.end_step();
    }
}

/// Tags the words of a sentence.
pub fn tag(document: &Document, words: &[usize]) -> Vec<Tagged> {
    /// A rival this far behind, in logits, is no rival.
    const CERTAIN: f32 = 2.5;
    let mut logits = TAGGER.predict(words.len(), |steps, inputs| describe(document, &words[steps], inputs));
    let read = |logits: &mut [f32]| {
        let relations = &mut logits[RELATIONS];
        let relation = best(relations);
        relations[relation] -= CERTAIN;
        let other_relation = best(relations);
        let (reaches, reach) = (&logits[REACHES], best(&logits[REACHES]));
        let may_be_root = [relation, other_relation].contains(&(Relation::Root as usize));
        let rivals = reaches.iter().filter(|&&rival| rival > reaches[reach] - CERTAIN).count() - 1;
        Tagged {
            tag: Tag::from_repr(best(&logits[TAGS])).unwrap_or_default(),
            case: [Case::Lower, Case::Title, Case::Upper][best(&logits[CASES])],
            relation: Relation::from_repr(relation).unwrap_or_default(),
            other_relation: Relation::from_repr(other_relation).unwrap_or_default(),
            reach: reach as u8,
            is_reach_certain: rivals == 0 && !may_be_root,
        }
    };
    logits.as_slice_mut().expect("contiguous").chunks_mut(CASES.end).map(read).collect()
}
