//! `bestmove c4 book`: builds, merges, verifies and prints a book.

use super::board::{self, Board};
use super::flags::from_one_to;
use crate::failure::{Failure, report};
use crate::{overlap, progress};
use bestmove::connect4::book::{Book, CompleteBook, ContestBook, Progress, Recipe, Shard};
use bestmove::connect4::notation::{self, Entry, Hinted, Language, Reader, Syntax};
use bestmove::connect4::{Options, Position, Size};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  bestmove c4 book build --output complete.book --table-mb 8192
  bestmove c4 book build --output shard-3 --shard 3/16
  bestmove c4 book build --output 6x7.book --size 6x7 --stones 8
  bestmove c4 book merge --output complete.book shard-*
  bestmove c4 book verify complete.book
  bestmove c4 book dump --stones 2";

const BUILD_ADVICE: &str = "a book may take hours; if it is stopped, the same command resumes";

/// Build, merge, verify or print a book of solved positions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Search a book afresh; a build that was stopped resumes from FILE.partial
    Build {
        /// The file to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        /// Which book
        #[arg(long, value_enum, default_value_t = Kind::Complete)]
        kind: Kind,
        /// Also hold the states in this file, which have 13 to 16 stones
        #[arg(long, value_name = "FILE")]
        deep: Option<PathBuf>,
        /// Also hold the rim: the positions with 13 stones that are quiet and about even
        #[arg(long)]
        rim: bool,
        /// Search only share I of N, counted from 1, for `merge` to put together
        #[arg(long, value_name = "I/N", value_parser = shard)]
        shard: Option<Shard>,
        /// Only the positions that follow this one, for a trial at a small size
        #[arg(long, value_name = "POSITION")]
        root: Option<String>,
        /// Hold every position with up to this many stones [default: 12, on 7x6 alone]
        #[arg(long, value_name = "N")]
        stones: Option<usize>,
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        resources: Resources,
    },
    /// Put the shards of a complete book together
    Merge {
        /// The file to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        /// The shards, in any order
        #[arg(required = true, value_name = "SHARD")]
        shards: Vec<PathBuf>,
        #[command(flatten)]
        board: Board,
    },
    /// Check that a book is whole and agrees with itself by minimax, and search a sample afresh
    Verify {
        #[command(flatten)]
        source: Source,
        /// How many positions to search afresh
        #[arg(long, value_name = "N", default_value_t = 100)]
        sample: usize,
        /// Chooses the sample
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        resources: Resources,
    },
    /// Print a line for each position: its state (on other boards, moves), its score and, in the contest book, its best move
    Dump {
        #[command(flatten)]
        source: Source,
        /// Only the positions with this many stones
        #[arg(long, value_name = "N")]
        stones: Option<usize>,
        /// Only the states of the hard positions that were given one by one, as `build --deep` reads them
        #[arg(long, conflicts_with = "stones")]
        deep: bool,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Every position up to some number of stones
    Complete,
    /// Red's best play from the empty board against every reply
    Contest,
}

#[derive(clap::Args)]
struct Source {
    /// The book [default: an embedded one]
    file: Option<PathBuf>,
    /// Which embedded book
    #[arg(long, value_enum, default_value_t = Kind::Complete, conflicts_with = "file")]
    kind: Kind,
    #[command(flatten)]
    board: Board,
}

/// A book states its board, so the flags are needless. But if they are given, they must agree.
fn check_board(book: Size, name: &Path, board: &Board) -> Result<(), Failure> {
    let Some(wanted) = board.given()?.filter(|&wanted| wanted != book) else { return Ok(()) };
    let (name, flags) = (name.display(), board::flags(book));
    Err(Failure::Input(format!(
        "{name}: the book is for {book}, not {wanted}; pass {flags}, or name another file"
    )))
}

impl Source {
    fn open(&self) -> Result<Book, Failure> {
        let (book, name) = (self.read()?, self.file.as_deref().unwrap_or("embedded".as_ref()));
        check_board(book.size(), name, &self.board).map(|()| book)
    }

    fn read(&self) -> Result<Book, Failure> {
        match (&self.file, self.kind) {
            (Some(path), _) => overlap::reads(Some(path)).and_then(|()| Ok(Book::read(path)?)),
            (None, Kind::Contest) => Ok(Book::Contest(ContestBook::EMBEDDED.clone())),
            (None, Kind::Complete) => {
                CompleteBook::embedded().cloned().map(Book::Complete).ok_or_else(|| {
                    Failure::Input(
                        "this build leaves the complete book out: name a file, or pass --kind contest".into(),
                    )
                })
            }
        }
    }
}

#[derive(clap::Args)]
struct Resources {
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = from_one_to(Options::MAX_THREADS))]
    threads: Option<usize>,
    /// The size of the table, in MiB
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = from_one_to(Options::MAX_TABLE_MB))]
    table_mb: usize,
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

fn shard(text: &str) -> Result<Shard, String> {
    let parse = |(number, count): (&str, &str)| Shard::new(number.parse().ok()?, count.parse().ok()?);
    let expected =
        || format!("it must be I/N, such as 3/16, with I from 1 to N and N at most {}", Shard::MAX_COUNT);
    text.split_once('/').and_then(parse).ok_or_else(expected)
}

