//! The traits of each type. The compiler is the test.

use bestmove::connect4::{self as c4, book, judge, notation};
use bestmove::{ffi, hanoi, nim, text};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, BufRead};
use std::iter::FusedIterator;
use std::ops::{Deref, Neg};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

/// Each of the types meets the bounds, and can be sent, shared and moved.
macro_rules! all {
    ([$($bounds:tt)*] $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn meets<T: Send + Sync + Unpin + 'static + $($bounds)*>() {}
            $(meets::<$type>();)+
        };
    };
}

trait Unwinds: UnwindSafe + RefUnwindSafe {}
impl<T: UnwindSafe + RefUnwindSafe> Unwinds for T {}

trait Value: Clone + Debug + Eq + Unwinds {}
impl<T: Clone + Debug + Eq + Unwinds> Value for T {}

all!([Value + Copy + Hash + Display + Ord] c4::Column, c4::Level, c4::Outcome, c4::Score);
all!([Value + Copy + Hash + Display] c4::Bounds, c4::Player, c4::Simd, c4::State, c4::Verdict, notation::Format);
all!([Value + Copy + Hash] c4::Cells, c4::Columns, c4::Ending, c4::Position, notation::ErrorKind, hanoi::Move);
all!([Value + Copy + Display]
    judge::Verdict, notation::Expected, notation::Moves, notation::Parsed, notation::Warning, hanoi::Place);
all!([Value + Copy]
    c4::Analysis, c4::Review, c4::Solution, book::Progress, book::Shard, notation::Syntax,
    ffi::Status, hanoi::Answer, hanoi::Proof);
all!([Value]
    c4::Line, c4::Options, book::Book, book::CompleteBook, book::ContestBook, book::Recipe,
    judge::Game, judge::Walk, notation::Entry, nim::Plan);
all!([Clone + Debug + Unwinds] c4::Canceller, c4::Opponent, hanoi::Moves, hanoi::Pegs);
all!([Debug + Unwinds] c4::Solver, judge::Judge);
all!([Unwinds] hanoi::Search);
all!([Default] c4::Canceller, c4::Columns, c4::Options, c4::Position, book::Recipe, notation::Syntax, nim::Plan);

all!([Error + Value + Copy]
    c4::GameOver, c4::MoveError, c4::PositionError, c4::ReviewError, c4::SetupError, c4::StateError, c4::Unsolved,
    hanoi::IllegalMove, hanoi::TooManyDiscs, nim::Error);
all!([Error + Value] notation::ParseError, notation::UnknownFormat);
all!([Error + From<c4::SetupError>] book::BookError);
all!([Error + From<io::Error>] hanoi::CheckError, hanoi::CheckpointError);
all!([From<hanoi::TooManyDiscs>] hanoi::CheckError);
all!([From<c4::PositionError> + From<c4::StateError>] notation::ParseError);
all!([From<c4::GameOver>] c4::Unsolved);
all!([From<c4::MoveError>] c4::ReviewError);

all!([From<c4::Score> + Neg<Output = c4::Bounds>] c4::Bounds);
all!([Neg<Output = c4::Score>] c4::Score);
all!([FromIterator<c4::Column>] c4::Columns);
all!([FromStr<Err = notation::UnknownFormat>] notation::Format);
all!([Deref<Target = [c4::Column]>] notation::Moves);
all!([Iterator<Item = io::Result<notation::Entry>>] notation::Reader<io::Empty>);
all!([FusedIterator<Item = hanoi::Move>] hanoi::Moves);
all!([BufRead + Unwinds] text::Decoder<io::Empty>);
