//! A board or a game as a JSON list, and which lists are one position.

use super::board::Opener;
use super::layout::Layout;
use super::word::{self, Form};
use super::{drawing, game, grid};
use crate::error::{ErrorKind, ParseError};
use crate::node::Node;
use crate::parsed::{Decoded, Parsed};
use crate::{Format, Hint, Syntax, symbols};
use bestmove_engine::{Position, Size};
use std::borrow::Cow;

/// What an object says about the board in it.
#[derive(Clone, Copy, Default)]
pub struct Clues {
    /// Its observer is not to move.
    pub waits: bool,
    pub bottom_first: bool,
}

fn texts<'n>(items: &'n [Node]) -> Option<Vec<Cow<'n, str>>> {
    items.iter().map(Node::text).collect()
}

/// Whether each item is one move as it stands: a column, or a cell.
pub fn is_game(list: &Node) -> bool {
    let is_move = |text: &Cow<str>| match text.as_bytes() {
        [letter, rest @ ..] if letter.is_ascii_alphabetic() => {
            rest.len() <= 2 && rest.iter().all(u8::is_ascii_digit)
        }
        _ => text.parse().is_ok_and(|number: usize| number <= Size::MAX_SIDE),
    };
    list.items().is_some_and(|items| texts(&items).is_some_and(|texts| texts.iter().all(is_move)))
}

/// Whether it is a flat list of cells.
pub fn is_cells(list: &Node, syntax: &Syntax) -> bool {
    let is_cell = |text: &Cow<str>| symbols::number(text.trim(), syntax.symbols.as_ref()).is_some();
    list.items().is_some_and(|items| texts(&items).is_some_and(|texts| texts.iter().all(is_cell)))
}

/// The rows of a board that is a string for each. Strings of only 1 and 2 are games.
fn rows<'n>(list: &'n Node, syntax: &Syntax) -> Option<Vec<Vec<&'n str>>> {
    let Node::List(items) = list else { return None };
    let row =
        |item: &'n Node| if let Node::Text(text) = item { Some(drawing::row(text, syntax).0) } else { None };
    let rows: Vec<_> = items.iter().map(row).collect::<Option<_>>()?;
    let is_cell = |cell: &&str| *cell != "b" && symbols::number(cell, syntax.symbols.as_ref()).is_some();
    let is_row = |row: &Vec<&str>| (3..=Size::MAX_SIDE).contains(&row.len()) && row.iter().all(is_cell);
    let is_game = |row: &Vec<&str>| {
        row.iter().all(|cell| matches!(*cell, "1" | "2"))
            || row.len() == syntax.size.state_digits() && row.len() != syntax.lists().1
    };
    (rows.iter().all(is_row) && (!rows.iter().all(is_game) || grid::from_rows(&rows, syntax).is_ok()))
        .then_some(rows)
}

/// Whether a list is one board or game, if perhaps a bad one, and not a list of positions.
pub fn is_one(list: &Node, syntax: &Syntax) -> bool {
    let shape: Vec<_> = list.shape().into_iter().filter(|&length| length != 1).collect();
    let is_side = |length: usize| length <= Size::MAX_SIDE;
    match shape[..] {
        [] | [_] => {
            is_game(list)
                || is_cells(list, syntax)
                || rows(list, syntax).is_some()
                || leaves(list).is_some_and(|all| is_flat_board(without_label(&all), syntax))
        }
        _ if syntax.moves_format().is_some() => false,
        [_, length] if length == syntax.size.cells() && !is_side(length) => false,
        [high, wide]
            if (high, wide) == syntax.lists() && leaves(list).is_some_and(|all| are_words(&all, syntax)) =>
        {
            true
        }
        [_, length] => {
            is_side(length)
                && list
                    .items()
                    .is_some_and(|rows| is_cells(&rows[0], syntax) || matches!(rows[0], Node::Numbers(_)))
                || list.shape().len() > 2 && Layout::of(&shape, syntax).is_ok()
        }
        // Planes hold bits, and boards have stones of two kinds.
        [2..=3, _, _] => leaves(list).is_some_and(|all| bits(&all).is_some()),
        [_, _, depth] => (shape[1], depth) != syntax.lists() && depth <= 4,
        _ => false,
    }
}

/// Whether the items of a list are cells, if perhaps with a slip or in unknown symbols.
fn is_flat_board(cells: &[Cow<str>], syntax: &Syntax) -> bool {
    let known =
        cells.iter().filter(|cell| symbols::number(cell.trim(), syntax.symbols.as_ref()).is_some()).count();
    let is_whole = cells.len() == syntax.size.cells();
    is_whole && (cells.iter().all(|cell| cell.len() < 3) || are_words(cells, syntax))
        || 2 * known > cells.len() && (is_whole || cells.len() > 3 * syntax.size.rows())
}

