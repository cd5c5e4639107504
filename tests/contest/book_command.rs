use super::{BOOK_FILE, c4};
use bestmove::connect4::Position;
use bestmove::connect4::book::ContestBook;
use std::fs;

/// A book file, written from the description in docs/book.md.
fn file(version: u32, kind: u32, records: &[[u8; 9]]) -> Vec<u8> {
    let mut bytes =
        [b"BMC4BOOK", &version.to_le_bytes()[..], &kind.to_le_bytes(), records.as_flattened()].concat();
    let mut hash: u64 = 14_695_981_039_346_656_037;
    for &byte in &bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211);
    }
    bytes.extend(hash.to_le_bytes());
    bytes
}

fn records() -> Vec<[u8; 9]> {
    let bytes = fs::read(BOOK_FILE).unwrap();
    bytes[16..bytes.len() - 8].as_chunks().0.to_vec()
}

#[test]
fn a_build_resumes_and_writes_the_bytes_of_the_embedded_book() {
    let folder = tempfile::tempdir().unwrap();
    let (output, checkpoint) = (folder.path().join("new.book"), folder.path().join("new.book.partial"));
    let mut found = records();
    found.retain(|record| record[..7].iter().map(|code| code.ilog2()).sum::<u32>() <= 20);
    assert!(found.len() < records().len());
    fs::write(&checkpoint, file(1, 0, &found)).unwrap();

    let (status, _, errors) =
        c4(&["book", "build", "--kind", "contest", "--output", output.to_str().unwrap(), "--table-mb", "8"]);
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(fs::read(output).unwrap() == fs::read(BOOK_FILE).unwrap());
    assert!(!checkpoint.exists());
}

#[test]
fn a_build_that_cannot_save_stops_at_once_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.partial"), "mine").unwrap();
    for (name, cause) in
        [("notes", "not a Connect Four book"), ("absent/book", "cannot write"), ("", "is a directory")]
    {
        let (status, _, errors) =
            c4(&["book", "build", "--kind", "contest", "-o", folder.path().join(name).to_str().unwrap()]);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
    assert_eq!(fs::read(folder.path().join("notes.partial")).unwrap(), b"mine");
}

#[test]
fn a_bad_file_is_refused_by_name_and_yields_no_score() {
    let (good, records) = (fs::read(BOOK_FILE).unwrap(), records());
    let mut flipped = good.clone();
    flipped[16 + 7] ^= 2;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.book");
    let path = path.to_str().unwrap();
    for (bytes, cause) in [
        (Vec::new(), "not a Connect Four book"),
        (good[..12].to_vec(), "damaged"),
        (good[..20].to_vec(), "damaged"),
        (good[..good.len() - 9].to_vec(), "damaged"),
        (flipped, "damaged"),
        (file(1, 1, &[records[1], records[0]]), "damaged"),
        (file(1, 0, &records), "incomplete"),
        (file(2, 1, &records), "later release"),
        (file(1, 99, &records), "later release"),
        ([&good[..], &vec![0; 256 << 20]].concat(), "at most 256 MiB"),
    ] {
        fs::write(path, bytes).unwrap();
        for command in ["verify", "dump"] {
            let (status, output, errors) = c4(&["book", command, path]);
            assert!(
                status == 1 && output.is_empty() && errors.contains(path) && errors.contains(cause),
                "{errors}"
            );
        }
    }
}

#[test]
fn verify_passes_the_embedded_book_and_fails_one_with_a_wrong_score() {
    let (status, output, _) =
        c4(&["book", "verify", "--kind", "contest", "--sample", "5", "--table-mb", "8"]);
    let positions = ContestBook::EMBEDDED.entries().len();
    assert_eq!(
        (status, output),
        (0, format!("{positions} positions agree by minimax, and 5 with a fresh search\n"))
    );

    let (mut records, wrong) = (records(), tempfile::NamedTempFile::new().unwrap());
    records[0][7] = 0;
    fs::write(&wrong, file(1, 1, &records)).unwrap();
    let (status, _, errors) = c4(&["book", "verify", wrong.path().to_str().unwrap()]);
    assert!(status == 1 && errors.contains("01010101010101 contradicts"), "{errors}");
}

#[test]
fn dump_prints_each_position_once() {
    let (status, output, _) = c4(&["book", "dump", "--kind", "contest"]);
    assert_eq!((status, output.lines().count()), (0, records().len()));
    assert!(output.starts_with("01010101010101 1 4\n"));
    for line in c4(&["book", "dump", BOOK_FILE]).1.lines() {
        let solution = ContestBook::EMBEDDED.get(&Position::from_state(&line[..14]).unwrap()).unwrap();
        assert_eq!(line[14..], format!(" {} {}", solution.bounds, solution.best_move));
    }
}
