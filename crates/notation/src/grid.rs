//! The form `grid`: rows of cells, on a line each or all on one.

use super::cells::{self, Alphabet, Cells, Manner};
use super::error::{self, ErrorKind, quote};
use super::layout::Layout;
use super::row::{self, Row, Sheet};
use super::scan::{MAX_LINES, Scan};
use super::symbols::{Empties, Symbols};
use super::window::Window;
use super::{Format, Hint, ParseError, Parsed, Syntax, fields, moves};
use bestmove_engine::Size;
use std::io::Read;

/// A board among the next lines of the input.
pub(super) struct Found {
    /// How many lines come before its first row.
    pub lead: usize,
    /// How many lines it takes, with borders and rulers.
    pub lines: usize,
    /// How many rows have an empty cell.
    rows: usize,
    pub parsed: Result<Parsed, ParseError>,
}

/// The board that starts at the next line, if one does. No line is consumed.
pub(super) fn find(lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Found> {
    let sheet = Sheet::of(syntax);
    if let Some(parsed) = as_written(lines, syntax) {
        return Some(Found { lead: 0, lines: sheet.height, rows: sheet.height, parsed: Ok(parsed) });
    }
    let found = find_on(sheet, lines, syntax);
    // Dashes are empty cells only if they make no sense as borders.
    let is_read = found.as_ref().is_some_and(|found| found.parsed.is_ok());
    let first_lines = 0..found.as_ref().map_or(1, |found| found.lines);
    let may_have_dashes = |text: &str| text.contains('-') || is_frame(text, sheet);
    if is_read
        || sheet.symbols.is_some()
        || !first_lines.into_iter().any(|at| lines.content(at).is_some_and(may_have_dashes))
    {
        return found;
    }
    let is_better =
        |dashed: &Found| dashed.parsed.is_ok() || dashed.rows > found.as_ref().map_or(2, |found| found.rows);
    find_on(sheet.with_dashes(true), lines, syntax).filter(is_better).or(found)
}

fn find_on(sheet: Sheet, lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Found> {
    let (size, mut lead) = (syntax.size, 0);
    while lead < 4
        && lines.content(lead).is_some_and(|text| is_frame(text, sheet))
        && !is_wide_empty_row(lines, lead, sheet)
    {
        lead += 1;
    }
    let (text, forced) = (lines.content(lead)?, syntax.format.is_some());
    // On a wide board, 10, 11 and 12 are moves.
    if !forced && size.columns() >= 10 && has_two_digit_field(text) && !text.contains(['.', '|']) {
        return None;
    }
    // Moves in the first two columns and their score, such as `1121 0`, have only the symbols of a row.
    if !forced
        && syntax.scored
        && fields::split_score(text, size).is_ok_and(|(game, _)| moves::is_run(game, size))
    {
        return None;
    }
    let top = Row::parse(text, sheet)?;
    // Digits from 1 are moves. Only such lines that make a legal, full board are not.
    let could_be_moves = !forced && top.digits && top.is_full();
    if !forced && top.digits && top.stray.is_some() || could_be_moves && !top.is_sound() {
        return None;
    }
    let wait = forced || !top.digits || top.is_sound() && !could_be_moves;
    let Scan { rows, mut end, score, .. } = Scan::gather(lines, syntax, sheet, top, lead + 1, wait);
    let same_width = rows.iter().all(|row| row.width == top.width);
    let parsed = from_rows(&rows, syntax);
    let is_board = match rows.len() {
        _ if could_be_moves => parsed.is_ok(),
        _ if forced || lead > 0 && !top.digits => true,
        2.. if top.digits && top.is_sound() && top.cells == [0; Size::MAX_SIDE] => true,
        count if top.digits => count >= 4 && same_width || count == sheet.height && top.is_sound(),
        count => count > 1 || top.stray.is_none() && !top.is_full(),
    };
    if !is_board {
        return None;
    }
    // With the format given, the reader skips what is left of a frame, so there is no need to wait for it.
    let mut has_ruler = false;
    while !forced
        && end < lead + MAX_LINES
        && let Some(text) = lines.content(end)
    {
        if !(row::is_border(text, sheet)
            || row::is_ruler(text, sheet) && !std::mem::replace(&mut has_ruler, true))
        {
            break;
        }
        end += 1;
    }
    let parsed = parsed.and_then(|parsed| match (syntax.scored, score) {
        (false, _) => Ok(parsed),
        (true, None) => Err(fields::no_score()),
        (true, Some(field)) => Ok(parsed.expecting(fields::score(&field, size)?)),
    });
    Some(Found { lead, lines: end, rows: rows.iter().filter(|row| !row.is_full()).count(), parsed })
}

/// A good board as [`write()`] spells it, if a blank line has come after it.
///
/// It has no frame to look for, and knowing that halves the cost of a stream of grids.
fn as_written(lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Parsed> {
    static SYMBOLS: Alphabet = cells::alphabet(b".xo");
    let (size, mut cells): (_, Cells) = (syntax.size, [None; _]);
    (!syntax.scored && !syntax.transpose && syntax.symbols.is_none()).then_some(())?;
    for (index, row) in cells.chunks_exact_mut(size.columns()).take(size.rows()).enumerate() {
        lines.is_at_hand(index).then_some(())?;
        let symbols = lines.content(index).filter(|text| text.len() == row.len())?;
        for (cell, symbol) in row.iter_mut().zip(symbols.bytes()) {
            *cell = SYMBOLS[usize::from(symbol)]?;
        }
    }
    (lines.is_at_hand(size.rows()) && lines.content(size.rows()) == Some("")).then_some(())?;
    Manner::new(Format::Grid, syntax).decode(&cells, syntax).ok()
}

/// One error for a board at the next line that would be legal in three symbols of its own.
pub(super) fn find_foreign(lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Found> {
    let (sheet, mut seen, mut rows) = (Sheet::of(syntax), Vec::new(), 0);
    (syntax.symbols.is_none() && matches!(syntax.format, None | Some(Format::Grid))).then_some(())?;
    for index in 0..MAX_LINES {
        let text = lines.is_at_hand(index).then(|| lines.content(index))??;
        if !is_frame(text, sheet) {
            let cells = || row::symbols(text).filter(|&symbol| !row::is_bar(symbol));
            (cells().count() == sheet.width).then_some(())?;
            for symbol in cells() {
                seen.extend((!seen.contains(&symbol)).then_some(symbol));
            }
            rows += 1;
        }
        if rows == sheet.height || seen.len() > 3 {
            break;
        }
    }
    let &[one, two, three] = &seen[..] else { return None };
    let is_foreign =
        |&symbol: &char| sheet.number(symbol).is_none() && symbol != '-' && !symbol.is_ascii_digit();
    seen.iter().any(is_foreign).then_some(())?;
    let orders = [[one, two, three], [two, one, three], [three, one, two]];
    let mut legal =
        orders.into_iter().flat_map(|[empty, a, b]| [[empty, a, b], [empty, b, a]]).filter_map(|own| {
            let syntax = Syntax { symbols: Some(Symbols(own)), ..*syntax };
            find(lines, &syntax).filter(|found| found.parsed.is_ok())
        });
    let message = format!("the grid is drawn in {}, {} and {}", quote(one), quote(two), quote(three));
    Some(Found { parsed: Err(ParseError::syntax(message).hinting(Some(Hint::Symbols))), ..legal.next()? })
}

pub(super) fn is_frame(text: &str, sheet: Sheet) -> bool {
    row::is_border(text, sheet) || row::is_ruler(text, sheet)
}

/// Whether a line of underscores is the top row of a board that is too wide, and no border.
fn is_wide_empty_row(lines: &mut Window<impl Read>, index: usize, sheet: Sheet) -> bool {
    let mut width =
        |index| lines.content(index).and_then(|text| Row::parse(text, sheet)).map(|row| row.width);
    width(index).is_some_and(|top| width(index + 1) == Some(top))
}

fn from_rows(rows: &[Row], syntax: &Syntax) -> Result<Parsed, ParseError> {
    let (height, width) = syntax.lists();
    if rows.iter().all(|row| row.width == rows[0].width) && (rows.len(), rows[0].width) != (height, width) {
        return Err(error::other_shape(syntax, rows.len(), rows[0].width));
    }
    let (mut empties, mut numbers) = (Empties::default(), [0; Size::MAX_CELLS]);
    for (number, row) in (1..).zip(rows) {
        if let Some((place, symbol)) = row.stray {
            let message = format!(
                "row {number} of the grid, cell {place}: {} is no stone and no empty cell",
                quote(symbol)
            );
            return Err(ParseError::syntax(message).hinting(Some(Hint::Symbols)));
        }
        if row.width != width {
            let message = format!("row {number} of the grid has {} cells, not {width}", row.width);
            return Err(ParseError::new(ErrorKind::BoardSize, message));
        }
        row.empties.symbols().for_each(|symbol| empties.see(symbol));
    }
    empties.check()?;
    numbers
        .chunks_exact_mut(width)
        .zip(rows)
        .for_each(|(slots, row)| slots.copy_from_slice(&row.cells[..width]));
    Layout::nested(Format::Grid, syntax).decode(&numbers, syntax)
}

/// Reads a board from a text for each row. `None` if they are no rows.
pub(super) fn from_texts<'a>(
    texts: impl Iterator<Item = &'a str>,
    syntax: &Syntax,
) -> Option<Result<Parsed, ParseError>> {
    let sheet = Sheet::of(syntax).with_dashes(true);
    let rows: Vec<Row> = texts.map(|text| Row::parse(text, sheet)).collect::<Option<_>>()?;
    (!rows.is_empty()).then(|| from_rows(&rows, syntax))
}

/// Whether the line has a `1` or a `2` for each cell, which are more moves than two columns hold.
pub(super) fn is_full_board_of_digits(text: &str, size: Size) -> bool {
    text.len() == size.cells() && text.bytes().all(|digit| matches!(digit, b'1' | b'2'))
}

/// Reads all cells from one line, with or without a `/` between rows. `None` if it is not such a line.
pub(super) fn on_one_line(text: &str, syntax: &Syntax) -> Option<Result<Parsed, ParseError>> {
    if text.contains('/') {
        return from_texts(text.split('/'), syntax);
    }
    let digits = row::from_numbers(text).filter(|_| syntax.symbols.is_none());
    let (size, text) = (syntax.size, digits.as_deref().unwrap_or(text));
    let sheet = Sheet::of(syntax).with_dashes(row::symbols(text).count() == size.cells());
    let flat: Vec<_> = row::symbols(text).map(|symbol| sheet.number(symbol)).collect::<Option<_>>()?;
    // They are no moves if they outnumber the cells of the columns that 0, 1 and 2 can spell.
    let is_no_game = flat.len() > 3 * size.rows() && (size.columns() < 10 || !has_two_digit_field(text));
    (is_no_game || flat.len() == size.cells() && !has_two_digit_field(text)).then(|| {
        if flat.len() != size.cells() {
            return Err(error::cell_count(size, flat.len()));
        }
        let mut empties = Empties::default();
        row::symbols(text)
            .zip(&flat)
            .filter(|&(_, &number)| number == 0)
            .for_each(|(symbol, _)| empties.see(symbol));
        empties.check()?;
        Layout::flat(Format::Grid, syntax).decode(&flat, syntax)
    })
}

fn has_two_digit_field(text: &str) -> bool {
    fields::split(text).any(|field| field.len() == 2 && field != "-1")
}
