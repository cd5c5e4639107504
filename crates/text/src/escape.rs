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

/// A text as a message quotes it: 40 characters through [`escape`], backslashes doubled, and `...` for any more.
pub fn excerpt(text: impl Display) -> String {
    let text = text.to_string();
    let end = text.char_indices().nth(40).map_or(text.len(), |(end, _)| end);
    escape(text[..end].replace('\\', r"\\")) + if end < text.len() { "..." } else { "" }
}
