//! A sample that is read back from its file.

mod npz;
mod rows;
mod text;

pub use rows::LoadError;

use super::files::form_of;
use super::{Labelled, Origins, TextForm};
use crate::connect4::{Ending, Size};
use bestmove_text::Decoder;
use rows::{Rows, damaged};
use std::fs::File;
use std::path::Path;

/// The lengths of a line that a file of version 1 is tried with after the usual one, as it does not state its own.
const OTHER_LENGTHS: [usize; 3] = [3, 5, 6];

/// The positions and labels of a file that [`SampleFile`](super::SampleFile) wrote. It holds about 80 bytes for each.
#[derive(Debug)]
pub struct StoredSample {
    size: Size,
    rows: Rows,
}

impl StoredSample {
    /// Reads a .csv, .jsonl or .npz file, and checks that each row is a game whose wins on the spot have their scores.
    ///
    /// If neither the file nor `connect` gives the length of a line, it is the first of 4, 3, 5 and 6 that passes.
    pub fn read(path: &Path, connect: Option<usize>) -> Result<Self, LoadError> {
        let rows = match (form_of(path)?, File::open(path)?) {
            (Some(TextForm::Csv), file) => text::csv(Decoder::new(file))?,
            (Some(TextForm::JsonLines), file) => text::json_lines(Decoder::new(file))?,
            (None, file) => npz::read(file)?,
        };
        let passes = |length| {
            let size =
                Size::new(rows.sides.0, rows.sides.1, length).map_err(|error| damaged("its board", error))?;
            (0..rows.games.len()).try_for_each(|index| check(&rows, size, index)).map(|()| size)
        };
        let size = match rows.connect.or(connect) {
            Some(length) => passes(length)?,
            None => passes(Size::STANDARD.connect()).or_else(|refusal| {
                OTHER_LENGTHS.into_iter().find_map(|length| passes(length).ok()).ok_or(refusal)
            })?,
        };
        match connect {
            Some(wanted) if wanted != size.connect() => Err(LoadError::OtherBoard(size)),
            _ => Ok(Self { size, rows }),
        }
    }

    /// Its board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its positions, each with the number of its game.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Labelled> {
        let mut origins = Origins::default();
        (0..self.rows.games.len()).map(move |index| {
            let labelled = row(&self.rows, self.size, index).expect("each row has been checked");
            labelled.with_origin(origins.number(&labelled))
        })
    }
}

fn row(rows: &Rows, size: Size, index: usize) -> Result<Labelled, String> {
    let (moves, scores) = (&rows.moves[index * size.cells()..], &rows.scores[index * size.columns()..]);
    Labelled::from_row(size, &moves[..size.cells()], scores, rows.games[index])
}

fn check(rows: &Rows, size: Size, index: usize) -> Result<(), LoadError> {
    let refuse = |cause| damaged(format_args!("position {}", index + 1), cause);
    let labelled = row(rows, size, index).map_err(refuse)?;
    let position = labelled.game().position;
    let at_once = size.win_with_stone(position.stones() + 1);
    let wrong = position.children().find(|(column, child)| {
        (labelled.score_of(*column) == at_once) != matches!(child.ending(), Some(Ending::Won(_)))
    });
    wrong.map_or(Ok(()), |(column, _)| {
        Err(refuse(format!("the score of column {column} cannot be right on {size}")))
    })
}
