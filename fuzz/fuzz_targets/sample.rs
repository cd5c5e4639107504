//! A sample's file, and a reply in words.

#![no_main]

use bestmove::connect4::training::{Plan, SampleFile, Sampler, StoredSample, column_in};
use bestmove::connect4::{Options, Size, Solver};
use bestmove_fuzz::assert_printable;
use std::path::PathBuf;
use std::sync::LazyLock;

/// A small sample in each form, with the name of a file for it.
static FILES: LazyLock<[(PathBuf, Vec<u8>); 3]> = LazyLock::new(|| {
    ["csv", "jsonl", "npz"].map(|form| {
        let path = std::env::current_exe().unwrap().with_extension(format!("{}.{form}", std::process::id()));
        let plan = Plan::new(Size::new(3, 3, 3).unwrap(), 2, 1);
        let (mut file, mut solver) =
            (SampleFile::create(&path, plan.size).unwrap(), Solver::new(&Options::default()).unwrap());
        Sampler::new(&plan).unwrap().run(&mut solver, 2, |labelled| file.push(&labelled).is_ok()).unwrap();
        file.finish().unwrap();
        let bytes = std::fs::read(&path).unwrap();
        std::fs::remove_file(&path).unwrap();
        (path, bytes)
    })
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let named = column_in(&text, Size::STANDARD);
    assert_eq!(column_in(&format!("<think>1 or 2</think> {text}"), Size::STANDARD), named);
    // Each three bytes change a byte of a sound file.
    let Some((&choice, edits)) = data.split_first() else { return };
    let (path, mut bytes) = FILES[usize::from(choice) % FILES.len()].clone();
    for &[high, low, byte] in edits.as_chunks().0.iter().take(4) {
        let place = usize::from(u16::from_be_bytes([high, low])) % bytes.len();
        bytes[place] = byte;
    }
    std::fs::write(&path, bytes).unwrap();
    let stored = StoredSample::read(&path, None);
    std::fs::remove_file(&path).unwrap();
    match stored {
        Ok(stored) => assert!(stored.iter().all(|row| row.game().position.size() == stored.size())),
        Err(error) => assert_printable(error),
    }
});
