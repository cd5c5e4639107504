//! Observations as Python prints them, rewritten as JSON.
//!
//! People paste `{'board': [...], 'mark': 1}` and NumPy's `array([[0, 1], ...], dtype=int8)`
//! or `[[0 1] ...]` more often than they call `json.dumps`.

use super::super::{ParseError, fields};
use serde_json::Value;

/// The value of a text that is JSON, or that Python has printed, or that was a quoted field of a CSV file.
pub(in super::super) fn parse(text: &str) -> Result<Value, ParseError> {
    serde_json::from_str(text)
        .or_else(|error| serde_json::from_str(&to_json(&fields::unquote(text))).map_err(|_| error))
        .map_err(|error| ParseError::syntax(format!("bad JSON: {error} of the value")))
}

/// The calls that stand around an array.
pub(super) const ARRAYS: [&str; 3] = ["array(", "np.array(", "tensor("];

/// The text with JSON's quotes, commas and words. What is not understood is left for the JSON parser to refuse.
fn to_json(text: &str) -> String {
    let (mut json, mut rest) = (String::with_capacity(2 * text.len()), text);
    let (mut after_value, mut after_comma) = (false, false);
    // For each open parenthesis, whether it is a tuple's and not a call's.
    let mut are_tuples = Vec::new();
    while let Some(first) = rest.chars().next() {
        let length = token_length(rest, first);
        let token;
        (token, rest) = rest.split_at(length);
        let (first, token) = match first {
            '(' => {
                are_tuples.push(true);
                ('[', "[")
            }
            ')' if are_tuples.pop() == Some(true) => (']', "]"),
            _ => (first, token),
        };
        match first {
            _ if is_call(token) => are_tuples.push(false),
            _ if first.is_whitespace() || first == ')' => {}
            _ if token.starts_with("dtype=") => after_comma = false,
            ',' if after_value && !after_comma => after_comma = true,
            // A value is missing before this comma, and the text ends with its brackets open.
            ',' => break,
            ':' | ']' | '}' => {
                json.push(first);
                (after_value, after_comma) = (first != ':', false);
            }
            _ => {
                if after_value {
                    json.push(',');
                }
                json.push_str(&value(token));
                (after_value, after_comma) = (!matches!(first, '[' | '{'), false);
            }
        }
    }
    json
}

fn token_length(text: &str, first: char) -> usize {
    if first == '"' || first == '\'' {
        text[1..].find(first).map_or(text.len(), |end| end + 2)
    } else {
        let in_word = |character: char| character.is_ascii_alphanumeric() || "._+-=".contains(character);
        let word = text.find(|character| !in_word(character)).unwrap_or(text.len()).max(first.len_utf8());
        word + usize::from(text.get(..=word).is_some_and(is_call))
    }
}

/// Whether a token opens a call around an array, or around a number as in `np.int8(0)`.
fn is_call(token: &str) -> bool {
    ARRAYS.contains(&token) || token.starts_with("np.") && token.ends_with('(')
}

fn value(token: &str) -> String {
    match token {
        "True" | "np.True_" => "true".to_owned(),
        "False" | "np.False_" => "false".to_owned(),
        "None" | "NaN" | "nan" | "Infinity" | "-Infinity" | "inf" | "-inf" => "null".to_owned(),
        _ if token.starts_with('\'') => token.replace('\'', "\""),
        _ => token.strip_suffix('.').unwrap_or(token).to_owned(),
    }
}
