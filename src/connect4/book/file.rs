//! Book files: in the [`Frame`] of `BMC4BOOK` and version 1, the kind and then the book's own body.
//!
//! The version and the kind have 32 bits each. All numbers are little-endian.

use super::complete::scope::Scope;
use super::error::{BookError, MAX_MIB, VERSION};
use crate::stored::{Frame, Refusal};
use std::io;
use std::path::Path;

const FRAME: Frame = Frame { magic: b"BMC4BOOK", version: &VERSION.to_le_bytes(), max_mib: MAX_MIB };
const KIND_BYTES: usize = size_of::<u32>();

/// What the body is. A draft is laid out as its book is, and lacks positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    ContestDraft = 0,
    Contest = 1,
    CompleteDraft = 2,
    Complete = 3,
    /// As the two before, for another board or number of stones, which the body states.
    ScopedDraft = 4,
    Scoped = 5,
    /// As the standard pair, with a rim.
    RimmedDraft = 6,
    Rimmed = 7,
}

impl Kind {
    /// The kinds of a complete book, finished or not.
    pub const COMPLETE: [Self; 6] = [
        Self::CompleteDraft,
        Self::Complete,
        Self::ScopedDraft,
        Self::Scoped,
        Self::RimmedDraft,
        Self::Rimmed,
    ];

    fn of(framed: &[u8]) -> Option<Self> {
        let (number, kinds) =
            (u32::from_le_bytes(*framed.first_chunk()?), [Self::ContestDraft, Self::Contest]);
        kinds.into_iter().chain(Self::COMPLETE).find(|&kind| kind as u32 == number)
    }

    pub fn finished(scope: Scope) -> Self {
        if scope == Scope::STANDARD { Self::Complete } else { Self::Scoped }
    }

    pub fn draft(scope: Scope) -> Self {
        if scope == Scope::STANDARD { Self::CompleteDraft } else { Self::ScopedDraft }
    }

    pub fn states_scope(self) -> bool {
        matches!(self, Self::ScopedDraft | Self::Scoped)
    }
}

/// The body of a file that is known to be sound.
pub const fn body(file: &[u8]) -> &[u8] {
    FRAME.body(file).split_at(KIND_BYTES).1
}

/// The kind of such a file.
pub fn kind(file: &[u8]) -> Option<Kind> {
    Kind::of(FRAME.body(file))
}

pub fn write(path: &Path, kind: Kind, body: &[u8]) -> Result<(), BookError> {
    FRAME
        .write(path, &[&(kind as u32).to_le_bytes(), body])
        .map_err(|error| BookError::Write(path.into(), error))
}

/// The kind and the body.
pub fn read(path: &Path) -> Result<(Kind, Vec<u8>), BookError> {
    split(path, FRAME.read(path))
}

/// As [`read`], from bytes.
pub fn open(name: &Path, bytes: &[u8]) -> Result<(Kind, Vec<u8>), BookError> {
    let copy = |framed: &[u8]| {
        let mut copy = Vec::new();
        copy.try_reserve_exact(framed.len()).map_err(io::Error::from)?;
        copy.extend(framed);
        Ok(copy)
    };
    split(name, FRAME.open(bytes).and_then(copy))
}

fn split(name: &Path, framed: Result<Vec<u8>, Refusal>) -> Result<(Kind, Vec<u8>), BookError> {
    let mut framed = framed.map_err(|refusal| match refusal {
        Refusal::Io(error) => BookError::Read(name.into(), error),
        Refusal::Foreign => BookError::Foreign(name.into()),
        Refusal::Version(_) => BookError::Newer(name.into()),
        Refusal::TooLarge => BookError::TooLarge(name.into()),
        Refusal::Damaged => BookError::Damaged(name.into()),
    })?;
    let unknown = if framed.len() < KIND_BYTES { BookError::Damaged } else { BookError::Newer };
    let kind = Kind::of(&framed).ok_or_else(|| unknown(name.into()))?;
    framed.drain(..KIND_BYTES);
    Ok((kind, framed))
}
