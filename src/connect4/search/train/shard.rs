//! A file of samples: [`HEADER`], the samples, and the checksum of both. Numbers are little-endian.
//!
//! A sample is the two sides' stones (8 bytes each, the mover first), `beta` (1) and seven costs (4 each).

use super::samples::Sample;
use crate::connect4::{Position, WIDTH};
use crate::stored::{checksum, replace_file};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const HEADER: &[u8] = b"bestmove training samples, format 1\n";
const SAMPLE_BYTES: usize = 17 + 4 * WIDTH;

pub(super) fn path(folder: &Path, seed: u64) -> PathBuf {
    folder.join(format!("{seed:03}.samples"))
}

pub(super) fn write(folder: &Path, seed: u64, samples: &[Sample]) -> io::Result<()> {
    let mut bytes = HEADER.to_vec();
    for sample in samples {
        bytes.extend(sample.position.mover.to_le_bytes());
        bytes.extend(sample.position.waiter.to_le_bytes());
        bytes.push(sample.beta as u8);
        bytes.extend(sample.costs.iter().flat_map(|cost| cost.to_le_bytes()));
    }
    bytes.extend(checksum(&bytes).to_le_bytes());
    replace_file(&path(folder, seed), &bytes)
}

pub(super) fn read(folder: &Path, seed: u64) -> io::Result<Vec<Sample>> {
    let path = path(folder, seed);
    let bytes = std::fs::read(&path)?;
    let whole = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == u64::from_le_bytes(**sum));
    let Some(samples) = whole.and_then(|(body, _)| body.strip_prefix(HEADER)) else {
        let message = format!("{} is damaged or has another format: delete it", path.display());
        return Err(io::Error::new(ErrorKind::InvalidData, message));
    };
    Ok(samples.as_chunks().0.iter().map(decode).collect())
}

fn decode(bytes: &[u8; SAMPLE_BYTES]) -> Sample {
    let (words, costs) = (bytes.as_chunks::<8>().0, bytes[17..].as_chunks::<4>().0);
    Sample {
        position: Position { mover: u64::from_le_bytes(words[0]), waiter: u64::from_le_bytes(words[1]) },
        beta: bytes[16] as i8,
        costs: std::array::from_fn(|column| i32::from_le_bytes(costs[column])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_come_back_as_written_and_a_cut_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let samples = super::super::samples::gather(1, 100_000, None);
        assert!(!samples.is_empty());
        write(folder.path(), 1, &samples).unwrap();
        assert_eq!(read(folder.path(), 1).unwrap(), samples);

        let bytes = std::fs::read(path(folder.path(), 1)).unwrap();
        std::fs::write(path(folder.path(), 1), &bytes[..bytes.len() - SAMPLE_BYTES]).unwrap();
        assert!(read(folder.path(), 1).unwrap_err().to_string().contains("001.samples is damaged"));
    }
}
