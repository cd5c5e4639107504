//! `bestmove hanoi check`: opens the answer and words the verdict.

use super::discs;
use crate::failure::{Failure, report, say_waiting};
use crate::overlap;
use bestmove::hanoi::{self, CheckError, PROVED_DISCS};
use bestmove_text::escape;
use std::cmp::Ordering;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

pub fn run(discs: Option<OsString>, file: Option<PathBuf>) -> Result<(), Failure> {
    let (discs, file) = match (discs, file) {
        (Some(lone), None) if !is_number(&lone) => (None, Some(lone.into())),
        both => both,
    };
    let discs = discs.map(|discs| discs::CHECK.parse(&discs)).transpose()?;
    let file = file.filter(|path| path.as_os_str() != "-");
    let name = file.as_ref().map_or("standard input".into(), |path| escape(path.display()));
    let failure = |error| {
        Failure::Input(match error {
            CheckError::Io(_) => format!("cannot read {name}: {error}"),
            CheckError::DiscsUnknown => format!("{name}: {error}; use `bestmove hanoi check N [FILE]`"),
            _ => format!("{name}: {error}"),
        })
    };
    overlap::reads(file.as_deref())?;
    let text: Box<dyn Read> = match &file {
        Some(path) => Box::new(File::open(path).map_err(|error| failure(error.into()))?),
        None => {
            say_waiting(if discs.is_some() { "the moves" } else { "the number of discs, then the moves" });
            Box::new(io::stdin().lock())
        }
    };
    let on_title =
        |line| report(format_args!("{name}: line {line}: skipped, as it holds words and not moves"));
    let answer = hanoi::check(text, discs, on_title).map_err(failure)?;
    Ok(writeln!(io::stdout(), "{}", verdict(answer.discs, answer.moves, hanoi::count(answer.discs)?))?)
}

/// Anything like a number is meant as N, so that `-3` and `2.5` are refused as such and not sought as files.
fn is_number(argument: &OsStr) -> bool {
    argument.to_str().is_some_and(|text| text.trim().parse().is_ok_and(f64::is_finite))
}

fn verdict(discs: u32, moves: u64, best: u128) -> String {
    let mark = if discs <= PROVED_DISCS { "the optimum" } else { "the best known" };
    let gap = best.abs_diff(moves.into());
    let comparison = match u128::from(moves).cmp(&best) {
        Ordering::Equal if discs <= PROVED_DISCS => "optimal".into(),
        Ordering::Equal => format!("equal to {mark}"),
        Ordering::Greater => format!("{gap} more than {mark}, {best}"),
        Ordering::Less => format!("{gap} fewer than {mark}, {best}"),
    };
    format!("valid: {} in {}, {comparison}", counted(discs.into(), "disc"), counted(moves, "move"))
}

fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::verdict;

    #[test]
    fn an_unproved_length_is_never_called_the_optimum() {
        assert_eq!(verdict(27, 9, 9), "valid: 27 discs in 9 moves, equal to the best known");
        assert_eq!(verdict(27, 11, 9), "valid: 27 discs in 11 moves, 2 more than the best known, 9");
        assert_eq!(verdict(27, 8, 9), "valid: 27 discs in 8 moves, 1 fewer than the best known, 9");
    }
}
