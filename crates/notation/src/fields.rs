//! A line as fields: gaps, quotes and comments.

/// Whether a character only stands between or around fields. No form gives a quote any meaning.
#[inline]
pub(crate) fn is_gap(character: char) -> bool {
    match character {
        ' ' | ',' | ';' | '"' | '\'' | '`' | '\u{2018}' | '\u{2019}' | '\u{201c}' | '\u{201d}' => true,
        // A zero-width space, the byte-order mark of a second file, and DOS's end of file.
        '\u{200b}' | '\u{feff}' | '\u{1a}' => true,
        _ => character.is_whitespace(),
    }
}

pub(crate) fn split(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_gap).filter(|field| !field.is_empty())
}

/// What stands before the last field, and that field.
pub(crate) fn split_last(text: &str) -> Option<(&str, &str)> {
    text.rsplit_once(is_gap).map(|(rest, last)| (rest.trim_end_matches(is_gap), last))
}

/// The line without its comment and the gaps around it.
#[inline]
pub(crate) fn content(line: &str) -> &str {
    let comment = memchr::memchr(b'#', line.as_bytes()).filter(|_| !is_missing_value(line));
    line[..comment.unwrap_or(line.len())].trim_matches(is_gap)
}

/// Whether the first field is what a spreadsheet or a data frame writes for a value that it lacks.
pub(crate) fn is_missing_value(line: &str) -> bool {
    const MARKS: [&str; 14] = [
        "#N/A", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "NaN", "N/A", "NA", "<NA>",
        "null", "None", "inf",
    ];
    split(line).next().is_some_and(|first| MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(first)))
}

#[inline]
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number, which a data frame may write as `2.0`, NumPy as `2.0e+00`, and a word processor with its own minus.
pub(crate) fn whole_number(field: &str) -> Option<i64> {
    field.parse().ok().or_else(|| {
        let is_number = field.contains(['.', '+', '\u{2212}', '\u{2013}']);
        let number: f64 = is_number.then(|| field.replace(['\u{2212}', '\u{2013}'], "-"))?.parse().ok()?;
        (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
    })
}
