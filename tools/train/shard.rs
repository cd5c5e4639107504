//! A file of samples, in the [`Frame`] of a line of text that ends with the version. Numbers are little-endian.
//!
//! A sample is the two sides' stones (8 bytes each, the mover first), `beta` (1) and seven costs (4 each).

use crate::samples::Sample;
use bestmove::stored::{Frame, Refusal, check_replaceable};
use bestmove_engine::{Bitboards, Position, Size, WIDTH};
use std::io;
use std::path::{Path, PathBuf};

const FRAME: Frame = Frame { magic: b"bestmove training samples, format ", version: b"1\n", max_mib: 256 };
const SAMPLE_BYTES: usize = 17 + 4 * WIDTH;

pub fn path(folder: &Path, seed: u64) -> PathBuf {
    folder.join(format!("{seed:03}.samples"))
}

pub fn write(path: &Path, samples: &[Sample]) -> io::Result<()> {
    let mut body = Vec::new();
    for sample in samples {
        let Bitboards { mover, waiter } = sample.position.bitboards();
        body.extend((waiter << 64 | mover).to_le_bytes());
        body.push(sample.beta as u8);
        body.extend(sample.costs.iter().flat_map(|cost| cost.to_le_bytes()));
    }
    FRAME.write(path, &[&body])
}

pub fn read(path: &Path) -> io::Result<Vec<Sample>> {
    let read = || {
        check_replaceable(path)?;
        FRAME.read(path)?.chunks(SAMPLE_BYTES).map(decode).collect::<Option<_>>().ok_or(Refusal::Damaged)
    };
    read().map_err(|refusal| {
        io::Error::other(format!("{path:?}: {refusal}; without it, its samples are gathered again"))
    })
}

fn decode(bytes: &[u8]) -> Option<Sample> {
    let (&board, [beta, costs @ ..]) = bytes.split_first_chunk()? else { return None };
    let costs: [[u8; 4]; WIDTH] = costs.as_chunks().0.try_into().ok()?;
    let both = u128::from_le_bytes(board);
    let board = Bitboards { mover: both << 64 >> 64, waiter: both >> 64 };
    let position = Position::from_bitboards(Size::STANDARD, board).ok()?;
    Some(Sample { position, beta: beta.cast_signed(), costs: costs.map(i32::from_le_bytes) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_file_opens_whole() {
        let samples = read("tests/released/files/000.samples".as_ref()).unwrap();
        assert_eq!((samples.len(), &samples), (132, &crate::samples::gather(0, 100_000, None)));
    }

    #[test]
    fn samples_come_back_as_written_and_a_cut_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (path, samples) = (path(folder.path(), 1), crate::samples::gather(1, 100_000, None));
        assert!(!samples.is_empty());
        write(&path, &samples).unwrap();
        assert_eq!(read(&path).unwrap(), samples);

        let bytes = std::fs::read(&path).unwrap();
        std::fs::write(&path, &bytes[..bytes.len() - SAMPLE_BYTES]).unwrap();
        assert!(read(&path).unwrap_err().to_string().contains("001.samples\": it is damaged"));
    }
}
