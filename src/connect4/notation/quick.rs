//! Boards spelt as programs write them by the million.
//!
//! This saves the detection and the JSON parser, which take several times as long. It gives no errors:
//! whatever it does not accept goes the general way.

use super::window::Window;
use super::{Format, Parsed, Syntax, grid, json};
use crate::connect4::{CELLS, Cells, HEIGHT, Player, WIDTH};
use std::io::Read;

/// The cell that each byte stands for, if any. Comparisons would be mispredicted at every other stone.
type Alphabet = [Option<Option<Player>>; 256];

const fn alphabet(&[empty, red, yellow]: &[u8; 3]) -> Alphabet {
    let mut cells = [None; 256];
    cells[empty as usize] = Some(None);
    cells[red as usize] = Some(Some(Player::Red));
    cells[yellow as usize] = Some(Some(Player::Yellow));
    cells
}

static GRID: Alphabet = alphabet(b".xo");
static KAGGLE: Alphabet = alphabet(b"012");
static UCI: Alphabet = alphabet(b"bxo");

/// The grid on the next six lines, if a blank line has come after them. No line is consumed.
pub(super) fn grid(lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Parsed> {
    if syntax.scored || !matches!(syntax.format, None | Some(Format::Grid)) {
        return None;
    }
    let mut cells = Cells::default();
    for index in 0..HEIGHT {
        lines.is_at_hand(index).then_some(())?;
        let row: &[u8; WIDTH] = lines.content(index)?.as_bytes().try_into().ok()?;
        for (column, &symbol) in cells.iter_mut().zip(row) {
            column[HEIGHT - 1 - index] = GRID[usize::from(symbol)]?;
        }
    }
    (lines.is_at_hand(HEIGHT) && lines.content(HEIGHT) == Some("")).then_some(())?;
    grid::from_cells(cells, syntax.first).ok()
}

pub(super) fn one_line(text: &str, syntax: &Syntax) -> Option<Parsed> {
    if text.len() < 2 * CELLS - 1 || syntax.scored {
        return None;
    }
    match (text.as_bytes(), syntax.format) {
        ([b'[' | b'{', ..], None | Some(Format::Json)) => kaggle(text.as_bytes(), syntax.first),
        (_, None | Some(Format::Uci)) => uci_row(text.as_bytes(), syntax.first),
        _ => None,
    }
}

fn uci_row(text: &[u8], first: Player) -> Option<Parsed> {
    let (row, b"" | b",win" | b",draw" | b",loss") = text.split_at(2 * CELLS - 1) else { return None };
    let mut cells = Cells::default();
    for (at, field) in row.chunks(2).enumerate() {
        let (&[symbol, b','] | &[symbol]) = field else { return None };
        cells[at / HEIGHT][at % HEIGHT] = UCI[usize::from(symbol)]?;
    }
    Parsed::from_cells(cells, first, Format::Uci).ok()
}

/// A list of 42 digits, bare or in an object whose other members are Kaggle's whole numbers.
fn kaggle(mut text: &[u8], first: Player) -> Option<Parsed> {
    let (text, mut board, mut mark) = (&mut text, None, None);
    if take(text, b"{") {
        loop {
            if take(text, b"\"board\":") {
                board = Some(list(text)?);
            } else if take(text, b"\"mark\":") {
                mark = Some(number(text)?);
            } else if take(text, b"\"step\":") || take(text, b"\"remainingOverageTime\":") {
                number(text)?;
            } else {
                return None;
            }
            if take(text, b"}") {
                break;
            }
            take(text, b",").then_some(())?;
        }
    } else {
        board = list(text);
    }
    let parsed = Parsed::from_cells(board.filter(|_| text.is_empty())?, first, Format::Json).ok()?;
    mark.is_none_or(|mark| mark == json::mark(&parsed)).then_some(parsed)
}

fn list(text: &mut &[u8]) -> Option<Cells> {
    let mut flat = [None; CELLS];
    for (at, cell) in flat.iter_mut().enumerate() {
        take(text, if at == 0 { b"[" } else { b"," }).then_some(())?;
        *cell = KAGGLE[usize::from(*text.split_off_first()?)]?;
    }
    take(text, b"]").then_some(())?;
    grid::top_first(&flat).ok()
}

fn number(text: &mut &[u8]) -> Option<u8> {
    let digits = text.split_off(..text.iter().position(|byte| !byte.is_ascii_digit())?)?;
    let has_leading_zero = matches!(digits, [b'0', _, ..]);
    str::from_utf8(digits).ok()?.parse().ok().filter(|_| !has_leading_zero)
}

/// Takes this text from the front, if it is there, and a space after it.
fn take(text: &mut &[u8], expected: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(expected) else { return false };
    *text = rest.strip_prefix(b" ").unwrap_or(rest);
    true
}
