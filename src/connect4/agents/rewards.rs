//! The exact worth of an agent's reply, which may be a language model's text. `docs/training.md` has the rules.

use super::Labelled;
use crate::connect4::{Column, Score, Size};

/// What opens and what closes an answer that is set apart from the reasoning.
const MARKS: [(&str, &str); 3] = [("<answer>", "</answer>"), ("\\boxed{", "}"), ("answer:", "\n")];
const NUMBERS: [&str; 16] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen",
];
const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
/// A number after one of these is no column.
const OTHER_THINGS: [&str; 4] = ["row", "connect", "player", "turn"];

/// What a reply is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reward {
    /// The one column that it names, even if that is full.
    pub column: Option<Column>,
    /// The move's score, if it is legal.
    pub score: Option<Score>,
    /// Whether no move scores higher.
    pub best: bool,
    /// Whether it keeps the win, the draw or the loss.
    pub good: bool,
}

impl Labelled {
    /// The worth of a reply such as `4` or `I play column 4`.
    pub fn reward(&self, reply: &str) -> Reward {
        let column = column_in(reply, self.game().position.size());
        let [best, good] =
            [self.best(), self.good()].map(|set| column.is_some_and(|column| set.contains(column)));
        Reward { column, score: column.and_then(|column| self.score_of(column)), best, good }
    }
}

/// The column that a text names, unless it names none, several, or one that the board lacks.
pub fn column_in(text: &str, size: Size) -> Option<Column> {
    let text = text.to_lowercase();
    let text = text.rsplit("</think>").next()?.split("<think>").next()?;
    let marked = MARKS.iter().flat_map(|(opening, closing)| {
        text.split(opening)
            .skip(1)
            .filter_map(move |rest| rest.trim_start_matches([' ', '*', '\r', '\n']).split(closing).next())
    });
    let mut parts: Vec<_> = marked.collect();
    parts.extend(parts.is_empty().then_some(text));
    let mut numbers = parts.into_iter().flat_map(mentions);
    let first = numbers.next()?;
    size.column(first).filter(|_| numbers.all(|other| other == first))
}

/// The numbers of the columns that a text may mean, with 0 for what no board has, such as -1.
fn mentions(text: &str) -> Vec<usize> {
    let is_in_word = |symbol: char| {
        symbol.is_alphanumeric() || matches!(symbol, '-' | '\u{2212}' | '.' | '\'' | '\u{2019}')
    };
    let words = text
        .split(|symbol| !is_in_word(symbol))
        .map(|word| word.trim_matches(['\'', '\u{2019}']).trim_end_matches(['.', '-']));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let (mut numbers, mut is_expected) = (Vec::new(), words.len() == 1);
    for (at, &word) in words.iter().enumerate() {
        let (before, after) = (words[..at].last().unwrap_or(&""), &words[at + 1..]);
        let is_other = OTHER_THINGS.contains(before)
            || after.starts_with(&["in", "a", "row"])
            || word.ends_with("-in-a-row")
            || OTHER_THINGS.iter().any(|thing| word.starts_with(thing));
        let number = match word.as_bytes() {
            _ if is_other && !is_expected => None,
            // As in "the column I choose".
            b"i" if !after.is_empty() => None,
            [letter @ b'a'..=b'p', row @ ..]
                if row.iter().all(u8::is_ascii_digit) && (is_expected || !row.is_empty()) =>
            {
                Some(usize::from(letter - b'a') + 1)
            }
            _ if word.contains(char::is_numeric) => Some(digits(word).unwrap_or(0)),
            _ if after.first().is_some_and(|next| is_column(next)) => place(&ORDINALS, word),
            _ => place(&NUMBERS, word).filter(|_| is_expected),
        };
        numbers.extend(number);
        // After "column d or", a letter or a word is a column too.
        is_expected = is_column(word) || word == "or" && at >= 2 && is_column(words[at - 2]);
    }
    numbers
}

fn is_column(word: &str) -> bool {
    matches!(word, "column" | "columns" | "col")
}

/// The number in `4`, `4.0`, `4th`, `col4` or `column-4`.
fn digits(word: &str) -> Option<usize> {
    let word = ["column-", "column", "col"].iter().find_map(|start| word.strip_prefix(start)).unwrap_or(word);
    [".0", "st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word).parse().ok()
}

fn place(words: &[&str], word: &str) -> Option<usize> {
    Some(words.iter().position(|&known| known == word)? + 1)
}
