//! `bestmove nim`: SWEA's input and output for the stone-adding game.

use crate::failure::{Failure, report, say_waiting};
use crate::source::Source;
use bestmove::nim::{self, Cases, Error, ReadError, Trust};
use bestmove_text::{escape, excerpt};
use std::cell::RefCell;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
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
    let source = Source::open(path.as_deref()).map_err(|error| refuse(error.into()))?;
    if path.is_none() {
        say_waiting("the number of cases, then for each the number of piles and their sizes");
    }
    let out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    let out = RefCell::new(Answers { out, held: Vec::new(), trust: Trust::Sound });
    let on_title =
        |line, text: &str| report(format_args!("line {line}: skipped \"{}\" as a title", excerpt(text)));
    let mut cases = Cases::open(FlushFirst { source, out: &out }, on_title).map_err(refuse)?;
    let result = answer_all(&mut cases, args.plan, &out, refuse);
    // The answers before a fault are still good, and belong above its message, unless they are shifted.
    let mut out = out.borrow_mut();
    let released = if cases.is_shifted() { Ok(()) } else { out.set_trust(Trust::Sound) };
    let flushed = released.and_then(|()| out.flush());
    match (result, cases.doubt()) {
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
    out: &RefCell<Answers>,
    refuse: impl Fn(ReadError) -> Failure,
) -> Result<(), Failure> {
    let mut piles = Vec::new();
    while let Some(case) = cases.read(&mut piles).map_err(&refuse)? {
        let mut out = out.borrow_mut();
        out.set_trust(cases.trust())?;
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

/// Standard output, from which the answers to cases that may be shifted are held back.
struct Answers {
    out: BufWriter<StdoutLock<'static>>,
    held: Vec<u8>,
    trust: Trust,
}

impl Answers {
    #[inline]
    fn set_trust(&mut self, trust: Trust) -> io::Result<()> {
        self.trust = trust;
        if trust == Trust::Sound && !self.held.is_empty() {
            self.out.write_all(&self.held)?;
            self.held = Vec::new();
        }
        Ok(())
    }
}

impl Write for Answers {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.trust == Trust::Sound {
            return self.out.write(bytes);
        }
        self.held.try_reserve(bytes.len())?;
        self.held.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Flushes the answers before each read, since whoever writes the input may be waiting for them.
struct FlushFirst<'a> {
    source: Source,
    out: &'a RefCell<Answers>,
}

impl Read for FlushFirst<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut out = self.out.borrow_mut();
        // What cannot be written stays buffered, and a later write or flush reports the cause.
        if matches!(self.source, Source::Live(..)) && out.trust == Trust::Likely {
            let _ = out.set_trust(Trust::Sound);
        }
        let _ = out.flush();
        self.source.read(buffer)
    }
}
