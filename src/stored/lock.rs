//! One writer at a time for a file of saved progress.

use super::replace::{check_replaceable, destination};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The sole right to write a file, until this is dropped.
///
/// Each save replaces that file, so the lock is on another, whose name ends in `.lock`. It ends with the process,
/// and what a killed one left behind is in nobody's way.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// Fails with `WouldBlock` if this process or another has it.
    pub fn take(guarded: &Path) -> io::Result<Self> {
        let path = name(guarded)?;
        check_replaceable(&path)?;
        loop {
            // Windows will not lock a file that is open only for appending.
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::new(ErrorKind::WouldBlock, "another search is using it"));
                }
                // Its last holder removed it in the meantime.
                Ok(()) if !is_at(&file, &path) => {}
                // A file system without locks can still hold the progress.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { path, file }),
            }
        }
    }

    /// Whether it is the lock of this file.
    pub(crate) fn guards(&self, guarded: &Path) -> bool {
        name(guarded).is_ok_and(|path| path.exists() && same_name(&path, &self.path))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A file with anything in it is somebody's own.
        if self.file.metadata().is_ok_and(|found| found.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn name(guarded: &Path) -> io::Result<PathBuf> {
    let mut name = destination(guarded)?.into_os_string();
    name.push(".lock");
    Ok(name.into())
}

fn same_name(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).ok() == fs::canonicalize(other).ok()
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let number = |found: io::Result<fs::Metadata>| found.ok().map(|found| found.ino());
    number(file.metadata()) == number(fs::metadata(path))
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}
