//! A file or standard input, which is either stored or still being written.

use crate::overlap::{check_input, is_stored};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub enum Source {
    Stored(StoredFile),
    /// A pipe or a device, and whether it is a terminal.
    Live(Box<dyn Read + Send>, bool),
}

/// A regular file. Its clones share its place.
#[derive(Clone)]
pub struct StoredFile(Arc<Mutex<File>>);

impl Source {
    /// Without a path, standard input. It refuses a file that the command also writes.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        check_input(path)?;
        let file = path.map_or_else(standard_input, File::open)?;
        let is_terminal = file.is_terminal();
        Ok(match path {
            _ if is_stored(&file)? => Self::Stored(StoredFile(Arc::new(file.into()))),
            Some(_) => Self::Live(Box::new(file), is_terminal),
            // Only this gets UTF-8 from a Windows console.
            None => Self::Live(Box::new(io::stdin()), is_terminal),
        })
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stored(file) => file.lock().read(buffer),
            Self::Live(stream, _) => stream.read(buffer),
        }
    }
}

impl StoredFile {
    fn lock(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It leaves the place as it was.
    pub fn count_lines(&self) -> io::Result<u64> {
        let mut file = self.lock();
        let (place, mut buffer, mut ends, mut is_open) =
            (file.stream_position()?, vec![0; 1 << 16], 0, false);
        file.rewind()?;
        while let Ok(length @ 1..) = file.read(&mut buffer) {
            ends += memchr::memchr_iter(b'\n', &buffer[..length]).count() as u64;
            is_open = !matches!(buffer[length - 1], b'\n' | 0);
        }
        file.seek(SeekFrom::Start(place))?;
        Ok(ends + u64::from(is_open))
    }
}

fn standard_input() -> io::Result<File> {
    same_file::Handle::stdin()?.as_file().try_clone()
}
