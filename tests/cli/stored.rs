//! No command loses a file: its input, its mode, or the progress of another search.

use super::{bestmove, bestmove_after, run_command};
use bestmove::stored::Lock;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

const SAMPLE: &str = "c4 sample --count 3 --stones 36 -o";

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn an_output_that_is_also_an_input_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (file, book) = (
        folder.path().join("f.csv"),
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/data/contest.book")).unwrap(),
    );
    fs::write(&file, &book).unwrap();
    symlink("f.csv", folder.path().join("soft.csv")).unwrap();
    fs::hard_link(&file, folder.path().join("hard.partial")).unwrap();
    for (redirect, words) in [
        (":", "c4 book build --deep f.csv -o soft.csv"),
        (":", "c4 book build --deep f.csv -o hard"),
        (":", "c4 book merge -o f.csv hard.partial"),
        (":", "c4 sample --book soft.csv -o f.csv"),
        (":", "c4 solve --book f.csv --checkpoint hard.partial 4"),
        ("exec >>f.csv", "c4 convert --to moves --input soft.csv"),
        ("exec >>f.csv", "c4 solve --checkpoint f.csv 4"),
        ("exec >>f.csv", "c4 book dump f.csv"),
        ("exec >>f.csv", "c4 judge --book f.csv"),
        ("exec >>f.csv", "hanoi prove 3 --checkpoint f.csv"),
        ("exec >>f.csv", "hanoi check f.csv"),
        ("exec >>f.csv <f.csv", "c4 solve"),
        ("exec >>f.csv <f.csv", "c4 pons"),
        ("exec >>f.csv <f.csv", "c4 play"),
        ("exec >>f.csv <f.csv", "nim"),
    ] {
        let ran = run_command(bestmove_after(redirect, words).current_dir(&folder), b"");
        assert!(ran.status == 1 && ran.err.contains("is the same file as"), "{words}: {ran:?}");
        assert!(fs::read(&file).unwrap() == book, "{words}");
    }
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_link_its_target() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("target"), folder.path().join("link.csv"));
    symlink("between", &link).unwrap();
    symlink("target", folder.path().join("between")).unwrap();
    let sample = || run_command(bestmove_after("umask 022", SAMPLE).arg(&link), b"").status;
    let mode = || fs::metadata(&file).unwrap().permissions().mode() & 0o777;
    assert_eq!((sample(), mode(), link.is_symlink()), (0, 0o644, true));
    for wanted in [0o600, 0o664] {
        fs::set_permissions(&file, Permissions::from_mode(wanted)).unwrap();
        assert_eq!((sample(), mode()), (0, wanted));
    }
    assert_eq!(names(folder.path()), ["between", "link.csv", "target"]);
}

#[test]
fn a_second_search_on_one_checkpoint_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    symlink("saved", folder.path().join("link")).unwrap();
    for words in ["c4 solve 4 --checkpoint link", "hanoi prove 3 --checkpoint link"] {
        let search = || run_command(bestmove(words).current_dir(&folder), b"");
        let lock = Lock::take(&folder.path().join("saved")).unwrap();
        let ran = search();
        assert!(
            ran.status == 1 && ran.out.is_empty() && ran.err.contains("another search is using"),
            "{ran:?}"
        );
        drop(lock);
        assert_eq!((search().status, names(folder.path())), (0, vec!["link".to_owned(), "saved".to_owned()]));
        fs::remove_file(folder.path().join("saved")).unwrap();
    }
}

#[test]
fn a_checkpoint_that_cannot_be_saved_ends_the_search() {
    use super::session::Session;
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("inner");
    fs::create_dir(&inner).unwrap();
    let mut command = bestmove_after("exec 2>&1", "c4 solve --size 9x7 --checkpoint");
    command.arg(inner.join("saved"));
    let mut session = Session::over_pipes(command);
    session.send("121212\n");
    session.expect("121212 ");
    fs::remove_dir_all(inner).unwrap();
    session.send("-\n");
    session.expect("cannot write");
    session.close_input();
    assert_eq!(session.finish().1, 1);
}
