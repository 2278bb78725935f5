//! The closed classes of words that bear on what a sentence asserts, as `roles.txt` lists them.

use std::str::FromStr;
use std::sync::LazyLock;

use foldhash::HashMap;
use strum::EnumString;

use crate::language::lexicon::fingerprint;
use crate::language::token::core;

/// A heading of `roles.txt`, which describes each.
#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Negation,
    Hedge,
    Source,
    Denial,
    Condition,
    Pretence,
    Recurring,
    Ambiguous,
    Restrictor,
    Amount,
    Bound,
    Aside,
}

/// The roles that a word may have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Roles(u16);

static ROLES: LazyLock<HashMap<u64, Roles>> = LazyLock::new(|| {
    let mut roles = HashMap::<u64, Roles>::default();
    let mut role = Role::Negation;
    for line in include_str!("roles.txt").lines().filter(|line| !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            role = Role::from_str(heading.trim_end_matches(']')).expect("each heading is a role");
            continue;
        }
        for word in line.split_whitespace() {
            let forms = if matches!(role, Role::Source | Role::Denial) { inflect(word) } else { vec![word.into()] };
            forms.iter().for_each(|form| roles.entry(fingerprint(form)).or_default().0 |= 1 << role as u8);
        }
    }
    roles
});

/// A verb's regular forms, and some that are no words and do no harm.
fn inflect(verb: &str) -> Vec<String> {
    let (start, last) = verb.split_at(verb.len() - 1);
    let stems =
        [verb.to_owned(), format!("{verb}{last}"), if last == "y" { format!("{start}i") } else { start.into() }];
    let endings = stems.iter().flat_map(|stem| ["es", "ed", "ing"].map(|ending| format!("{stem}{ending}")));
    endings.chain([verb.to_owned(), format!("{verb}s")]).collect()
}

impl Roles {
    /// The roles of a word as it is written. A compound such as `ex-wife` or `president-elect` has its parts' hedges.
    pub fn of(word: &str) -> Self {
        let (word, roles) = (core(word), &*ROLES);
        let listed = |word| roles.get(&fingerprint(word)).map_or(0, |roles| roles.0);
        if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Self(listed(word));
        }
        let is_negated = ["n't", "n’t", "N'T", "N’T"].iter().any(|ending| word.ends_with(ending));
        let parts = word.split('-').fold(0, |all, part| all | listed(part));
        let inherited = parts & (1 << Role::Hedge as u8 | 1 << Role::Negation as u8);
        Self(listed(word) | inherited | u16::from(is_negated) << Role::Negation as u8)
    }

    pub fn has(self, role: Role) -> bool {
        self.0 & 1 << role as u8 != 0
    }
}
