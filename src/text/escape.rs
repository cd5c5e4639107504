//! Users' text, made safe to print on a terminal.

use std::fmt::Display;

/// The text with each character that a terminal would obey or hide spelled out, as `\n` or `\u{1b}`.
///
/// Quotes and backslashes stay as they are, so a second pass changes nothing.
pub fn escape(text: impl Display) -> String {
    const KEPT: [char; 3] = ['\\', '\'', '"'];
    let mut escaped = String::new();
    for run in text.to_string().split_inclusive(KEPT) {
        let plain = run.trim_end_matches(KEPT);
        escaped.extend(plain.escape_debug().chain(run[plain.len()..].chars()));
    }
    escaped
}

/// The first 40 characters of a text, through [`escape`], and `...` if it has more.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => escape(&text[..end]) + "...",
        None => escape(text),
    }
}
