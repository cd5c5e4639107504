//! Values as Python prints them, rewritten as JSON for serde_json.
//!
//! People paste `{'board': [...], 'mark': 1}` and NumPy's `array([[0, 1], ...], dtype=int8)`
//! or `[[0 1] ...]` more often than they call `json.dumps`.

use crate::error::{ErrorKind, ParseError};
use crate::fields::is_gap;

/// The call that opens a text, as in `array(` or `np.int8(`.
fn call(text: &str) -> Option<&str> {
    let length =
        text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte)).count();
    text.get(..=length).filter(|name| name.ends_with('(') && name.starts_with(char::is_alphabetic))
}

/// Whether a text starts as a list, an object, a tuple or an array does. `[openings]` and `[ ][x]` do not.
pub fn opens(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['[', '(']).or_else(|| Some(&text[call(text)?.len()..])) else {
        return text.starts_with('{');
    };
    let next = inside.trim_start_matches([' ', '\t']);
    let is_word = ["true", "false", "null", "True", "False", "None", "NaN", "nan"]
        .iter()
        .any(|word| next.starts_with(word));
    let is_scalar =
        is_word || next.starts_with(|first: char| first.is_ascii_digit() || "-\"'".contains(first));
    let is_boxes = inside.split_once(']').is_some_and(|(cell, rest)| {
        !cell.trim().contains(is_gap) && !cell.contains('[') && rest.trim_start_matches(' ').starts_with('[')
    });
    next.is_empty()
        || next.starts_with(['[', '{', '(', '\n'])
        || call(next).is_some()
        || text.starts_with('[') && !is_boxes && (is_scalar || next.starts_with(']'))
}

/// The first value of a text with JSON's quotes, commas and words, and how many bytes it took. `None` if it has no end.
///
/// What is not understood is left for the JSON parser to refuse.
pub fn to_json(text: &str) -> Option<(String, usize)> {
    let (mut json, mut rest) = (String::new(), text);
    let (mut after_value, mut after_comma) = (false, false);
    // For each open bracket, whether it is a call's, which JSON does not get. Only a call's first argument counts.
    let (mut open, mut skipped_from) = (Vec::new(), usize::MAX);
    while let Some(first) = rest.chars().next() {
        let (token, is_call);
        (token, rest) = rest.split_at(call(rest).map_or_else(|| token_length(rest, first), str::len));
        is_call = token.len() > 1 && token.ends_with('(') && !token.starts_with(['"', '\'']);
        let is_skipped = open.len() >= skipped_from;
        match first {
            _ if first.is_whitespace() => {}
            _ if is_call => open.push(true),
            ',' if open.last() == Some(&true) => skipped_from = skipped_from.min(open.len()),
            ')' | ']' | '}' => {
                if open.pop() == Some(false) && !is_skipped {
                    json.push(if first == ')' { ']' } else { first });
                }
                (after_value, after_comma) = (true, false);
                if open.is_empty() {
                    return Some((json, text.len() - rest.len()));
                }
                skipped_from = if open.len() < skipped_from { usize::MAX } else { skipped_from };
            }
            '(' | '[' | '{' if is_skipped => open.push(false),
            _ if is_skipped => {}
            ',' if after_value && !after_comma => after_comma = true,
            ',' | ':' => {
                json.push_str(if first == ',' { ",," } else { ":" });
                after_value = false;
            }
            _ => {
                json.extend(after_value.then_some(','));
                json.push_str(&value(token));
                (after_value, after_comma) = (!matches!(first, '(' | '[' | '{'), false);
                open.extend((!after_value).then_some(false));
            }
        }
    }
    None
}

fn token_length(text: &str, first: char) -> usize {
    if first != '"' && first != '\'' {
        let in_word = |character: char| character.is_ascii_alphanumeric() || "._+-".contains(character);
        return text.find(|character| !in_word(character)).unwrap_or(text.len()).max(first.len_utf8());
    }
    let mut is_escaped = false;
    let ends = |symbol: char| {
        symbol == '\n' || !std::mem::replace(&mut is_escaped, symbol == '\\') && symbol == first
    };
    text[1..].find(ends).map_or(text.len(), |end| end + 2)
}

fn value(token: &str) -> String {
    match token {
        "(" => "[".to_owned(),
        "True" | "np.True_" => "true".to_owned(),
        "False" | "np.False_" => "false".to_owned(),
        "None" | "NaN" | "nan" => "null".to_owned(),
        "Infinity" | "-Infinity" | "inf" | "-inf" => format!("\"{token}\""),
        _ if token.starts_with('\'') => token.replace('"', "\\\"").replace('\'', "\""),
        _ => token.strip_suffix('.').unwrap_or(token).to_owned(),
    }
}

pub fn refusal(error: &serde_json::Error) -> ParseError {
    // The one error that is ours and not serde_json's is about the depth.
    let kind = if error.is_data() { ErrorKind::TooLarge } else { ErrorKind::Syntax };
    ParseError::new(kind, format!("bad JSON: {error} of the value"))
}