fn position(text: &str, size: Size) -> Result<Position, Failure> {
    let mut syntax = Syntax::default();
    syntax.size = size;
    let parsed = syntax
        .parse(text)
        .map_err(|error| Failure::Usage(format!("--root {text}: {}", error.worded(Language::Command))));
    Ok(parsed?.position)
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    if let Command::Build { output, deep, .. } = &args.command {
        deep.iter().try_for_each(|deep| overlap::reads(Some(deep)))?;
        let mut partial = output.clone().into_os_string();
        partial.push(".partial");
        overlap::resumes(partial.as_ref())?;
        overlap::writes(output)?;
    }
    match args.command {
        Command::Build { output, kind: Kind::Complete, deep, rim, shard, root, stones, board, resources } => {
            let mut recipe = Recipe::default();
            (recipe.root, recipe.shard) = (position(root.as_deref().unwrap_or("-"), board.size()?)?, shard);
            let size = recipe.root.size();
            recipe.stones = stones.or(size.is_standard().then_some(recipe.stones)).ok_or_else(|| {
                Failure::Usage(format!(
                    "a book for {size} needs --stones, of at most {}",
                    Recipe::most_stones(size)
                ))
            })?;
            recipe.rim = rim;
            recipe.deep = deep.as_deref().map_or(Ok(Vec::new()), read_deep)?;
            CompleteBook::build(&output, &recipe, &resources.options(), draw_progress(BUILD_ADVICE))?;
        }
        Command::Build {
            output,
            kind: Kind::Contest,
            deep: None,
            rim: false,
            shard: None,
            root: None,
            stones: None,
            board,
            resources,
        } if board.size()?.is_standard() => {
            ContestBook::build(&output, &resources.options(), draw_progress(BUILD_ADVICE))?;
        }
        Command::Build { .. } => {
            return Err(Failure::Usage(
                "--deep, --rim, --shard, --root, --stones and other boards are for the complete book".into(),
            ));
        }
        Command::Merge { output, shards, board } => {
            shards.iter().try_for_each(|shard| overlap::reads(Some(shard)))?;
            overlap::writes(&output)?;
            if board.given()?.is_some() {
                check_board(CompleteBook::size_of_shard(&shards[0])?, &shards[0], &board)?;
            }
            CompleteBook::merge(&output, &shards[0], &shards[1..])?;
        }
        Command::Verify { source, sample, seed, resources } => {
            let (options, progress) = (resources.options(), draw_progress("a smaller --sample ends sooner"));
            let (positions, searched) = match source.open()? {
                Book::Complete(book) => {
                    (book.check_consistency()?, book.check_sample(sample, seed, &options, progress)?)
                }
                Book::Contest(book) => {
                    (book.check_consistency()?, book.check_sample(sample, seed, &options, progress)?)
                }
            };
            writeln!(out, "{positions} positions agree by minimax, and {searched} with a fresh search")?;
        }
        Command::Dump { source, stones, deep: false } => dump(&source.open()?, stones, &mut out)?,
        Command::Dump { source, .. } => match source.open()? {
            Book::Complete(book) => {
                book.deep_positions().try_for_each(|one| writeln!(out, "{}", one.state()))?
            }
            Book::Contest(_) => return Err(Failure::Usage("--deep is for the complete book".into())),
        },
    }
    Ok(out.flush()?)
}

/// The positions in a file, or as many as show that it has too many.
fn read_deep(path: &Path) -> Result<Vec<Position>, Failure> {
    let refuse = |cause: &dyn std::fmt::Display| Failure::Input(format!("{}: {cause}", path.display()));
    let mut syntax = Syntax::default();
    syntax.format = Some(notation::Format::State);
    let mut positions = Vec::new();
    for entry in Reader::new(File::open(path).map_err(|error| refuse(&error))?, syntax) {
        match entry.map_err(|error| refuse(&error))? {
            Entry::Position { parsed: Ok(parsed), .. } => {
                positions.try_reserve(1).map_err(|error| refuse(&io::Error::from(error)))?;
                positions.push(parsed.position);
            }
            Entry::Position { line, parsed: Err(error) } => {
                return Err(refuse(&format_args!("line {line}: {}", error.reason())));
            }
            Entry::Title { line, text } => {
                report(format_args!("{}: line {line}: skipped {text:?}", path.display()))
            }
            _ => {}
        }
        if positions.len() > Recipe::MAX_DEEP {
            break;
        }
    }
    Ok(positions)
}

fn dump(book: &Book, stones: Option<usize>, out: &mut impl Write) -> Result<(), Failure> {
    let wanted = |position: &Position| stones.is_none_or(|stones| position.stones() == stones);
    Ok(match book {
        Book::Complete(book) => book
            .entries(stones)?
            .try_for_each(|(position, score)| writeln!(out, "{} {score}", notation::word(&position))),
        Book::Contest(book) => {
            book.entries().filter(|(position, _)| wanted(position)).try_for_each(|(position, found)| {
                writeln!(out, "{} {} {}", position.state(), found.bounds, found.best_move)
            })
        }
    }?)
}

fn draw_progress(advice: &str) -> impl FnMut(Progress) + Send {
    let (bar, mut stones) = (progress::bar(0), None);
    let reminder = progress::remind(&bar, advice.to_owned());
    move |progress| {
        let _lives_as_long = &reminder;
        if progress.done == 1 {
            bar.reset();
            bar.set_length(progress.total as u64);
        }
        if stones.replace(progress.stones) != stones {
            bar.set_message(format!("{} stones", progress.stones));
        }
        bar.set_position(progress.done as u64);
    }
}
