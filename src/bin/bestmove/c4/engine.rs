//! The flags that set up a solver.

use crate::failure::Failure;
use bestmove::connect4::{Options, SetupError, Simd, Solver};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Engine {
    /// Search every position, even those in the opening book
    #[arg(long)]
    no_book: bool,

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
    pub fn solver(&self) -> Result<Solver, Failure> {
        let mut options = Options::default();
        options.book = !self.no_book;
        options.threads = self.threads;
        options.table_mb = self.table_mb;
        options.time_limit = self.time_limit;
        options.simd = self.simd.unwrap_or(options.simd);
        Solver::new(&options).map_err(|error| match error {
            SetupError::OutOfMemory(_) => Failure::Input(format!("{error}; pass a smaller --table-mb")),
            _ => Failure::Usage(error.to_string()),
        })
    }
}

pub fn from_one_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("it must be a number of seconds above 0, such as 2 or 0.05")
}

fn simd() -> impl TypedValueParser<Value = Simd> {
    PossibleValuesParser::new(Simd::ALL.iter().map(|simd| simd.name()))
        .try_map(|name| Simd::ALL.iter().copied().find(|simd| simd.name() == name).ok_or("no such path"))
}