/// Whether there are at most three different items, of which the first is no position.
fn are_words(cells: &[Cow<str>], syntax: &Syntax) -> bool {
    let mut kinds = cells.to_vec();
    kinds.sort_unstable();
    kinds.dedup();
    kinds.len() <= 3 && cells.first().is_some_and(|first| word::read(first, syntax, Form::Any).is_err())
}

/// A row of the UCI data set may have its label.
fn without_label<'a>(cells: &'a [Cow<'a, str>]) -> &'a [Cow<'a, str>] {
    match cells {
        [row @ .., label] if ["win", "draw", "loss"].contains(&label.as_ref()) => row,
        _ => cells,
    }
}

/// All that is no list in it, in order. `None` if it holds an object.
fn leaves<'n>(node: &'n Node) -> Option<Vec<Cow<'n, str>>> {
    match node {
        Node::Numbers(numbers) => Some(numbers.iter().map(|number| number.to_string().into()).collect()),
        Node::List(items) => Some(items.iter().map(leaves).collect::<Option<Vec<_>>>()?.concat()),
        _ => Some(vec![node.text()?]),
    }
}

/// Planes as 0 and 1, if they are that or, as an image has them, 0 and 255.
fn bits(numbers: &[Cow<str>]) -> Option<Vec<i8>> {
    let on = if numbers.iter().any(|number| number == "255") { "255" } else { "1" };
    numbers.iter().map(|number| ["0", on].iter().position(|bit| bit == number).map(|bit| bit as i8)).collect()
}

/// Checks that all lists at each depth are as long as the first.
fn check_shape(node: &Node, shape: &[usize]) -> Result<(), usize> {
    match (node, shape) {
        (Node::Numbers(numbers), [length]) if numbers.len() == *length => Ok(()),
        (Node::List(items), [length, inner @ ..]) if items.len() == *length => {
            items.iter().enumerate().try_for_each(|(at, item)| check_shape(item, inner).map_err(|_| at))
        }
        (_, []) if node.is_scalar() => Ok(()),
        _ => Err(0),
    }
}

/// Reads a list of moves.
pub fn game(list: &Node, syntax: &Syntax) -> Decoded {
    let moves = leaves(list).unwrap_or_default().join(",");
    let is_lettered =
        moves.starts_with(char::is_alphabetic) && moves.contains(char::is_numeric) || moves.is_empty();
    let format = syntax.moves_format().or(is_lettered.then_some(Format::Moves));
    let format = format.ok_or_else(|| {
        ParseError::doubt("a list of columns may count them from 1 or from 0", Hint::MoveList)
    })?;
    let parsed = game::read(&Position::empty(syntax.size), &moves, format)?;
    Ok(Parsed { basis: Default::default(), ..parsed })
}

/// Reads a board: cells or planes, in lists or in a string for each row.
pub fn board(list: &Node, syntax: &Syntax, clues: Clues) -> Decoded {
    let with_clues = |mut layout: Layout| {
        layout.manner.bottom_first |= clues.bottom_first;
        if let Opener::Observer { waits } = &mut layout.manner.opener {
            *waits = clues.waits;
        }
        layout
    };
    // A stream of flat boards takes nothing from the heap here.
    if let (Node::Numbers(numbers), None) = (list, &syntax.symbols)
        && numbers.len() == syntax.size.cells()
    {
        let mut small = [0; Size::MAX_CELLS];
        small.iter_mut().zip(numbers).for_each(|(slot, &number)| *slot = number.clamp(-2, 3) as i8);
        if let Ok(parsed) = with_clues(Layout::flat(Format::Json, syntax)).decode(&small, syntax) {
            return Ok(parsed);
        }
    }
    if let Some(rows) = rows(list, syntax) {
        return grid::from_rows(&rows, syntax).map(|parsed| Parsed { format: Format::Json, ..parsed });
    }
    let (mut shape, mut all) =
        (list.shape(), leaves(list).ok_or_else(|| ParseError::syntax("the board holds an object"))?);
    check_shape(list, &shape).map_err(|at| {
        ParseError::new(
            ErrorKind::BoardSize,
            format!("list {} of the board has another shape than its first cells have", at + 1),
        )
    })?;
    if shape.len() == 1 && without_label(&all).len() < all.len() {
        (shape[0], _) = (shape[0] - 1, all.pop());
    }
    let layout = with_clues(Layout::of(&shape, syntax)?);
    if layout.planes > 1 {
        let bad = || all.iter().position(|number| number != "0" && number != "1").unwrap_or_default();
        return layout.decode(&bits(&all).ok_or_else(|| layout.bad_cell(bad(), &all[bad()]))?, syntax);
    }
    let cells: Vec<&str> =
        all.iter().map(|cell| cell.trim().trim_end_matches(symbols::is_selector)).collect();
    if shape.len() == 1 { layout.or_uci(&cells, syntax) } else { layout }.decode_symbols(&cells, syntax)
}
