//! One line of a drawn board: a row of cells, a border or a ruler.

use crate::Syntax;
use crate::fields::{self, is_digits, is_gap, whole_number};
use crate::symbols::{self, is_selector};
use bestmove_engine::Size;

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '¦')
}

/// A variation selector, a keycap or the brackets round a last move, which only adorn a character.
fn is_adornment(symbol: char) -> bool {
    is_selector(symbol) || matches!(symbol, '\u{20e3}' | '(' | ')')
}

/// The symbols in a text: numbers and words between gaps, the syntax's own, a chat's `:names:`, or else characters.
pub fn symbols<'a>(text: &'a str, syntax: &Syntax) -> Vec<&'a str> {
    let (own, mut found) =
        (syntax.symbols.as_ref().map(|own| own.words()), Vec::with_capacity(Size::MAX_SIDE));
    let is_apart = fields::split(text).nth(1).is_some();
    for mut field in fields::split(text) {
        // Digits together are a cell each, and so are `1.2....` and `-12----`.
        let is_number = || {
            !is_digits(field)
                && whole_number(field).is_some_and(|number| number.abs() < 10)
                && field.parse::<f64>().is_ok()
        };
        if is_apart
            && field.len() > 1
            && (is_number() || !is_digits(field) && symbols::number(field, syntax.symbols.as_ref()).is_some())
        {
            found.push(field);
            continue;
        }
        while let Some(first) = field.chars().next() {
            let word = own.into_iter().flatten().filter(|word| field.starts_with(word)).map(str::len).max();
            let name =
                || field.strip_prefix(':')?.find(':').filter(|&length| length > 1).map(|length| length + 2);
            let (symbol, rest) =
                field.split_at(word.filter(|&length| length > 0).or_else(name).unwrap_or(first.len_utf8()));
            found.extend((!is_adornment(first)).then_some(symbol));
            field = rest;
        }
    }
    found
}

/// Whether the line is only a rule, such as `+---+---+`. An empty cell for each column is a row, not a rule,
/// but for dashes only if `has_dashes`.
pub fn is_border(text: &str, syntax: &Syntax, has_dashes: bool) -> bool {
    let is_rule = |symbol| {
        matches!(symbol, '-' | '=' | '+' | '_' | '~' | '*' | '‾' | '¯' | '—' | '\u{2500}'..='\u{259f}')
    };
    let drawn = || text.chars().filter(|&symbol| !is_gap(symbol) && !is_bar(symbol));
    let is_cell = |symbol: char| {
        (symbol != '-' || has_dashes || syntax.symbols.is_some())
            && symbols::number(symbol.encode_utf8(&mut [0; 4]), syntax.symbols.as_ref()).is_some()
    };
    drawn().all(|symbol| is_rule(symbol) || matches!(symbol, '/' | '\\' | ':'))
        && drawn().filter(|&symbol| is_rule(symbol)).count() >= 3
        && !(drawn().count() == syntax.lists().1 && drawn().all(is_cell))
}

/// Whether the line numbers columns from 0, 1 or a, with something between them.
pub fn is_ruler(text: &str, syntax: &Syntax) -> bool {
    // As a chat spells its keycaps.
    if text.split([':', ' ']).filter(|name| !name.is_empty()).take(3).eq(["one", "two", "three"]) {
        return text.starts_with(':');
    }
    let is_between =
        |symbol| is_gap(symbol) || is_bar(symbol) || is_adornment(symbol) || "-+[]".contains(symbol);
    let mut labels = text.split(is_between).filter(|label| !label.is_empty());
    let Some(&[first @ (b'0' | b'1' | b'a' | b'A')]) = labels.next().map(str::as_bytes) else { return false };
    let is_next = |label: &str, next: u8| match first {
        b'0' | b'1' => label.parse() == Ok(next - b'0') && !label.starts_with('0'),
        _ => label.as_bytes() == [next],
    };
    let next =
        labels.try_fold(first + 1, |next, label| (is_next(label, next) && next < b'z').then_some(next + 1));
    next.is_some_and(|next| usize::from(next - first) >= syntax.lists().1.min(Size::STANDARD.columns()))
}

