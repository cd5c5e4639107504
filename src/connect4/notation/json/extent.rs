//! Where a value ends, even if it is broken or is not strict JSON.

use super::super::error::{self, ErrorKind};
use super::super::window::Window;
use super::super::{MAX_BYTES, ParseError, fields};
use std::io::Read;

/// PettingZoo's observation in a wrapper needs five levels.
const MAX_DEPTH: usize = 16;

/// Takes the lines of the next value, and gives its text and the content of its last line after it. A board has `cells`.
pub(super) fn take(lines: &mut Window<impl Read>, cells: usize) -> Result<(String, String), ParseError> {
    let (mut text, mut brackets, mut size, mut after) = (String::new(), Brackets::default(), 0, None);
    while after.is_none()
        && let Some(line) = lines.raw(0).filter(|line| size == 0 || continues(&text, line, cells))
    {
        let line = if size == 0 { line.trim_start_matches(fields::is_gap) } else { line };
        let line = if line.trim_start().starts_with('#') { "" } else { line };
        let end = brackets.scan(line);
        // The end of a line counts as one byte.
        size += end.unwrap_or(line.len() + 1);
        // Past the limit, only the last line that is not blank is kept, to tell where the value ends.
        if size <= MAX_BYTES {
            text.extend([&line[..end.unwrap_or(line.len())], "\n"]);
        } else if !line.trim().is_empty() {
            line.clone_into(&mut text);
        }
        after = end.map(|end| fields::content(&line[end..]).to_owned());
        lines.consume(1);
    }
    if brackets.deepest > MAX_DEPTH {
        let message = format!("the JSON is nested too deeply: the limit is {MAX_DEPTH} levels");
        return Err(ParseError::new(ErrorKind::TooLarge, message));
    }
    if size > MAX_BYTES {
        return Err(error::too_long("JSON value"));
    }
    Ok((text, after.ok_or_else(|| ParseError::syntax("the JSON is cut short: a bracket is not closed"))?))
}

/// Whether a line carries on the open value. One that was cut short must not swallow the next position.
fn continues(value: &str, line: &str, cells: usize) -> bool {
    let text = line.trim();
    if text.is_empty() || text.starts_with([']', '}', ')', ',', '#']) {
        return true;
    }
    let (value, is_indented) = (value.trim_end(), line.starts_with([' ', '\t']));
    match text.as_bytes() {
        [b'"' | b'\'', ..] => is_indented || text.contains(':'),
        [b'{', ..] => is_indented || value.ends_with(':') && !text.contains('}'),
        [b'[', ..] => {
            let wants_list = value.trim_end_matches(',').ends_with(['[', ']', ':']);
            is_indented || wants_list && text.bytes().filter(u8::is_ascii_digit).count() < cells
        }
        [b'0'..=b'2'] | [b'0'..=b'2', b',' | b']' | b' ' | b'.', ..] => {
            is_indented || value.ends_with(['[', ',']) && (text.contains([',', ']']) || value.contains('\n'))
        }
        _ => is_indented && (value.ends_with([':', '[', ',']) || text.starts_with("dtype")),
    }
}

/// Finds where a value ends, without building it.
#[derive(Default)]
struct Brackets {
    depth: usize,
    deepest: usize,
}

impl Brackets {
    /// The place after the bracket that closes the value, if it is in this line.
    fn scan(&mut self, line: &str) -> Option<usize> {
        let mut bytes = line.bytes().enumerate();
        while let Some((at, byte)) = bytes.next() {
            match byte {
                b'[' | b'{' | b'(' => {
                    self.depth += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                b']' | b'}' | b')' if self.depth <= 1 => return Some(at + 1),
                b']' | b'}' | b')' => self.depth -= 1,
                b'"' | b'\'' => {
                    while let Some((_, inside)) = bytes.next().filter(|&(_, inside)| inside != byte) {
                        if inside == b'\\' {
                            bytes.next();
                        }
                    }
                }
                _ => {}
            }
        }
        None
    }
}
