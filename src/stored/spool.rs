//! Bytes that wait on the disk for their place in a file.

use super::replace::destination;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

const BLOCK_BYTES: u64 = 1 << 20;

/// Its files have no name, so an interruption leaves nothing behind.
pub(crate) struct Spool {
    bytes: BufWriter<File>,
    spare: File,
}

impl Spool {
    /// One in the folder of a file that can be replaced.
    pub(crate) fn beside(path: &Path) -> io::Result<Self> {
        let path = destination(path)?;
        let scratch = || tempfile::tempfile_in(path.parent().unwrap_or(&path));
        Ok(Self { bytes: BufWriter::with_capacity(1 << 16, scratch()?), spare: scratch()? })
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.write_all(bytes)
    }

    /// Moves all its bytes to `out`, and frees the disk as it goes.
    ///
    /// A file shrinks only at its end. So the blocks go from there to the spare file, whose end then has the first.
    pub(crate) fn drain(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.bytes.flush()?;
        let length = self.bytes.stream_position()?;
        let blocks =
            (0..length.div_ceil(BLOCK_BYTES)).map(|block| BLOCK_BYTES.min(length - block * BLOCK_BYTES));
        blocks.clone().rev().try_for_each(|bytes| move_end(self.bytes.get_mut(), bytes, &mut self.spare))?;
        blocks.into_iter().try_for_each(|bytes| move_end(&mut self.spare, bytes, out))
    }
}

fn move_end(file: &mut File, bytes: u64, out: &mut dyn Write) -> io::Result<()> {
    let (start, mut block) = (file.seek(SeekFrom::End(-bytes.cast_signed()))?, vec![0; bytes as usize]);
    file.read_exact(&mut block)?;
    file.set_len(start)?;
    out.write_all(&block)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It checks at each write that the spool holds only what is still to come.
    struct Watcher([File; 2], Vec<u8>, usize);

    impl Write for Watcher {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.1.extend(bytes);
            let held: u64 = self.0.iter().map(|file| file.metadata().unwrap().len()).sum();
            assert_eq!(held as usize + self.1.len(), self.2);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn the_bytes_come_in_order_and_are_never_on_the_disk_twice() {
        let folder = tempfile::tempdir().unwrap();
        for length in [0, 5, 1 << 20, (5 << 19) + 3] {
            let bytes: Vec<_> = (0..length).map(|at| (at % 251) as u8).collect();
            let mut spool = Spool::beside(&folder.path().join("file")).unwrap();
            spool.push(&bytes).unwrap();
            let files = [spool.bytes.get_ref(), &spool.spare].map(|file| file.try_clone().unwrap());
            let mut watcher = Watcher(files, Vec::new(), length);
            spool.drain(&mut watcher).unwrap();
            assert!(watcher.1 == bytes);
        }
    }
}
