//! Google's sentence compressions (Filippova and Altun, 2013).

use serde::Deserialize;

/// A sentence, and what is left of it.
#[derive(Deserialize)]
pub struct Cased {
    pub text: String,
    pub cut: String,
}

/// Tokens in lower case, with `#` for digits and `<unk>` for rare words, and a `1` in `keep` for each that stays.
#[derive(Deserialize)]
pub struct Lowercased {
    words: String,
    keep: String,
}

impl From<Lowercased> for Cased {
    fn from(Lowercased { words, keep }: Lowercased) -> Self {
        let (mut text, mut cut, mut is_kept) = (String::new(), String::new(), false);
        for (token, flag) in words.split(' ').zip(keep.chars()).filter(|(token, _)| !["``", "''", "`"].contains(token))
        {
            let token = token.replace('#', "5").replace("<unk>", "zorvan").replace("-lrb-", "(").replace("-rrb-", ")");
            let touches = token.starts_with(['\'', ',', '.', ':', ';', ')', '%', '?', '!'])
                || token == "n't"
                || text.ends_with(['(', '$']);
            let space = if touches { "" } else { " " };
            is_kept = if touches && !text.ends_with(['(', '$']) { is_kept } else { flag == '1' };
            text.extend([space, &token]);
            if is_kept {
                cut.extend([space, &token]);
            }
        }
        Self { text, cut }
    }
}
