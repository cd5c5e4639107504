//! `bestmove nim`, as its users run it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

const SAMPLE: &str = "3\n3\n7 1 7\n1\n5\n5\n28 54 29 13 62\n";
const ANSWERS: &str = "#1 3\n#2 -1\n#3 12\n";

fn nim() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestmove"));
    command.arg("nim").stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn saved(input: impl AsRef<[u8]>) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    outcome(nim().args(args).stdin(saved(input).reopen().unwrap()))
}

fn success(answers: &str) -> (i32, String, String) {
    (0, answers.into(), String::new())
}

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, answers: &str, message: &str) {
    let (status, out, errors) = run(&[], input);
    assert_eq!((status, out.as_str()), (1, answers), "{errors}");
    assert!(errors.contains(message), "{errors}");
}

#[test]
fn reads_a_file_or_standard_input() {
    assert_eq!(run(&[], SAMPLE), success(ANSWERS));
    assert_eq!(run(&["-"], SAMPLE), success(ANSWERS));
    assert_eq!(outcome(nim().arg(saved(SAMPLE).path())), success(ANSWERS));
    assert_eq!(run(&[], "0\n"), success(""));
}

#[test]
fn a_plan_follows_each_answer_that_has_one() {
    let input = "5  3 1 11 11  1 5  2 6 0  0  1 0";
    assert_eq!(run(&["--plan"], input), success("#1 3\n1 13 12\n#2 -1\n#3 6\n6 6\n#4 0\n\n#5 0\n0\n"));
    let input = format!("1 3 {0} {0} {0}", (1u64 << 62) - 1);
    let plan = "#1 4611686018427387905\n9223372036854775807 4611686018427387903 4611686018427387904\n";
    assert_eq!(run(&["--plan"], input), success(plan));
}

#[test]
fn any_way_of_saving_gives_the_same_answers() {
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(order).collect();
    let mut inputs: Vec<Vec<u8>> = vec![utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for line_end in ["\r\n", "\r", "\n\n \n", " ", " # 1 2 x\n", "\r# note\r"] {
        inputs.push(SAMPLE.replace('\n', line_end).into());
    }
    for gap in ["\t", "\n", "\x0b\x0c", "\u{a0}", "\u{3000}", " +", " 000000000000000000000"] {
        inputs.push(SAMPLE.replace(' ', gap).into());
    }
    inputs
        .extend([format!("\u{feff}{SAMPLE}"), SAMPLE.trim().into(), format!("{SAMPLE}\x1a")].map(Vec::from));
    for input in inputs {
        assert_eq!(run(&[], &input), success(ANSWERS), "{:?}", String::from_utf8_lossy(&input));
    }
}

#[test]
fn numbers_and_lines_survive_the_ends_of_buffers() {
    let cases = 20_000;
    let input: String = (1..=cases).map(|case| format!("2\r\n{} 0\r\n", case * 999_999_937u64)).collect();
    let answers: String = (1..=cases).map(|case| format!("#{case} {}\n", case * 999_999_937)).collect();
    assert_refused(format!("{cases}\r\n{input}x"), &answers, "case 20000, line 40002: extra \"x\"");
}

#[test]
fn titles_are_skipped_with_a_notice() {
    let titles: [&[u8]; 6] = [
        b"Nim",
        b"SWEA 20945",
        b"T",
        b"-----",
        "돌 추가 게임\t# 1 2 3 4".as_bytes(),
        b"\xb5\xb9 \xc3\xdf\xb0\xa1",
    ];
    for title in titles {
        let (status, out, errors) = run(&[], [b"\n", title, b"\r\n", SAMPLE.as_bytes()].concat());
        assert_eq!((status, out.as_str(), errors.lines().count()), (0, ANSWERS, 1), "{errors}");
        assert!(errors.starts_with("bestmove: line 2: skipped"), "{errors}");
    }
}

#[test]
fn a_first_line_that_may_be_mistyped_is_an_error() {
    for line in ["3x", "x3", "l", "1O", "T=3", "3.0", "x 3 1 2 3", "3rd try", "３", "\x01\x02"] {
        assert_refused(format!("{line}\n{SAMPLE}"), "", "line 1: the number of cases is");
    }
}

#[test]
fn a_bad_pile_is_named_after_the_answers_before_it() {
    for (pile, cause) in [
        ("-4", "\"-4\", but it cannot be negative"),
        ("4611686018427387904", "4611686018427387904, which is too large: the limit is 4611686018427387903"),
        ("18446744073709551617", "\"18446744073709551617\", which is too large"),
        ("four", "\"four\", not a whole number"),
        ("4.5", "\"4.5\", not a whole number"),
        ("1e9", "\"1e9\", not a whole number"),
        ("4#5", "\"4#5\", not a whole number"),
        ("1,000", "\"1,000\", not a whole number: write plain digits"),
        ("\x1b[0m", "\"\\u{1b}[0m\", not a whole number"),
    ] {
        let message = format!("case 2, line 6: pile 2 of 3 is {cause}");
        assert_refused(format!("2\n2\n1 3\n\n3\n1 {pile} 2\n"), "#1 2\n", &message);
    }
}

#[test]
fn counts_must_match_the_input() {
    assert_refused("", "", "line 1: the input ends before the number of cases");
    assert_refused("-1\n", "", "line 1: the number of cases is \"-1\", but it cannot be negative");
    assert_refused("1\n-2\n1 1\n", "", "case 1, line 2: the number of piles is \"-2\"");
    assert_refused(
        "1\n3\n1 2\n",
        "",
        "case 1, line 3: the input ends before pile 3, but line 2 promises 3 piles",
    );
    assert_refused("2\n2\n1 3\n", "#1 2\n", "case 2, line 3: the input ends before this case");
    assert_refused("1\n2\n1 3 4\n", "", "case 1, line 3: extra 4 after the last case");
}

#[test]
fn huge_counts_and_words_are_refused() {
    assert_refused("18446744073709551615\n2 1 3\n", "#1 2\n", "promises 18446744073709551615 cases");
    assert_refused("1\n100000000\n1 2\n", "", "line 2 promises 100000000 piles");
    assert_refused(
        "1\n100000001\n1 2\n",
        "",
        "case 1, line 2: the number of piles is 100000001, which is too",
    );
    assert_refused(format!("1 2 {}7", "0".repeat(5000)), "", "case 1, line 1: pile 1 of 2 is \"0000");
    assert_refused(vec![0; 100_000], "", "line 1: the number of cases is");
}

#[test]
fn each_limit_holds_at_its_very_edge() {
    let padded = |bytes| format!("1 2 0 {:0>bytes$}\n", 7);
    assert_eq!(run(&[], padded(4096)), success("#1 7\n"));
    assert_refused(padded(4097), "", "...\", which is too long: the limit is 4096 bytes");
    assert_refused(format!("1 2 0 {}", "9".repeat(4096)), "", "too large: the limit is 4611686018427387903");
    assert_refused(format!("1 2 0 {}", "9".repeat(4097)), "", "too long: the limit is 4096 bytes");
    for start in ["", "Nim "] {
        let titled = |bytes| format!("{start:t<bytes$}\r\n{SAMPLE}");
        assert_eq!(run(&[], titled(4096)).1, ANSWERS);
        assert_refused(titled(4097), "", "too long: the limit is 4096 bytes");
    }
    assert_eq!(run(&[], format!("# {}\n{SAMPLE}", "long ".repeat(50_000))), success(ANSWERS));
}

/// Caps rise until the case fits, so each of its allocations gets to be the one that is refused.
#[cfg(target_os = "linux")]
#[test]
fn refused_memory_is_a_message_and_no_abort() {
    let (small, large) = (saved(SAMPLE), saved(format!("1 262144 2 {}", "1 ".repeat(262_143))));
    let capped = |kib: usize, input: &tempfile::NamedTempFile| {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -v "$1" && exec "$0" nim "$2""#, env!("CARGO_BIN_EXE_bestmove")]);
        shell.arg(kib.to_string()).arg(input.path()).output().unwrap()
    };
    let enough_to_start = (1..1000).map(|mib| mib << 10).find(|&kib| capped(kib, &small).status.success());
    let caps = (enough_to_start.unwrap() + 256..).step_by(64).take(200);
    let refusals: Vec<_> =
        caps.map(|kib| capped(kib, &large)).take_while(|run| !run.status.success()).collect();
    assert!((1..200).contains(&refusals.len()));
    for run in refusals {
        let errors = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.code() == Some(1) && errors.contains("out of memory"), "{errors}");
    }
}

