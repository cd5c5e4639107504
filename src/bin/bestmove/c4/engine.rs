//! The flags that set up a solver.

use super::board;
use super::flags::{from_one_to, seconds};
use crate::failure::Failure;
use crate::overlap;
use bestmove::connect4::book::{Book, BookError};
use bestmove::connect4::{CheckpointError, Options, SetupError, Simd, Size, Solver};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Engine {
    /// Search every position, even those in the opening book
    #[arg(long)]
    no_book: bool,

    /// Use this book, as `c4 book build` writes them, in place of the embedded one
    #[arg(long, value_name = "FILE", conflicts_with = "no_book")]
    book: Option<PathBuf>,

    /// Threads: one for each position of a batch, or all on a single position
    #[arg(long, value_name = "N", default_value_t = Options::default().threads)]
    #[arg(value_parser = from_one_to(Options::MAX_THREADS))]
    threads: usize,

    /// The size of the search's table, in MiB
    #[arg(long, value_name = "N", default_value_t = Options::default().table_mb)]
    #[arg(value_parser = from_one_to(Options::MAX_TABLE_MB))]
    table_mb: usize,

    /// Stop the search of a position after this long, and give what is proven
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// The instructions to search with [default: the fastest that this CPU has]
    #[arg(long, value_name = "NAME", value_parser = simd())]
    simd: Option<Simd>,
}

impl Engine {
    /// Makes `--threads` default to all of the machine's.
    pub fn every_core(threads: clap::Arg) -> clap::Arg {
        static CORES: LazyLock<String> = LazyLock::new(|| Options::cores().to_string());
        threads
            .default_value(CORES.as_str())
            .hide_default_value(true)
            .help("Threads [default: one for each core]")
    }

    /// For a command that uses no book: `--no-book` does no harm there, and `--book` is refused.
    pub fn without_books(flag: clap::Arg) -> clap::Arg {
        match flag.get_id().as_str() {
            "no_book" => flag.hide(true),
            "book" => flag.hide(true).value_parser(|_: &str| Err::<PathBuf, _>("this command uses no book")),
            _ => flag,
        }
    }

    /// What to tell someone who waits long for an exact answer, unless there is a limit.
    pub fn advice(&self) -> Option<&'static str> {
        let advice =
            "an exact answer may take very long; --time-limit SECONDS gives what is proven in that time";
        self.time_limit.is_none().then_some(advice)
    }

    /// A solver for this board.
    pub fn solver(&self, size: Size) -> Result<Solver, Failure> {
        let mut options = Options::default();
        options.book = !self.no_book;
        options.threads = self.threads;
        options.table_mb = self.table_mb;
        options.time_limit = self.time_limit;
        options.simd = self.simd.unwrap_or(options.simd);
        self.book.iter().try_for_each(|path| overlap::reads(Some(path)))?;
        let book = self.book.as_deref().map(Book::read).transpose()?;
        let mut solver = Solver::new(&options)?;
        book.into_iter().for_each(|book| solver.set_book(book));
        solver.check_board(size).map_err(|error| {
            let (name, flags) = (self.book.clone().unwrap_or_default(), board::flags(error.size));
            Failure::Input(format!("{}: {error}; pass {flags}, or leave out --book", name.display()))
        })?;
        Ok(solver)
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::OutOfMemory(2..) => Self::Input(format!("{error}; pass a smaller --table-mb")),
            SetupError::OutOfMemory(_) => Self::Input(error.to_string()),
            SetupError::ThreadMemory(_) => Self::Input(format!("{error}; pass fewer --threads")),
            _ => Self::Usage(error.to_string()),
        }
    }
}

impl From<BookError> for Failure {
    fn from(error: BookError) -> Self {
        match error {
            BookError::Setup(error) => error.into(),
            _ => Self::Input(error.to_string()),
        }
    }
}

impl From<CheckpointError> for Failure {
    fn from(error: CheckpointError) -> Self {
        Self::Input(match &error {
            CheckpointError::OtherBoard(_, size, _) => {
                format!("{error} (that board is {})", board::flags(*size))
            }
            _ => error.to_string(),
        })
    }
}

fn simd() -> impl TypedValueParser<Value = Simd> {
    PossibleValuesParser::new(Simd::ALL.iter().map(|simd| simd.name()))
        .try_map(|name| Simd::ALL.iter().copied().find(|simd| simd.name() == name).ok_or("no such path"))
}
