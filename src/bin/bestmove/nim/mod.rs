//! `bestmove nim`: SWEA's input and output for the stone-adding game.

use crate::failure::{Failure, report, say_waiting};
use bestmove::nim::{self, Cases, Error, ReadError};
use bestmove_text::{escape, excerpt};
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

const DETAILS: &str = r"Input: the number of cases, then for each case the number of piles and their sizes
(0 to 2^62 - 1), separated by any white space. `#` starts a comment.
Output: `#t answer` for case t. The answer is -1 for a single pile that is not 0.

Examples:
  $ printf '2\n3\n7 1 7\n1\n5\n' | bestmove nim
  #1 3
  #2 -1
  $ echo 1  3  1 11 11 | bestmove nim --plan
  #1 3
  1 13 12
  $ bestmove nim input.txt > output.txt";

/// The fewest stones to add to Nim piles so that the second player wins
#[derive(clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {
    /// The cases, in SWEA's format; standard input if absent or `-`
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Print the final piles on a line below each answer other than -1
    #[arg(long)]
    plan: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let path = args.file.filter(|path| path.as_os_str() != "-");
    let name = path.as_ref().map_or("standard input".into(), |path| escape(path.display()));
    let refuse = |error| match error {
        ReadError::Io(_) => Failure::Input(format!("cannot read {name}: {error}")),
        _ => Failure::Input(error.to_string()),
    };
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(|error| refuse(error.into()))?),
        None => {
            say_waiting("the number of cases, then for each the number of piles and their sizes");
            Box::new(io::stdin().lock())
        }
    };
    let out = RefCell::new(BufWriter::with_capacity(64 * 1024, io::stdout().lock()));
    let on_title =
        |line, text: &str| report(format_args!("line {line}: skipped \"{}\" as a title", excerpt(text)));
    let mut cases = Cases::open(FlushFirst { source, out: &out }, on_title).map_err(refuse)?;
    let result = answer_all(&mut cases, args.plan, &out, refuse);
    // The answers before a fault are still good, and belong above its message.
    let flushed = out.borrow_mut().flush();
    match (result, cases.doubt()) {
        (Ok(()), Some(doubt)) => report(format_args!("warning: {doubt}")),
        (Err(Failure::Input(message)), Some(doubt)) => {
            report(message);
            report(format_args!("note: {doubt}"));
            return Err(Failure::Reported);
        }
        (result, _) => result?,
    }
    Ok(flushed?)
}

fn answer_all(
    cases: &mut Cases<impl Read>,
    with_plan: bool,
    out: &RefCell<impl Write>,
    refuse: impl Fn(ReadError) -> Failure,
) -> Result<(), Failure> {
    let mut piles = Vec::new();
    while let Some(case) = cases.read(&mut piles).map_err(&refuse)? {
        let mut out = out.borrow_mut();
        match nim::solve(&piles) {
            Ok(plan) => {
                out.write_all(b"#")?;
                write_line(&mut *out, &[case, plan.stones()])?;
                if with_plan {
                    plan.apply(&mut piles);
                    write_line(&mut *out, &piles)?;
                }
            }
            Err(Error::NoPlan) => ["#", itoa::Buffer::new().format(case), " -1\n"]
                .iter()
                .try_for_each(|part| out.write_all(part.as_bytes()))?,
            Err(error) => return Err(Failure::Input(format!("case {case}: {error}"))),
        }
    }
    Ok(())
}

/// With `write!`, printing would be a third of the work on small cases.
fn write_line(out: &mut impl Write, numbers: &[u64]) -> io::Result<()> {
    for (index, &number) in numbers.iter().enumerate() {
        out.write_all(if index > 0 { b" " } else { b"" })?;
        out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
    }
    out.write_all(b"\n")
}

/// Flushes the answers before each read, since whoever writes the input may be waiting for them.
struct FlushFirst<'a, R, W> {
    source: R,
    out: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for FlushFirst<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What cannot be written stays buffered, and a later write or flush reports the cause.
        let _ = self.out.borrow_mut().flush();
        self.source.read(buffer)
    }
}
