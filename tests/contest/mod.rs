//! The book and the judge. The Python tests beside this file cover what needs `make` and a C++ compiler.

mod book;
#[cfg(feature = "cli")]
mod book_command;
mod judge;
#[cfg(all(unix, feature = "cli"))]
mod judge_command;

/// The status, standard output and standard error of `bestmove c4`.
#[cfg(feature = "cli")]
fn c4(arguments: &[&str]) -> (i32, String, String) {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_bestmove"))
        .arg("c4")
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn solver(book: bool) -> bestmove::connect4::Solver {
    let mut options = bestmove::connect4::Options::default();
    (options.book, options.table_mb) = (book, 8);
    bestmove::connect4::Solver::new(&options).unwrap()
}

const BOOK_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/contest.book");
