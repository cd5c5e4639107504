//! The places on a board where a side can win.

use super::{Cell, Size};

/// How far a line goes across and up with each cell.
const SLOPES: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The cells of each line, from the left or from below.
pub(super) fn all(size: Size) -> impl Iterator<Item = Vec<Cell>> {
    let starts =
        size.each_column().flat_map(move |column| (0..size.rows()).map(move |row| Cell { column, row }));
    starts.flat_map(move |start| {
        SLOPES.into_iter().filter_map(move |slope| Some(line(size, start, 0, slope)?.collect()))
    })
}

/// Those of the lines through one cell.
pub(super) fn through(size: Size, cell: Cell) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    SLOPES
        .into_iter()
        .flat_map(move |slope| (0..size.connect()).filter_map(move |place| line(size, cell, place, slope)))
}

/// The line that has `cell` in this place, if it is on the board.
fn line(
    size: Size,
    cell: Cell,
    place: usize,
    (across, up): (isize, isize),
) -> Option<impl Iterator<Item = Cell>> {
    let at = move |index: usize| {
        let steps = index as isize - place as isize;
        let column = size.column((cell.column.index() + 1).checked_add_signed(steps * across)?)?;
        Some(Cell { column, row: cell.row.checked_add_signed(steps * up).filter(|&row| row < size.rows())? })
    };
    at(0).and(at(size.connect() - 1)).map(|_| (0..size.connect()).filter_map(at))
}
