//! What the stored formats share: one checksummed frame, and writing that a crash cannot leave half done.

mod lock;
mod replace;
mod spool;

pub use lock::Lock;
pub(crate) use replace::replace_with;
pub use replace::{check_replaceable, check_writable, replace_file};
pub(crate) use spool::Spool;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const CHECKSUM_BYTES: usize = size_of::<u64>();

/// The frame of a kind of file: its magic, its version, a body, and the 64-bit FNV-1a hash of all
/// the bytes before it, low byte first.
pub struct Frame {
    pub magic: &'static [u8],
    /// As it stands in the file, in at most 8 bytes.
    pub version: &'static [u8],
    /// The limit for the whole file.
    pub max_mib: usize,
}

/// Why a file does not fit its frame.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it has another format")]
    Foreign,
    /// The version that it has, as a number with its low byte first.
    #[error("it was made by a later release")]
    Version(u64),
    #[error("it is too large")]
    TooLarge,
    #[error("it is damaged: it was cut short or changed")]
    Damaged,
}

impl Frame {
    /// The body of a file.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, Refusal> {
        let (file, limit, mut bytes) = (File::open(path)?, (self.max_mib << 20) as u64 + 1, Vec::new());
        bytes.try_reserve_exact(file.metadata()?.len().min(limit) as usize).map_err(io::Error::from)?;
        file.take(limit).read_to_end(&mut bytes)?;
        let length = self.open(&bytes)?.len();
        bytes.drain(..self.header_bytes());
        bytes.truncate(length);
        Ok(bytes)
    }

    /// The body in the bytes of a file.
    pub fn open<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], Refusal> {
        let rest = file.strip_prefix(self.magic).ok_or(Refusal::Foreign)?;
        let version = rest.get(..self.version.len()).ok_or(Refusal::Damaged)?;
        if version != self.version {
            return Err(Refusal::Version(version.iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte))));
        }
        if file.len() > self.max_mib << 20 {
            return Err(Refusal::TooLarge);
        }
        let whole = file.split_last_chunk().filter(|(checked, sum)| checksum(&[checked]) == **sum);
        whole.and_then(|(checked, _)| checked.get(self.header_bytes()..)).ok_or(Refusal::Damaged)
    }

    /// The body of a file that is known to be sound.
    pub const fn body<'a>(&self, file: &'a [u8]) -> &'a [u8] {
        file.split_at(file.len() - CHECKSUM_BYTES).0.split_at(self.header_bytes()).1
    }

    /// Replaces a file by one whose body has these parts. Too large a body fails with `FileTooLarge`.
    pub fn write(&self, path: &Path, body: &[&[u8]]) -> io::Result<()> {
        let mut parts = [&[self.magic, self.version], body].concat();
        let sum = checksum(&parts);
        parts.push(&sum);
        if parts.iter().map(|part| part.len()).sum::<usize>() > self.max_mib << 20 {
            let message = format!("such a file has at most {} MiB", self.max_mib);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        replace_file(path, &parts)
    }

    const fn header_bytes(&self) -> usize {
        self.magic.len() + self.version.len()
    }
}

pub(crate) fn checksum(parts: &[&[u8]]) -> [u8; CHECKSUM_BYTES] {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    parts.iter().copied().flatten().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()
}
