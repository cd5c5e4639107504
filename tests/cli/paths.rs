//! Files with names that are not ASCII are read, and replaced whole.

use super::{bestmove, run_command};
use std::fs;

#[test]
fn a_name_in_any_script_is_read_and_replaced() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("Zoë's 돌");
    fs::create_dir(&folder).unwrap();
    let run = |words: &str, name: &str| {
        let ran = run_command(bestmove(words).arg(folder.join(name)), b"");
        assert_eq!(ran.status, 0, "{words}: {ran:?}");
        ran.out
    };
    fs::write(folder.join("партия.txt"), "\u{feff}445566\r\n\r\n4455\r\n").unwrap();
    assert_eq!(run("c4 solve --input", "партия.txt"), "445566 18\n4455 18\n");
    for count in [9, 4] {
        run(&format!("c4 sample --size 4x4 --count {count} --output"), "標本.csv");
        assert_eq!(run("c4 solve --size 4x4 --check --input", "標本.csv").lines().count(), count);
    }
    assert!(run("hanoi prove 6 --checkpoint", "πύργος").starts_with("optimum       27"));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3, "no draft is left");
}
