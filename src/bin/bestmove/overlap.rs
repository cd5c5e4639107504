//! Refuses a file that a command would both read and write, under whatever names and links.

use crate::failure::Failure;
use same_file::Handle;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The files that the command has named so far. An input with no path is standard input.
struct Files {
    read: Vec<Option<PathBuf>>,
    written: Vec<PathBuf>,
}

static FILES: Mutex<Files> = Mutex::new(Files { read: Vec::new(), written: Vec::new() });

/// Declares an input, which without a path is standard input.
pub fn reads(path: Option<&Path>) -> Result<(), Failure> {
    let name = || path.map_or("standard input".into(), |path| path.display().to_string());
    check_input(path).map_err(|error| Failure::Input(format!("cannot read {}: {error}", name())))
}

/// The same, with only the cause as its error.
pub fn check_input(path: Option<&Path>) -> io::Result<()> {
    let mut files = FILES.lock().unwrap_or_else(PoisonError::into_inner);
    files.read.push(path.map(Path::to_owned));
    let Some(input) = open(path) else { return Ok(()) };
    let streams = [("standard output", Handle::stdout()), ("standard error", Handle::stderr())];
    let streams = streams.into_iter().map(|(name, stream)| (name.to_owned(), stream.ok()));
    let named = files.written.iter().map(|path| (format!("the output {}", path.display()), open(Some(path))));
    match streams.chain(named).find(|(_, output)| output.as_ref() == Some(&input)) {
        Some((name, _)) => Err(io::Error::other(format!("it is the same file as {name}; write to another"))),
        None => Ok(()),
    }
}

/// Declares a file that will be replaced.
pub fn writes(path: &Path) -> Result<(), Failure> {
    let mut files = FILES.lock().unwrap_or_else(PoisonError::into_inner);
    files.written.push(path.into());
    let Some(output) = open(Some(path)) else { return Ok(()) };
    let Some(input) = files.read.iter().find(|input| open(input.as_deref()).as_ref() == Some(&output)) else {
        return Ok(());
    };
    let input =
        input.as_ref().map_or("standard input".into(), |path| format!("the input {}", path.display()));
    Err(Failure::Input(format!(
        "cannot write {}: it is the same file as {input}; write to another",
        path.display()
    )))
}

/// Declares a file of progress, which is rightly both read and replaced, but by nothing else.
pub fn resumes(path: &Path) -> Result<(), Failure> {
    reads(Some(path))?;
    FILES.lock().unwrap_or_else(PoisonError::into_inner).read.pop();
    writes(path)
}

/// `None` unless it is a regular file: a terminal is rightly read and written, and to open a pipe may block.
fn open(path: Option<&Path>) -> Option<Handle> {
    let handle = match path {
        Some(path) => path.is_file().then(|| Handle::from_path(path))?,
        None => Handle::stdin(),
    };
    handle.ok().filter(|handle| is_stored(handle.as_file()).unwrap_or(false))
}

/// Whether it is a regular file.
pub fn is_stored(file: &File) -> io::Result<bool> {
    // There the metadata of a pipe says that it is a file.
    #[cfg(windows)]
    return Ok(winapi_util::file::typ(file)?.is_disk());
    #[cfg(not(windows))]
    return Ok(file.metadata()?.is_file());
}
