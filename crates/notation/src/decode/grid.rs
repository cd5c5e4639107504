//! The form `grid`: a board that is drawn on several lines.

use super::board::{self, Alphabet, Cells, Manner};
use super::drawing::{self, is_border, is_ruler};
use super::layout::Layout;
use super::turn::{self, Claim};
use super::{game, link};
use crate::error::{self, ErrorKind, ParseError};
use crate::fields::{self, is_digits, is_gap};
use crate::input::{AnyInput, Line};
use crate::parsed::Decoded;
use crate::{Expected, Format, Syntax, expected, symbols};
use bestmove_engine::Position;

/// How many borders and rulers may stand together.
const MOST_FRAME: usize = 4;

/// A board at the start of the input.
pub struct Found {
    /// Where its first row starts, and where all its lines end, with borders and rulers.
    pub start: usize,
    pub end: usize,
    pub parsed: Decoded,
}

/// The board that starts on the next line, if one does. `claim` is what a caption above it states.
pub fn find(input: &mut AnyInput, syntax: &Syntax, claim: Option<Claim>) -> Option<Found> {
    if let Some(found) = as_written(input, syntax).filter(|_| claim.is_none()) {
        return Some(found);
    }
    let found = Drawing::scan(input, syntax, false).and_then(|drawing| drawing.read(input, syntax, claim));
    if syntax.symbols.is_some() || found.as_ref().is_some_and(|found| found.parsed.is_ok()) {
        return found;
    }
    // Dashes are empty cells only if they make no sense as borders.
    let dashed = Drawing::scan(input, syntax, true).filter(|drawing| drawing.rows.len() == syntax.lists().0);
    dashed
        .and_then(|drawing| drawing.read(input, syntax, claim))
        .filter(|dashed| dashed.parsed.is_ok())
        .or(found)
}

/// A good board as it is written, if a blank line has come after it. Knowing that it has no frame saves most of the time.
#[inline]
fn as_written(input: &AnyInput, syntax: &Syntax) -> Option<Found> {
    static SYMBOLS: Alphabet = board::alphabet(b".xo");
    let (size, mut cells): (_, Cells) = (syntax.size, [None; _]);
    let end = size.rows() * (size.columns() + 1);
    let (text, after) = input.rest().as_bytes().split_at_checked(end)?;
    (!syntax.scored && !syntax.transpose && syntax.symbols.is_none() && after.starts_with(b"\n"))
        .then_some(())?;
    for (row, line) in cells.chunks_exact_mut(size.columns()).zip(text.chunks_exact(size.columns() + 1)) {
        for (cell, &symbol) in row.iter_mut().zip(line.strip_suffix(b"\n")?) {
            *cell = SYMBOLS[usize::from(symbol)]?;
        }
    }
    let parsed = Manner::new(Format::Grid, syntax).decode(&cells, syntax).ok()?;
    Some(Found { start: 0, end, parsed: Ok(parsed) })
}

/// What a line is to a drawing.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Blank,
    Border,
    Ruler,
    /// Mostly cells, so many.
    Row(usize),
    /// A row of only 1 and 2, which is a game too.
    Digits,
    /// As many unknown symbols as a row has, of at most three kinds.
    Foreign,
    Other,
}

fn part(text: &str, syntax: &Syntax, has_dashes: bool) -> Part {
    let width = syntax.lists().1;
    if text.is_empty() {
        return Part::Blank;
    } else if is_border(text, syntax, has_dashes) {
        return Part::Border;
    } else if is_ruler(text, syntax) && !(width == 3 && text.starts_with('0')) {
        return Part::Ruler;
    }
    if text.starts_with("[[") || link::query(text).is_some() || is_whole_position(text, syntax) {
        return Part::Other;
    }
    let mut cells = drawing::row(text, syntax).0;
    if syntax.scored
        && cells.len() > width
        && let Some((rest, _)) = fields::split_last(text)
    {
        cells = Some(drawing::row(rest, syntax).0).filter(|cells| cells.len() == width).unwrap_or(cells);
    }
    // Outside UCI, b is a column.
    let is_known = |cell: &&&str| {
        !matches!(**cell, "b" | "B") && symbols::number(cell, syntax.symbols.as_ref()).is_some()
    };
    let (count, known) = (cells.len(), cells.iter().filter(is_known).count());
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit() || is_gap(byte.into()));
    if is_number && syntax.format.is_none() {
        // Other lines of digits are games or states, but for the empty rows of a board of another size.
        let has_moves_apart =
            fields::split(text).any(|field| field.len() > 1) && text.contains(is_gap) && !syntax.scored;
        return match cells.iter().filter(|&&cell| cell == "0").count() {
            _ if known < count || has_moves_apart => Part::Other,
            0 if count == width => Part::Digits,
            zeros if count == width || zeros == count && count > 3 => Part::Row(count),
            _ => Part::Other,
        };
    }
    if (3..=20).contains(&count) && 3 * (count - known) < count {
        return Part::Row(count);
    }
    cells.sort_unstable();
    cells.dedup();
    if count == width && cells.len() <= 3 { Part::Foreign } else { Part::Other }
}

