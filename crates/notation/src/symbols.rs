//! The symbols that stand for cells: the usual ones, or an input's own.

use crate::fields::{is_gap, whole_number};
use bestmove_engine::Player;
use bestmove_text::excerpt;
use std::str::FromStr;

const MOST_BYTES: usize = 31;

/// What stands for an empty cell, the first side and the second side.
///
/// It parses from three characters, as in `eRY`, or from three words or numbers with commas, as in `-1,0,1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols([([u8; MOST_BYTES], u8); 3]);

/// A text that is no [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{}\" is not three different symbols, for an empty cell, the first side and the second side: give three characters, \
     or three words or numbers of up to {MOST_BYTES} bytes with commas between them; none may hold #, |, /, a bracket, \
     a quote or a separator, and only the first may be blank",
    excerpt(.0)
)]
pub struct BadSymbols(String);

impl FromStr for Symbols {
    type Err = BadSymbols;

    fn from_str(text: &str) -> Result<Self, BadSymbols> {
        let plain = text.replace(is_selector, "");
        let parts: Vec<&str> = if plain.contains(',') {
            plain.split(',').collect()
        } else {
            plain.split_inclusive(|_| true).collect()
        };
        let own = <[&str; 3]>::try_from(parts).ok().and_then(|parts| Self::new(parts.map(str::trim)));
        own.ok_or_else(|| BadSymbols(text.to_owned()))
    }
}

impl Symbols {
    pub(crate) fn new(words: [&str; 3]) -> Option<Self> {
        let is_taken = |symbol: char| is_gap(symbol) || symbol.is_control() || "#|/[](){}".contains(symbol);
        let [empty, first, second] = words;
        let is_sound = words.iter().all(|word| word.len() <= MOST_BYTES && !word.contains(is_taken))
            && ![empty, ""].contains(&first)
            && ![empty, first, ""].contains(&second);
        is_sound.then(|| {
            Self(words.map(|word| {
                (std::array::from_fn(|at| *word.as_bytes().get(at).unwrap_or(&0)), word.len() as u8)
            }))
        })
    }

    pub(crate) fn words(&self) -> [&str; 3] {
        self.0
            .each_ref()
            .map(|(bytes, length)| str::from_utf8(&bytes[..usize::from(*length)]).unwrap_or_default())
    }

    /// The symbols as they are given.
    pub(crate) fn spelled(&self) -> String {
        let are_characters = self.words().iter().all(|word| word.chars().count() == 1);
        self.words().join(if are_characters { "" } else { "," })
    }
}

/// A variation selector, which chooses how an emoji is drawn.
pub(crate) fn is_selector(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}')
}

/// The number of the cell that a symbol stands for: 0 if it is empty, 1 for the first side, 2 or -1 for the second.
/// A blank is empty.
#[inline]
pub(crate) fn number(symbol: &str, own: Option<&Symbols>) -> Option<i8> {
    if let Some(own) = own {
        let find = |is_same: &dyn Fn(&str) -> bool| own.words().into_iter().position(is_same);
        let value = whole_number(symbol);
        let found = find(&|own| own == symbol).or_else(|| {
            find(&|own| own.eq_ignore_ascii_case(symbol) || value.is_some() && whole_number(own) == value)
        });
        return found.map(|at| at as i8).or(symbol.is_empty().then_some(0));
    }
    match symbol {
        "" | "0" | "." | "b" | "B" | "_" | "-" | "·" | "⚪" | "⚫" | "⬜" | "⬛" | "◻" | "◼" | "🔘"
        | "🟦" | "🔳" | "🔲" => Some(0),
        "1" | "x" | "X" | "r" | "R" | "🔴" | "🟥" | "❌" => Some(1),
        "2" | "o" | "O" | "y" | "Y" | "🟡" | "🟨" | "🔵" | "⭕" => Some(2),
        _ if symbol.len() < 2 => None,
        _ => {
            let word = ["empty", "red", "yellow"].iter().position(|word| word.eq_ignore_ascii_case(symbol));
            word.map(|at| at as i8)
                .or_else(|| Some(whole_number(symbol).filter(|number| (-1..=2).contains(number))? as i8))
        }
    }
}

/// The colour whose stones have this symbol.
pub(crate) fn colour(symbol: &str, own: Option<&Symbols>) -> Option<Player> {
    number(symbol, own)
        .filter(|&number| number != 0)
        .map(|number| if number == 1 { Player::Red } else { Player::Yellow })
}