/// A line as a row of a board: a symbol for each cell, which is empty for a blank, and any words beside them.
pub fn row<'a>(line: &'a str, syntax: &Syntax) -> (Vec<&'a str>, &'a str) {
    let width = syntax.lists().1;
    let (drawn, caption) = split_caption(line, syntax);
    if drawn.starts_with('[') && drawn.ends_with(']') {
        let boxes = drawn[..drawn.len() - 1].split(']').map(|part| part.trim_start().trim_start_matches('['));
        return (boxes.flat_map(|inside| between_bars(inside, syntax)).collect(), caption);
    }
    if let Some(words) = unknown_words(drawn, syntax) {
        return (words, caption);
    }
    if !drawn.contains(is_bar) {
        let mut cells = symbols(drawn, syntax);
        let label = fields::split(drawn)
            .next()
            .filter(|label| label.len() <= 2 && is_digits(label))
            .map_or(0, str::len);
        // A row's number can be told only from cells that are no digits.
        if label > 0 && cells.len() == width + label && !cells[label..].iter().any(|cell| is_digits(cell)) {
            cells.drain(..label);
        }
        return (cells, caption);
    }
    let mut parts: Vec<&str> = drawn.split(is_bar).collect();
    // Outside the outer borders there is nothing, or the number of the row.
    let is_outside =
        |part: &str| part.trim().len() <= 2 && part.trim().bytes().all(|byte| byte.is_ascii_digit());
    if parts.len() != width
        || parts[0].is_empty() && parts[width - 1].is_empty()
        || width == 3 && symbols(parts[1], syntax).len() > 1
    {
        parts.pop_if(|last| is_outside(last));
        parts.drain(..usize::from(parts.first().is_some_and(|first| is_outside(first))));
        parts.retain(|part| !part.is_empty());
    }
    let cells = match parts[..] {
        [inside] => framed(inside, syntax),
        _ => parts.iter().flat_map(|part| between_bars(part, syntax)).collect(),
    };
    (cells, caption)
}

/// A row with a word for each cell, of three kinds at most.
fn unknown_words<'a>(line: &'a str, syntax: &Syntax) -> Option<Vec<&'a str>> {
    let is_word = |field: &str| field.len() > 2 && field.bytes().all(|letter| letter.is_ascii_alphabetic());
    let words: Vec<&str> =
        fields::split(line).map(|field| is_word(field).then_some(field)).collect::<Option<_>>()?;
    let kinds = (0..words.len()).filter(|&at| !words[..at].contains(&words[at]));
    (words.len() == syntax.lists().1 && kinds.count() <= 3 && words.len() > 3).then_some(words)
}

/// A caption has a word or a colon, and stands two spaces or more after the cells.
fn split_caption<'a>(line: &'a str, syntax: &Syntax) -> (&'a str, &'a str) {
    let is_word = |field: &str| {
        let is_name = field.starts_with(':') || symbols::number(field, syntax.symbols.as_ref()).is_some();
        !is_name && (field.ends_with(':') || field.chars().filter(char::is_ascii_alphabetic).count() >= 3)
    };
    let Some(word) = fields::split(line).skip(1).find(|field| is_word(field)) else { return (line, "") };
    let before = &line[..word.as_ptr().addr() - line.as_ptr().addr()];
    let end = before.rfind("  ").or_else(|| before.rfind('\t'));
    end.map_or((line, ""), |end| (line[..end].trim_end(), line[end..].trim_start()))
}

/// What stands between two borders: one cell, which is empty if it is blank or marks a threat, or several.
fn between_bars<'a>(text: &'a str, syntax: &Syntax) -> Vec<&'a str> {
    match text.trim() {
        "" | "[x]" | "[o]" | "[x o]" => vec![""],
        one if one.len() > 1
            && !is_digits(one)
            && symbols::number(one, syntax.symbols.as_ref()).is_some() =>
        {
            vec![one]
        }
        several => symbols(several, syntax),
    }
}

/// A row with outer borders alone. Its blank cells are known only by where the others stand.
fn framed<'a>(inside: &'a str, syntax: &Syntax) -> Vec<&'a str> {
    let (width, cells) = (syntax.lists().1, symbols(inside, syntax));
    let drawn: Vec<&str> = inside
        .split_inclusive(|_| true)
        .filter(|symbol| !symbol.starts_with(is_selector))
        .map(str::trim)
        .collect();
    let spacings: &[(usize, usize)] = match drawn.len() {
        _ if cells.len() >= width
            || cells.iter().any(|cell| symbols::number(cell, syntax.symbols.as_ref()) == Some(0)) =>
        {
            &[]
        }
        length if length == width => &[(0, 1)],
        length if length == 2 * width - 1 => &[(0, 2)],
        length if length == 2 * width => &[(0, 2), (1, 2)],
        length if length == 2 * width + 1 => &[(1, 2)],
        length if length == 3 * width => &[(1, 3)],
        _ => &[],
    };
    let mut spaced = spacings
        .iter()
        .map(|&(start, step)| drawn.iter().copied().skip(start).step_by(step).collect::<Vec<_>>());
    spaced.find(|spaced| spaced.iter().filter(|cell| !cell.is_empty()).eq(&cells)).unwrap_or(cells)
}
