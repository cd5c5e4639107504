//! A search saved to a file.
//!
//! Version 1 is a row of little-endian 64-bit words: the magic `BMHANOI\n`, the version, the discs, the depth,
//! the states visited, the widest level, the optimum (all ones while unknown), each state of the frontier,
//! and the FNV-1a hash of all the bytes before it.

use super::frontier::Frontier;
use super::{MAX_PROVE_DISCS, Search, state};
use crate::stored::{checksum, replace_file};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAGIC: [u8; 8] = *b"BMHANOI\n";
const VERSION: u64 = 1;
const UNKNOWN: u64 = u64::MAX;
/// Several times the widest level of the largest tower.
const MAX_BYTES: u64 = 64 << 20;

/// Why a checkpoint could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is something else.
    #[error("not a checkpoint of a Hanoi search")]
    Foreign,
    /// The file has a format of this version, which only a later release can read.
    #[error("the checkpoint has version {0}, and this release reads version {VERSION}")]
    Version(u64),
    /// The file was cut short or changed.
    #[error("the checkpoint is damaged: it was cut short or changed")]
    Damaged,
}

impl Search {
    /// Saves the search. The file is replaced in one step, so a crash leaves the earlier checkpoint whole.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let optimum = self.optimum.unwrap_or(UNKNOWN);
        let header = [VERSION, self.discs.into(), self.depth, self.states, self.widest_level, optimum];
        let mut bytes = MAGIC.to_vec();
        bytes.extend(header.iter().chain(self.frontier.states()).flat_map(|word| word.to_le_bytes()));
        bytes.extend(checksum(&bytes).to_le_bytes());
        replace_file(path, &bytes)
    }

    /// The search that [`Search::save`] wrote.
    pub fn load(path: &Path) -> Result<Self, CheckpointError> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        let (words, rest) = bytes.strip_prefix(&MAGIC).ok_or(CheckpointError::Foreign)?.as_chunks();
        let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
        match words[..] {
            [version, ..] if version != VERSION => Err(CheckpointError::Version(version)),
            [_, discs, depth, states, widest_level, optimum, ref level @ .., sum]
                if rest.is_empty()
                    && sum == checksum(&bytes[..bytes.len() - 8])
                    && discs <= MAX_PROVE_DISCS.into() =>
            {
                let discs = discs as u32;
                let tower = state::tower(discs);
                if !level.iter().all(|&state| state::is_valid(state, tower)) {
                    return Err(CheckpointError::Damaged);
                }
                let optimum = (optimum != UNKNOWN).then_some(optimum);
                let frontier = Frontier::new(tower, level.to_vec());
                Ok(Self { discs, depth, states, widest_level, optimum, frontier })
            }
            _ => Err(CheckpointError::Damaged),
        }
    }
}
