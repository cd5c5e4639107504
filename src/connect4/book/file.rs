//! The frame of every book file.
//!
//! Version 1, with little-endian numbers: the magic `BMC4BOOK`, the version (32 bits), the kind (32 bits),
//! the body, and the FNV-1a hash (64 bits) of all the bytes before it.

use super::BookError;
use crate::stored::{check_replaceable, checksum, replace_file};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

const MAGIC: [u8; 8] = *b"BMC4BOOK";
pub(super) const VERSION: u32 = 1;
const HEADER_BYTES: usize = MAGIC.len() + 2 * size_of::<u32>();
const CHECKSUM_BYTES: usize = size_of::<u64>();
pub(super) const MAX_MIB: usize = 16;

/// What the body is. A draft is laid out as its book is, and lacks positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    ContestDraft = 0,
    Contest = 1,
    CompleteDraft = 2,
    Complete = 3,
}

/// The body of a file that is known to be sound.
pub(super) const fn body(file: &[u8]) -> &[u8] {
    file.split_at(file.len() - CHECKSUM_BYTES).0.split_at(HEADER_BYTES).1
}

/// Where the build of `output` keeps its progress.
pub(super) fn checkpoint_of(output: &Path) -> Result<PathBuf, BookError> {
    check_replaceable(output).map_err(|error| BookError::Write(output.into(), error))?;
    let mut checkpoint = output.as_os_str().to_owned();
    checkpoint.push(".partial");
    Ok(checkpoint.into())
}

pub(super) fn write(path: &Path, kind: Kind, body: &[u8]) -> Result<(), BookError> {
    let header = [VERSION, kind as u32].map(u32::to_le_bytes);
    let mut bytes = [&MAGIC, header.as_flattened(), body].concat();
    bytes.extend(checksum(&bytes).to_le_bytes());
    if bytes.len() > MAX_MIB << 20 {
        return Err(BookError::TooLarge(path.into()));
    }
    replace_file(path, &bytes).map_err(|error| BookError::Write(path.into(), error))
}

/// The kind and the body.
pub(super) fn read(path: &Path) -> Result<(Kind, Vec<u8>), BookError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((MAX_MIB << 20) as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| BookError::Read(path.into(), error))?;
    let kind = check(&bytes).map_err(|refusal| refusal(path.into()))?;
    Ok((kind, body(&bytes).to_vec()))
}

pub(super) fn read_if_present(path: &Path) -> Result<Option<(Kind, Vec<u8>)>, BookError> {
    match read(path) {
        Err(BookError::Read(_, error)) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// A refusal that does not yet know the name of its file.
type Refusal = fn(PathBuf) -> BookError;

fn check(bytes: &[u8]) -> Result<Kind, Refusal> {
    let Some(rest) = bytes.strip_prefix(&MAGIC) else { return Err(BookError::Foreign) };
    let Some((&[version, kind], _)) = rest.as_chunks().0.split_first_chunk() else {
        return Err(BookError::Damaged);
    };
    let kind = match [version, kind].map(u32::from_le_bytes) {
        [VERSION, 0] => Kind::ContestDraft,
        [VERSION, 1] => Kind::Contest,
        [VERSION, 2] => Kind::CompleteDraft,
        [VERSION, 3] => Kind::Complete,
        _ => return Err(BookError::Newer),
    };
    if bytes.len() > MAX_MIB << 20 {
        return Err(BookError::TooLarge);
    }
    match bytes.split_last_chunk() {
        Some((checked, &sum))
            if checked.len() >= HEADER_BYTES && checksum(checked) == u64::from_le_bytes(sum) =>
        {
            Ok(kind)
        }
        _ => Err(BookError::Damaged),
    }
}
