//! A file of samples, in the [`Frame`] of a line of text that ends with the version. Numbers are little-endian.
//!
//! In format 1, for the standard board, a sample is the two sides' stones (8 bytes each, the mover first), `beta` (1)
//! and seven costs (4 each). In format 2 it starts with the columns, the rows and the length of a line (1 each),
//! the stones take 16 bytes each, and there are 16 costs. Format 3 holds the guide's lessons: the stones (8 each),
//! `beta`, 1 or 0 if that is reached or not and 2 if unknown, 1 for a sibling (1 each), and the nodes (4).

use crate::lesson::Lesson;
use crate::samples::Sample;
use bestmove::stored::{Frame, Refusal, check_replaceable};
use bestmove_engine::{Bitboards, Column, Position, Size, WIDTH};
use std::io;
use std::path::{Path, PathBuf};

pub struct Format<T> {
    frame: Frame,
    extension: &'static str,
    /// The bytes of one record.
    length: usize,
    encode: fn(&T, &mut Vec<u8>),
    decode: fn(&[u8]) -> Option<T>,
}

const fn frame(version: &'static [u8]) -> Frame {
    Frame { magic: b"bestmove training samples, format ", version, max_mib: 256 }
}

pub const STANDARD: Format<Sample> = samples::<0, 8, WIDTH>(b"1\n", "samples");
pub const ANY_BOARD: Format<Sample> = samples::<3, 16, { Column::MAX }>(b"2\n", "any.samples");

/// A format with so many bytes for the size and for a side's stones, and so many costs.
const fn samples<const SIZE: usize, const STONES: usize, const COSTS: usize>(
    version: &'static [u8],
    extension: &'static str,
) -> Format<Sample> {
    Format {
        frame: frame(version),
        extension,
        length: SIZE + 2 * STONES + 1 + 4 * COSTS,
        encode: |sample, body| {
            let Bitboards { mover, waiter } = sample.position.bitboards();
            body.extend(&sample.position.size().to_bytes()[..SIZE]);
            [mover, waiter].iter().for_each(|stones| body.extend(&stones.to_le_bytes()[..STONES]));
            body.push(sample.beta as u8);
            body.extend(sample.costs[..COSTS].iter().flat_map(|cost| cost.to_le_bytes()));
        },
        decode: |mut bytes| {
            let size = bytes.split_off(..SIZE)?.try_into().map_or(Some(Size::STANDARD), Size::from_bytes)?;
            let board = Bitboards { mover: number(&mut bytes, STONES)?, waiter: number(&mut bytes, STONES)? };
            let (beta, mut costs) = (number(&mut bytes, 1)? as i8, [0; _]);
            for cost in &mut costs[..COSTS] {
                *cost = number(&mut bytes, 4)? as i32;
            }
            Some(Sample { position: Position::from_bitboards(size, board).ok()?, beta, costs })
        },
    }
}

pub const LESSONS: Format<Lesson> = Format {
    frame: frame(b"3\n"),
    extension: "guide.samples",
    length: 23,
    encode: |lesson, body| {
        [lesson.board.mover, lesson.board.waiter].iter().for_each(|stones| body.extend(stones.to_le_bytes()));
        body.extend([lesson.beta as u8, lesson.reached.map_or(2, u8::from), lesson.is_sibling.into()]);
        body.extend(lesson.nodes.to_le_bytes());
    },
    decode: |mut bytes| {
        let mut next = |length| number(&mut bytes, length);
        Some(Lesson {
            board: Bitboards { mover: next(8)? as u64, waiter: next(8)? as u64 },
            beta: next(1)? as i8,
            reached: *[Some(false), Some(true), None].get(next(1)? as usize)?,
            is_sibling: next(1)? != 0,
            nodes: next(4)? as u32,
        })
    },
};

/// Takes a number of so many bytes off the front.
fn number(bytes: &mut &[u8], length: usize) -> Option<u128> {
    Some(bytes.split_off(..length)?.iter().rfold(0, |sum, &byte| sum << 8 | u128::from(byte)))
}

impl<T> Format<T> {
    pub fn path(&self, folder: &Path, seed: u64) -> PathBuf {
        folder.join(format!("{seed:03}.{}", self.extension))
    }

    pub fn write(&self, path: &Path, records: &[T]) -> io::Result<()> {
        let mut body = Vec::new();
        records.iter().for_each(|record| (self.encode)(record, &mut body));
        self.frame.write(path, &[&body])
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<T>> {
        let read = || {
            check_replaceable(path)?;
            let body = self.frame.read(path)?;
            body.chunks(self.length).map(self.decode).collect::<Option<_>>().ok_or(Refusal::Damaged)
        };
        read().map_err(|refusal| {
            io::Error::other(format!("{path:?}: {refusal}; without it, its samples are gathered again"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::gather;
    use crate::searches::Teacher;
    use bestmove_engine::search::safe_moves;

    #[test]
    fn a_released_file_opens_whole() {
        let (released, folder) =
            (Path::new("tests/released/files/000.samples"), tempfile::tempdir().unwrap());
        let (samples, copy) = (STANDARD.read(released).unwrap(), STANDARD.path(folder.path(), 0));
        assert_eq!(samples.len(), 132);
        for sample in &samples {
            let safe = safe_moves(&sample.position);
            assert!(
                Column::ALL
                    .iter()
                    .all(|&column| safe.contains(column) == (sample.costs[column.index()] != 0))
            );
        }
        STANDARD.write(&copy, &samples).unwrap();
        assert_eq!(std::fs::read(copy).unwrap(), std::fs::read(released).unwrap());
    }

    #[test]
    fn lessons_come_back_as_written() {
        let folder = tempfile::tempdir().unwrap();
        let (path, lessons) = (LESSONS.path(folder.path(), 1), crate::lessons::gather(1, 100_000));
        assert!(lessons.iter().any(|lesson| lesson.is_sibling && lesson.nodes > 0));
        LESSONS.write(&path, &lessons).unwrap();
        assert_eq!(LESSONS.read(&path).unwrap(), lessons);
    }

    #[test]
    fn samples_come_back_as_written_and_a_cut_file_is_refused() {
        for (format, teacher) in [(STANDARD, Teacher::Standard(None)), (ANY_BOARD, Teacher::AnyBoard(None))] {
            let folder = tempfile::tempdir().unwrap();
            let (path, samples) = (format.path(folder.path(), 1), gather(1, 100_000, teacher));
            assert!(!samples.is_empty());
            format.write(&path, &samples).unwrap();
            assert_eq!(format.read(&path).unwrap(), samples);

            let bytes = std::fs::read(&path).unwrap();
            std::fs::write(&path, &bytes[..bytes.len() - 45]).unwrap();
            assert!(format.read(&path).unwrap_err().to_string().contains("samples\": it is damaged"));
        }
    }
}
