//! Replacing a file in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Refuses a path at which there is something other than a regular file.
///
/// A file that will be replaced is checked before it is read too, as a pipe would block.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a regular file")),
        _ => Ok(()),
    }
}

/// Fails as a later [`replace_file`] would if the folder is missing or closed, so that no long work is done in vain.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = destination(path)?;
    tempfile::tempfile_in(path.parent().unwrap_or(&path)).map(drop)
}

/// Replaces the file in one step, so that it holds either its old bytes or all the new ones. It keeps its mode.
///
/// A link is followed, even to a file that does not exist yet. A device or a pipe is refused, since renaming
/// would put a file in its place.
pub fn replace_file(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    replace_with(path, &mut |file| parts.iter().try_for_each(|part| file.write_all(part)))
}

/// As [`replace_file`], with what `write` writes.
pub(crate) fn replace_with(
    path: &Path,
    write: &mut dyn FnMut(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let path = destination(path)?;
    let (folder, old) = (path.parent().unwrap_or(&path), fs::metadata(&path).ok());
    let mut fill = |draft: &mut File| {
        old.iter().try_for_each(|old| inherit(draft, old))?;
        write(draft)?;
        draft.sync_all()
    };
    let mut options = File::options();
    options.write(true);
    // Nobody may open it whom the old file keeps out. A new file has the mode of any other.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if old.is_some() { 0o600 } else { 0o666 });
    #[cfg(target_os = "linux")]
    if let Some(mut draft) = nameless::create(&options, folder) {
        fill(&mut draft)?;
        return Ok(tempfile::Builder::new()
            .make_in(folder, |name| nameless::link(&draft, name))?
            .persist(&path)?);
    }
    let mut draft = tempfile::Builder::new().make_in(folder, |name| options.create_new(true).open(name))?;
    fill(draft.as_file_mut())?;
    Ok(draft.persist(&path).map(drop)?)
}

fn inherit(draft: &File, old: &fs::Metadata) -> io::Result<()> {
    // Only root may give a file away, and only a member may choose a group.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ =
            fchown(draft, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(draft, None, Some(old.gid())));
    }
    // Some file systems give all files one mode, and refuse to set it.
    let is_set = draft.metadata()?.permissions() == old.permissions();
    if is_set { Ok(()) } else { draft.set_permissions(old.permissions()) }
}

/// The absolute path of the file that a write to `path` replaces or creates.
pub(super) fn destination(path: &Path) -> io::Result<PathBuf> {
    check_replaceable(path)?;
    let mut path = std::path::absolute(path)?;
    for _ in 0..=MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("it is a link that leads to no file"))
}

/// A draft that gets its name only once it is whole, so that no signal leaves it behind.
#[cfg(target_os = "linux")]
mod nameless {
    use std::ffi::CString;
    use std::fs::{File, OpenOptions};
    use std::io;
    use std::os::fd::AsRawFd;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::OpenOptionsExt;
    use std::path::Path;

    /// `None` where the file system has no such files, as with NFS, or there is no /proc to name one by.
    pub fn create(options: &OpenOptions, folder: &Path) -> Option<File> {
        let file = options.clone().custom_flags(libc::O_TMPFILE).open(folder).ok()?;
        Path::new(&in_proc(&file)).exists().then_some(file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        let (from, to) = (CString::new(in_proc(file))?, CString::new(name.as_os_str().as_bytes())?);
        // SAFETY: both names end in NUL, and outlive the call.
        let status = unsafe {
            libc::linkat(libc::AT_FDCWD, from.as_ptr(), libc::AT_FDCWD, to.as_ptr(), libc::AT_SYMLINK_FOLLOW)
        };
        if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    fn in_proc(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_draft_has_no_name_where_the_file_system_allows() {
        let folder = tempfile::tempdir().unwrap();
        let named = usize::from(nameless::create(File::options().write(true), folder.path()).is_none());
        let mut count = |_: &mut File| {
            assert_eq!(fs::read_dir(&folder)?.count(), named);
            Ok(())
        };
        replace_with(&folder.path().join("file"), &mut count).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
