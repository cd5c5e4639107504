//! Tells a title or a header row from data with a slip in it.

/// Names of columns that are words, however near they come to data.
const NAMES: [&str; 7] = ["case", "data", "date", "game", "id", "idx", "tag"];

/// What the data of a format looks like.
#[derive(Clone, Copy)]
pub struct Data<'a> {
    /// The lower-case letters of each way to spell it.
    pub alphabets: &'a [&'a str],
    /// Whether a character ends a run of it.
    pub ends_run: fn(char) -> bool,
    /// Whether a line shows signs of it, whatever words stand beside them.
    pub shows_in: &'a dyn Fn(&str) -> bool,
}

impl Data<'_> {
    /// Whether a line is a title: plain text with no sign of the data, which has a word or is a mere rule.
    pub fn is_title(&self, line: &str) -> bool {
        let is_code = |character: char| character.is_ascii_control() && !"\t\x0b\x0c\x1a".contains(character);
        let is_rule = !line.is_empty() && !line.contains(char::is_alphanumeric);
        (is_rule || line.split(self.ends_run).any(|run| self.is_word(run)))
            && !line.contains(is_code)
            && !(self.shows_in)(line)
    }

    /// A word is more than one slip, and more than a quarter of its letters, away from each alphabet.
    fn is_word(&self, run: &str) -> bool {
        let letters = || run.chars().filter(|&character| is_letter(character));
        let length = letters().count();
        let is_far = |alphabet: &&str| {
            let foreign = letters().filter(|letter| !alphabet.contains(letter.to_ascii_lowercase())).count();
            foreign >= 2 && 4 * foreign > length
        };
        NAMES.iter().any(|name| name.eq_ignore_ascii_case(run))
            || length > 0 && self.alphabets.iter().all(is_far)
    }
}

/// A title in a legacy encoding arrives as replacement characters.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}
