//! Help, the version, completions and manual pages.

use super::{quiet, run};

#[test]
fn each_help_has_examples_and_the_version_is_the_crates() {
    for command in [
        "",
        "c4",
        "c4 solve",
        "c4 analyze",
        "c4 review",
        "c4 convert",
        "c4 play",
        "c4 sample",
        "c4 grade",
        "c4 match",
        "completions",
        "man",
    ] {
        let help = quiet(&format!("{command} --help"), "");
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("bestmove {command}")), "{help}");
    }
    assert_eq!(quiet("--version", ""), concat!("bestmove ", env!("CARGO_PKG_VERSION"), "\n"));
    assert_eq!([run("", "").status, run("c4", "").status], [2, 2]);
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_flags_and_values() {
    let script = quiet("completions bash", "");
    for (words, expected) in
        [("c4 an", "analyze\n"), ("c4 solve --no", "--no-book\n"), ("c4 convert --to gr", "grid\n")]
    {
        let call = r#"COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _bestmove bestmove "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD-1]}""#;
        let program = format!("{script}\nCOMP_WORDS=(bestmove {words}); {call}; echo \"${{COMPREPLY[@]}}\"");
        assert_eq!(
            super::run_command(&mut std::process::Command::new("bash"), program.as_bytes()).out,
            expected
        );
    }
    for shell in ["zsh", "fish"] {
        assert!(quiet(&format!("completions {shell}"), "").contains("time-limit"));
    }
}

#[test]
fn one_page_covers_every_command_and_a_directory_gets_a_page_for_each() {
    let page = quiet("man", "");
    for part in
        [".TH bestmove 1", ".SH \"bestmove c4 solve\"", ".SH \"bestmove nim\"", "time\\-limit", "Examples:"]
    {
        assert!(page.contains(part), "{part}");
    }
    let directory = tempfile::tempdir().unwrap();
    let pages = directory.path().join("man1");
    assert_eq!(super::bestmove("man").arg(&pages).status().unwrap().code(), Some(0));
    assert_eq!(std::fs::read_to_string(pages.join("bestmove.1")).unwrap(), page);
    assert!(std::fs::read_to_string(pages.join("bestmove-c4-play.1")).unwrap().contains("\\-\\-level"));
    assert!(std::fs::read_dir(pages).unwrap().all(|entry| entry.unwrap().path().extension().unwrap() == "1"));
}

#[test]
#[cfg(unix)]
fn pages_get_the_mode_of_any_new_file() {
    use super::bestmove_after;
    use std::os::unix::fs::MetadataExt;

    for (umask, mode) in [("002", 0o664), ("027", 0o640)] {
        let directory = tempfile::tempdir().unwrap();
        assert!(
            bestmove_after(&format!("umask {umask}"), "man")
                .arg(directory.path())
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(directory.path().join("bestmove.1").metadata().unwrap().mode() & 0o777, mode);
    }
}