#[test]
fn a_slip_that_shifts_later_cases_is_traced_to_its_line() {
    let short = "case 1, line 3: the count promises 3 piles, but this line holds 2;";
    assert_refused("2\n3\n1 2\n3\n7 1 7\n", "", short);
    let long = "case 1, line 3: the count promises 2 piles, but this line holds more;";
    assert_refused("2\n2\n1 3 9\n3\n7 1 7\n", "", long);

    // The numbers of these come out even.
    assert_refused("2\n3\n1 2\n2\n1 5\n", "", short);
    assert_refused("2\n2\n5\n2\n1 5\n", "", "case 1, line 3");
    assert_refused("3\n2\n6 0\n3\n1 2\n2\n1 5\n", "#1 6\n", "case 2, line 5");
    // Piles that are wrapped on purpose raise no doubt.
    assert_eq!(run(&[], "2\n3\n7 1\n7\n4\n1 2\n3 0\n"), success("#1 3\n#2 0\n"));
}

#[test]
fn an_unreadable_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().join("absent.txt"), folder.path().into()] {
        let (status, _, errors) = outcome(nim().arg(&path));
        assert!(status == 1 && errors.contains(&format!("cannot read {}", path.display())), "{errors}");
    }
    assert!(run(&["\x1b[2J"], "").2.contains("cannot read \\u{1b}[2J"));
}

#[test]
fn each_answer_comes_before_the_next_case_is_sent() {
    let mut child = nim().stdin(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (case, answer) in [("3\n3\n7 1 7\n", "#1 3"), ("2\r\n6 0\r\n", "#2 6"), ("1 5 ", "#3 -1")] {
        input.write_all(case.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(outcome(nim().arg(saved(SAMPLE).path()).stdout(writer)), success(""));
}

#[test]
fn a_closed_pipe_hides_no_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let (status, _, errors) = outcome(nim().arg(saved("2\n1 5\nx\n").path()).stdout(writer));
    assert!(status == 1 && errors.contains("case 2"), "{errors}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let (status, _, errors) = outcome(nim().arg(saved(SAMPLE).path()).stdout(full));
    assert!(status == 1 && errors.contains("cannot write the output"), "{errors}");
}
