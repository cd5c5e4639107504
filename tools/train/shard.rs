//! A file of samples, in the [`Frame`] of a line of text that ends with the version. Numbers are little-endian.
//!
//! In format 1, for the standard board, a sample is the two sides' stones (8 bytes each, the mover first), `beta` (1)
//! and seven costs (4 each). In format 2 it starts with the columns, the rows and the length of a line (1 each),
//! the stones take 16 bytes each, and there are 16 costs.

use crate::samples::Sample;
use bestmove::stored::{Frame, Refusal, check_replaceable};
use bestmove_engine::{Bitboards, Column, Position, Size, WIDTH};
use std::io;
use std::path::{Path, PathBuf};

pub struct Format {
    frame: Frame,
    extension: &'static str,
    size_bytes: usize,
    stones_bytes: usize,
    costs: usize,
}

const fn frame(version: &'static [u8]) -> Frame {
    Frame { magic: b"bestmove training samples, format ", version, max_mib: 256 }
}

pub const STANDARD: Format =
    Format { frame: frame(b"1\n"), extension: "samples", size_bytes: 0, stones_bytes: 8, costs: WIDTH };
pub const ANY_BOARD: Format = Format {
    frame: frame(b"2\n"),
    extension: "any.samples",
    size_bytes: 3,
    stones_bytes: 16,
    costs: Column::MAX,
};

impl Format {
    pub fn path(&self, folder: &Path, seed: u64) -> PathBuf {
        folder.join(format!("{seed:03}.{}", self.extension))
    }

    pub fn write(&self, path: &Path, samples: &[Sample]) -> io::Result<()> {
        let mut body = Vec::new();
        for sample in samples {
            let Bitboards { mover, waiter } = sample.position.bitboards();
            body.extend(&sample.position.size().to_bytes()[..self.size_bytes]);
            [mover, waiter].iter().for_each(|stones| body.extend(&stones.to_le_bytes()[..self.stones_bytes]));
            body.push(sample.beta as u8);
            body.extend(sample.costs[..self.costs].iter().flat_map(|cost| cost.to_le_bytes()));
        }
        self.frame.write(path, &[&body])
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<Sample>> {
        let read = || {
            check_replaceable(path)?;
            let (body, length) =
                (self.frame.read(path)?, self.size_bytes + 2 * self.stones_bytes + 1 + 4 * self.costs);
            body.chunks(length).map(|bytes| self.decode(bytes)).collect::<Option<_>>().ok_or(Refusal::Damaged)
        };
        read().map_err(|refusal| {
            io::Error::other(format!("{path:?}: {refusal}; without it, its samples are gathered again"))
        })
    }

    fn decode(&self, mut bytes: &[u8]) -> Option<Sample> {
        let size =
            bytes.split_off(..self.size_bytes)?.try_into().map_or(Some(Size::STANDARD), Size::from_bytes)?;
        let mut number = |length| {
            Some(bytes.split_off(..length)?.iter().rfold(0, |sum, &byte| sum << 8 | u128::from(byte)))
        };
        let board = Bitboards { mover: number(self.stones_bytes)?, waiter: number(self.stones_bytes)? };
        let (beta, mut costs) = (number(1)? as i8, [0; _]);
        for cost in &mut costs[..self.costs] {
            *cost = number(4)? as i32;
        }
        Some(Sample { position: Position::from_bitboards(size, board).ok()?, beta, costs })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{Teacher, gather};

    #[test]
    fn a_released_file_opens_whole() {
        let samples = STANDARD.read("tests/released/files/000.samples".as_ref()).unwrap();
        assert_eq!((samples.len(), &samples), (132, &gather(0, 100_000, Teacher::Standard(None))));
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