/// Whether a line with the symbols of cells is a state, a game with numbered turns or dashes, or a row of scores.
fn is_whole_position(text: &str, syntax: &Syntax) -> bool {
    let (size, width) = (syntax.size, syntax.lists().1);
    let is_state =
        |word: &str| word.len() == size.state_digits() && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_dashed =
        text.contains('-') && (text.len() != width || text.contains(|digit| matches!(digit, '3'..='9')));
    let is_marked = is_dashed || game::turn(text).is_some() && !text.contains("..");
    let are_numbers = || fields::split(text).all(|field| is_digits(field.trim_start_matches('-')));
    let is_score =
        |field: &str| field.len() <= 3 && field.parse().is_ok_and(|number: i8| !(-1..=2).contains(&number));
    fields::split(text).next().is_some_and(|word| word.len() != width && is_state(word))
        || is_marked && game::read(&Position::empty(size), text, Format::Moves).is_ok()
        || syntax.scored
            && syntax.symbols.is_none()
            && are_numbers()
            && fields::split(text).rev().skip(1).any(is_score)
}

struct Drawing {
    rows: Vec<Line>,
    /// A caption under it.
    below: Option<Line>,
    end: usize,
}

impl Drawing {
    fn scan(input: &mut AnyInput, syntax: &Syntax, has_dashes: bool) -> Option<Self> {
        let ((height, width), is_forced) = (syntax.lists(), syntax.format.is_some());
        let look = |input: &mut AnyInput, at: usize, waits: bool| {
            let line = if waits { input.line(at) } else { input.line_at_hand(at) }
                .filter(|line| !line.is_too_long())?;
            Some((line, part(fields::content(input.text(line)), syntax, has_dashes)))
        };
        let (mut at, mut lead) = (0, 0);
        let (top, kind) = loop {
            match look(input, at, true)? {
                (line, Part::Border | Part::Ruler) if lead < MOST_FRAME => {
                    (at, lead) = (line.next(), lead + 1)
                }
                (line, kind @ (Part::Row(_) | Part::Digits | Part::Foreign)) => break (line, kind),
                _ => return None,
            }
        };
        // Only the last row of a board has a score.
        let is_scored_game =
            |(game, score)| game::is_run(game, syntax.size) && Expected::parse(score, syntax.size).is_some();
        if syntax.scored
            && !is_forced
            && fields::split_last(fields::content(input.text(top))).is_some_and(is_scored_game)
        {
            return None;
        }
        // A line that may be a whole position is answered at once, unless more has come.
        let is_number = is_digits(&fields::content(input.text(top)).replace(is_gap, ""));
        let is_sure = matches!(kind, Part::Row(count) if count == width || !is_number);
        let (mut rows, mut end, mut blanks) = (vec![top], top.next(), None);
        at = end;
        // It looks a board further, as the rows of a higher one must not be read as one of this size.
        while rows.len() < 2 * height
            && at - end <= MOST_FRAME * (top.end - top.start + 40)
            && let Some((line, next)) = look(
                input,
                at,
                is_sure && (rows.len() < height || !is_forced && at == end && rows.len() == height),
            )
        {
            let is_after_blank = input.rest()[..at].ends_with("\n\n");
            let is_row = match next {
                Part::Row(_) => true,
                Part::Digits => is_number || rows.len() != height,
                Part::Foreign => rows.len() < height && (kind == Part::Foreign || !is_number),
                // A row that was cut short.
                _ => {
                    next == Part::Other
                        && is_sure
                        && rows.len() < height
                        && is_cut_row(input.text(line), syntax)
                }
            };
            match next {
                // A blank line ends a grid, unless every row is followed by one.
                Part::Blank if rows.len() < height && !is_after_blank && blanks != Some(false) && is_sure => {
                }
                Part::Border if rows.len() != height || at == end => {}
                _ if is_row && *blanks.get_or_insert(is_after_blank) == is_after_blank => {
                    rows.push(line);
                    end = line.next();
                }
                // The row after the blank line was the first of another board.
                _ if is_row && blanks == Some(true) => {
                    rows.pop();
                    end = rows[rows.len() - 1].next();
                    break;
                }
                _ => break,
            }
            at = line.next();
        }
        if rows.len() == 2 * height || rows.len() > height && !matches!(kind, Part::Row(_)) {
            rows.truncate(height);
            end = rows[height - 1].next();
        }
        let is_whole = rows.len() == height;
        let is_board = match kind {
            _ if !is_sure && is_number && kind != Part::Digits => rows.len() > 1,
            Part::Row(_) => {
                is_forced
                    || lead > 0
                    || rows.len() > 1
                    || !is_number && !fields::content(input.text(top)).starts_with(char::is_alphanumeric)
            }
            _ => is_whole,
        };
        let (mut below, mut has_ruler) = (None, false);
        for _ in 0..MOST_FRAME * usize::from(is_board) {
            match look(input, end, false) {
                Some((line, Part::Border)) => end = line.next(),
                Some((line, Part::Ruler)) if !std::mem::replace(&mut has_ruler, true) => end = line.next(),
                Some((line, Part::Other))
                    if turn::in_caption(input.text(line), syntax.symbols.as_ref()).is_some() =>
                {
                    // If a board follows, the caption is that one's.
                    let is_last = look(input, line.next(), false)
                        .is_none_or(|(_, next)| matches!(next, Part::Blank | Part::Other));
                    (below, end) = if is_last { (Some(line), line.next()) } else { (None, end) };
                    break;
                }
                _ => break,
            }
        }
        let drawing = Self { rows, below, end };
        let is_legal = || drawing.read(input, syntax, None).is_some_and(|found| found.parsed.is_ok());
        (is_board && (kind != Part::Digits || is_legal())).then_some(drawing)
    }

