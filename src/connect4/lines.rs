//! The places on a board where a side can win.

use super::{Cell, Size};

/// The cells of each line, from the left or from below.
pub(super) fn all(size: Size) -> impl Iterator<Item = Vec<Cell>> {
    let line = move |(column, row): (usize, usize), (across, up): (usize, isize)| {
        let cell = |place: usize| {
            let row = row.checked_add_signed(place as isize * up).filter(|&row| row < size.rows())?;
            Some(Cell { column: size.column(column + place * across + 1)?, row })
        };
        (0..size.connect()).map(cell).collect::<Option<_>>()
    };
    let starts = (0..size.columns()).flat_map(move |column| (0..size.rows()).map(move |row| (column, row)));
    starts.flat_map(move |start| {
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().filter_map(move |slope| line(start, slope))
    })
}
