//! Games as people write them: cells, numbered turns, columns between dashes, and links.

use super::error::{ErrorKind, quote};
use super::{Format, ParseError, Parsed, fields, moves};
use bestmove_engine::{Position, Size};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// A move as it is written: a column, and for a cell its row from 1 at the bottom.
struct Move<'a> {
    column: &'a str,
    row: Option<usize>,
}

/// What a line spells if each of its words is a move or the number of a turn.
#[derive(Default)]
struct Game<'a> {
    moves: Vec<Move<'a>>,
    /// Each number, and how many moves come before it.
    turns: Vec<(usize, usize)>,
    has_dashes: bool,
}

/// Reads a game that is more than columns between gaps. `None` if the text is no such game.
pub(super) fn parse(text: &str, format: Format, size: Size) -> Option<Result<Parsed, ParseError>> {
    match linked(text) {
        Some(digits) => Some(moves::parse(digits, Format::Moves, size)),
        None => parse_after(&Position::empty(size), text, format),
    }
}

/// The same from a position, where the text is no link.
pub(super) fn parse_after(
    start: &Position,
    text: &str,
    format: Format,
) -> Option<Result<Parsed, ParseError>> {
    Some(Game::of(text, start.size())?.play(start, format))
}

pub(super) fn resembles(text: &str, size: Size) -> bool {
    fields::split(text).any(|field| linked(field).is_some()) || Game::of(text, size).is_some()
}

/// Whether the text opens with the number of the first turn.
pub(super) fn is_numbered(text: &str) -> bool {
    text.starts_with('1') && turn(text).is_some_and(|(number, _)| number == 1)
}

/// Whether `line` opens with the number of the turn after those of `text`.
pub(super) fn continues(text: &str, line: &str, size: Size) -> bool {
    let last = Game::of(text, size).and_then(|game| game.turns.last().copied());
    last.zip(turn(line)).is_some_and(|((last, _), (number, _))| number == last + 1)
        && Game::of(line, size).is_some()
}

/// The value of `pos` in an address, as the solver at connect4.gamesolver.org has it.
fn linked(text: &str) -> Option<&str> {
    let (_, query) = text.trim_end_matches('>').split_once('?').filter(|_| !text.contains(fields::is_gap))?;
    query.split('&').find_map(|pair| pair.strip_prefix("pos="))
}

/// The number that opens a text, as in `3.` or `3)`, and what follows it.
fn turn(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_once(['.', ')'])?;
    let is_number = number.len() <= 3 && number.bytes().all(|digit| digit.is_ascii_digit());
    Some((number.parse().ok().filter(|_| is_number)?, rest.trim_start_matches('.')))
}

impl<'a> Game<'a> {
    fn of(text: &'a str, size: Size) -> Option<Self> {
        let mut words: Vec<&str> = fields::split(text.trim_matches(['[', ']'])).collect();
        if words.len() > 1 && words.last().is_some_and(|last| RESULTS.contains(last)) {
            words.pop();
        }
        let mut game = Self::default();
        for (index, &word) in words.iter().enumerate() {
            let word = turn(word).map_or(word, |(number, rest)| {
                game.turns.push((number, game.moves.len()));
                rest
            });
            if matches!(word, "-" | "\u{2013}") && (1..words.len() - 1).contains(&index) {
                game.has_dashes = true;
            } else if !word.is_empty() {
                game.has_dashes |= word.contains(['-', '\u{2013}']);
                word.split(['-', '\u{2013}']).try_for_each(|part| game.push(part, size))?;
            }
        }
        let has_cells = game.moves.iter().any(|played| played.row.is_some());
        // `1.5` and `1.0 2.0` are decimals.
        let are_decimals = words.len() == 1 && !has_cells || words.iter().all(|word| word.ends_with(".0"));
        let has_turns = !game.turns.is_empty() && !are_decimals;
        (!game.moves.is_empty() && (has_cells || has_turns || game.has_dashes)).then_some(game)
    }

    /// Adds a column, or one cell or more, which may be marked as good or bad.
    fn push(&mut self, word: &'a str, size: Size) -> Option<()> {
        let mut rest = word.trim_end_matches(['!', '?', '+']);
        if moves::is_single(rest, size) && rest.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            self.moves.push(Move { column: rest, row: None });
            return Some(());
        }
        loop {
            let (column, after) = rest.split_at_checked(1)?;
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            let is_column = matches!(column.as_bytes()[0] | 0x20, b'a'..=b'p');
            let row = after[..digits].parse().ok().filter(|&row| is_column && row <= Size::MAX_SIDE)?;
            self.moves.push(Move { column, row: Some(row) });
            rest = &after[digits..];
            if rest.is_empty() {
                return Some(());
            }
        }
    }

    fn play(&self, start: &Position, format: Format) -> Result<Parsed, ParseError> {
        let columns: Vec<&str> = self.moves.iter().map(|played| played.column).collect();
        let is_lettered = columns[0].starts_with(char::is_alphabetic);
        let format = if is_lettered { Format::Moves } else { format };
        let parsed = moves::play_fields(Some(start), &columns, format, start.size())?;
        self.check_turns()?;
        let mut position = *start;
        for (played, &column) in self.moves.iter().zip(parsed.moves.as_deref().unwrap_or_default()) {
            let lands = position.height(column) + 1;
            if let Some(row) = played.row.filter(|&row| row != lands) {
                let (number, letter) = (position.stones() + 1 - start.stones(), played.column);
                let written = quote(format_args!("{letter}{row}"));
                let message = format!("move {number}: the stone lands in {letter}{lands}, not in {written}");
                return Err(ParseError::new(ErrorKind::IllegalMove, message));
            }
            position = position.play(column).unwrap_or(position);
        }
        Ok(parsed)
    }

    /// The numbers count every move, or every move of the first side.
    fn check_turns(&self) -> Result<(), ParseError> {
        let fitting = |per_turn: usize| {
            self.turns.iter().take_while(|&&(number, before)| number == before / per_turn + 1).count()
        };
        match self.turns.get(fitting(1).max(fitting(2))) {
            Some((number, before)) => Err(ParseError::syntax(format!(
                "move {} is numbered {number}, so moves are missing or too many",
                before + 1
            ))),
            None => Ok(()),
        }
    }
}
