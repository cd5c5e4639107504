//! A search saved to a file.
//!
//! In the [`Frame`] of `BMHANOI\n` and version 1 is a row of little-endian 64-bit words, as the version is
//! too: the discs, the depth, the states visited, the widest level, the optimum (all ones while unknown),
//! and each state of the frontier.

use super::frontier::Frontier;
use super::{MAX_PROVE_DISCS, Search, state};
use crate::stored::{Frame, Refusal, check_replaceable};
use std::io;
use std::path::Path;

const VERSION: u64 = 1;
/// The limit is several times the widest level of the largest tower.
const FRAME: Frame = Frame { magic: b"BMHANOI\n", version: &VERSION.to_le_bytes(), max_mib: 64 };
const UNKNOWN: u64 = u64::MAX;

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

impl From<Refusal> for CheckpointError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Io(error) => Self::Io(error),
            Refusal::Foreign => Self::Foreign,
            Refusal::Version(version) => Self::Version(version),
            Refusal::TooLarge | Refusal::Damaged => Self::Damaged,
        }
    }
}

impl Search {
    /// Saves the search. The file is replaced in one step, so a crash leaves the earlier checkpoint whole.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let header =
            [self.discs.into(), self.depth, self.states, self.widest_level, self.optimum.unwrap_or(UNKNOWN)];
        let (level, mut body) = (self.frontier.states(), Vec::new());
        body.try_reserve_exact(size_of_val(&header) + size_of_val(level))?;
        body.extend(header.iter().chain(level).flat_map(|word| word.to_le_bytes()));
        FRAME.write(path, &[&body])
    }

    /// The search that [`Search::save`] wrote. Anything but a regular file is refused.
    pub fn load(path: &Path) -> Result<Self, CheckpointError> {
        check_replaceable(path)?;
        let body = FRAME.read(path)?;
        let (words, []) = body.as_chunks() else { return Err(CheckpointError::Damaged) };
        let (header, level) = words.split_first_chunk().ok_or(CheckpointError::Damaged)?;
        let [discs, depth, states, widest_level, optimum] = header.map(u64::from_le_bytes);
        let discs = u32::try_from(discs)
            .ok()
            .filter(|&discs| discs <= MAX_PROVE_DISCS)
            .ok_or(CheckpointError::Damaged)?;
        let (tower, level) = (state::tower(discs), level.iter().copied().map(u64::from_le_bytes));
        if !level.clone().all(|state| state::is_valid(state, tower)) {
            return Err(CheckpointError::Damaged);
        }
        super::make_room(level.len())?;
        let (optimum, frontier) =
            ((optimum != UNKNOWN).then_some(optimum), Frontier::new(tower, level.collect()));
        Ok(Self { discs, depth, states, widest_level, optimum, frontier })
    }
}
