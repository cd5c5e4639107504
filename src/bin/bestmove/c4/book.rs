//! `bestmove c4 book`: builds, verifies and prints a book.

use crate::failure::Failure;
use crate::progress;
use bestmove::connect4::Options;
use bestmove::connect4::book::{Book, BookError, Progress};
use clap::builder::RangedU64ValueParser;
use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

/// Build, verify or print a book of solved positions
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Search a book afresh. A build that was stopped resumes from FILE.partial.
    Build {
        /// The file to write.
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        /// Which book.
        #[arg(long, value_enum, default_value_t = Kind::Contest)]
        kind: Kind,
        #[command(flatten)]
        resources: Resources,
    },
    /// Check that a book is whole and agrees with itself by minimax, and search a sample afresh.
    Verify {
        #[command(flatten)]
        source: Source,
        /// How many positions to search afresh.
        #[arg(long, value_name = "N", default_value_t = 100)]
        sample: usize,
        /// Chooses the sample.
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        resources: Resources,
    },
    /// Print a line for each position: its state and its score.
    Dump {
        #[command(flatten)]
        source: Source,
        /// Add the first best move from the centre outwards.
        #[arg(long)]
        best_move: bool,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// The first moves in full, and red's best play against every reply.
    Contest,
}

#[derive(clap::Args)]
struct Source {
    /// The book [default: the embedded one].
    file: Option<PathBuf>,
}

impl Source {
    fn open(&self) -> Result<Cow<'static, Book>, BookError> {
        self.file.as_deref().map_or(Ok(Cow::Borrowed(Book::CONTEST)), |path| Book::read(path).map(Cow::Owned))
    }
}

#[derive(clap::Args)]
struct Resources {
    /// Threads [default: one for each core].
    #[arg(long, value_name = "N", value_parser = up_to(Options::MAX_THREADS))]
    threads: Option<usize>,
    /// The size of the table, in MiB.
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = up_to(Options::MAX_TABLE_MB))]
    table_mb: usize,
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}

impl Resources {
    fn options(&self) -> Options {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let mut options = Options::default();
        options.threads = self.threads.unwrap_or(cores.min(Options::MAX_THREADS));
        options.table_mb = self.table_mb;
        options
    }
}

impl From<BookError> for Failure {
    fn from(error: BookError) -> Self {
        Self::Input(error.to_string())
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match args.command {
        Command::Build { output, kind: Kind::Contest, resources } => {
            let book = Book::build_contest(&output, &resources.options(), draw_progress())?;
            writeln!(out, "{}: {} positions", output.display(), book.entries().len())?;
        }
        Command::Verify { source, sample, seed, resources } => {
            let book = source.open()?;
            book.check_consistency()?;
            book.check_sample(sample, seed, &resources.options(), draw_progress())?;
            let positions = book.entries().len();
            let searched = sample.min(positions);
            writeln!(out, "{positions} positions agree by minimax, and {searched} with a fresh search")?;
        }
        Command::Dump { source, best_move } => {
            for (position, solution) in source.open()?.entries() {
                write!(out, "{} {}", position.state(), solution.bounds)?;
                if best_move {
                    write!(out, " {}", solution.best_move)?;
                }
                writeln!(out)?;
            }
        }
    }
    Ok(out.flush()?)
}

fn draw_progress() -> impl FnMut(Progress) + Send {
    let bar = progress::bar(0);
    move |progress| {
        if progress.done == 1 {
            bar.reset();
            bar.set_length(progress.total as u64);
        }
        bar.set_message(format!("{} stones", progress.stones));
        bar.set_position(progress.done as u64);
    }
}