    fn read(&self, input: &AnyInput, syntax: &Syntax, above: Option<Claim>) -> Option<Found> {
        let mut texts: Vec<&str> = self.rows.iter().map(|&line| fields::content(input.text(line))).collect();
        let mut score = None;
        if syntax.scored && drawing::row(texts.last()?, syntax).0.len() > syntax.lists().1 {
            let last = texts.last_mut()?;
            (*last, score) =
                fields::split_last(last).map_or((*last, None), |(row, score)| (row, Some(score)));
        }
        let (rows, captions): (Vec<_>, Vec<_>) = texts.iter().map(|text| drawing::row(text, syntax)).unzip();
        let captions = captions.into_iter().chain(self.below.map(|line| input.text(line)));
        let mut claims: Vec<_> =
            captions.filter_map(|text| turn::in_caption(text, syntax.symbols.as_ref())).collect();
        // A caption that an earlier board left unclear gives way to this board's own.
        claims.extend(above.filter(|&claim| claims.is_empty() || claim != Claim::Unclear));
        claims.dedup();
        let read = |syntax: &Syntax| from_rows(&rows, syntax);
        let parsed = match claims[..] {
            [] => read(syntax),
            [claim] => turn::obey(claim, &|| "the caption".into(), syntax, &read),
            _ => turn::obey(Claim::Unclear, &|| "the caption".into(), syntax, &read),
        };
        let parsed = parsed.and_then(|parsed| match (syntax.scored, score) {
            (false, _) => Ok(parsed),
            (true, score) => {
                Ok(parsed.expecting(Expected::read(score.ok_or_else(expected::missing)?, syntax.size)?))
            }
        });
        Some(Found { start: self.rows[0].start, end: self.end, parsed })
    }
}

fn is_cut_row(line: &str, syntax: &Syntax) -> bool {
    let cells = drawing::row(fields::content(line), syntax).0;
    cells.len() < syntax.lists().1
        && cells.iter().all(|cell| symbols::number(cell, syntax.symbols.as_ref()).is_some())
}

/// Reads a board from the symbols of each row.
pub fn from_rows(rows: &[Vec<&str>], syntax: &Syntax) -> Decoded {
    let (height, width) = syntax.lists();
    let found = rows.first().map_or(0, Vec::len);
    if let Some(at) =
        rows.iter().position(|row| row.len() != width).filter(|_| rows.iter().any(|row| row.len() != found))
    {
        let message = format!("row {} of the board has {} cells, not {width}", at + 1, rows[at].len());
        return Err(ParseError::new(ErrorKind::BoardSize, message));
    }
    if (rows.len(), found) != (height, width) {
        return Err(error::other_shape(syntax, rows.len(), found));
    }
    Layout::nested(Format::Grid, syntax).decode_symbols(&rows.concat(), syntax)
}
