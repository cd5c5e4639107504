//! A board as the search sees it. The search is written once, and compiled for three cases: the standard
//! board, where all of this is constant, and boards of 64 and of 128 bits that are chosen at run time.

use crate::lanes::{Lanes, Pair, PerChild, Sets, Word};
use crate::{Column, Size, board};

/// The sets of cells that the rules speak of.
#[derive(Clone, Copy)]
pub struct Masks<W> {
    /// The lowest row.
    pub bottom: W,
    /// Every cell.
    pub board: W,
    /// The top row and every second one below it: on six rows, the even ones.
    pub top_rows: W,
    /// The three or four middle columns.
    pub middle: W,
}

impl Masks<u128> {
    const fn of(size: Size) -> Self {
        let rows = 0xaaaa >> (Size::MAX_SIDE - size.rows());
        let (left, right) = ((size.columns() - 1) / 2, size.columns() / 2);
        let beside = size.column_cells(left - 1) | size.column_cells(right + 1);
        let middle = size.column_cells(left) | size.column_cells(right) | beside;
        Self { bottom: size.bottom(), board: size.board(), top_rows: size.bottom() * rows, middle }
    }

    #[inline(always)]
    fn convert<W: Word>(self) -> Masks<W> {
        let [bottom, board, top_rows, middle] =
            [self.bottom, self.board, self.top_rows, self.middle].map(W::from_bits);
        Masks { bottom, board, top_rows, middle }
    }
}

/// Bitboards of the geometry `G` in the lanes `L`.
pub type In<G, L> = <<G as Geometry>::Word as Word>::In<L>;

pub trait Geometry: Copy {
    type Word: Word;
    /// A number for each column, in whole vectors.
    type Row: Copy + Default + AsRef<[u64]> + AsMut<[u64]>;
    /// A bitboard for each column.
    type Bitboards: PerChild<Self::Word>;
    /// The length of a [`Row`](Self::Row).
    const SLOTS: usize = size_of::<Self::Row>() / size_of::<u64>();
    const IS_STANDARD: bool = false;

    fn size(&self) -> Size;

    fn masks(&self) -> Masks<Self::Word>;

    /// The same columns, spare bits included, from the right.
    #[inline(always)]
    fn mirror(&self, mut cells: Self::Word) -> Self::Word {
        let (stride, mut mirrored) = (self.size().stride(), Self::Word::default());
        for _ in 0..self.size().columns() {
            mirrored = mirrored << stride | cells & Word::from_bits((1 << stride) - 1);
            cells = cells >> stride;
        }
        mirrored
    }

    /// From the playable cells `moves`, one a lane from the left, starting with number `first`; then zeros.
    #[inline(always)]
    fn deal<L: Lanes>(&self, moves: Self::Word, first: usize) -> In<Self, L> {
        const LATER: [u64; 16] = [0, 0, 0, 0, 0, 0, 0, 0, !0, !0, !0, !0, !0, !0, !0, !0];
        let mut rest = In::<Self, L>::splat((0..first).fold(moves, |rest, _| rest.but_first()));
        for lane in 1..L::COUNT {
            rest = rest.without(rest.first() & Sets::all_if(L::load(&LATER[8 - lane..])));
        }
        rest.first()
    }

    /// Every cell of the columns in which `cells` has one.
    #[inline(always)]
    fn whole_columns<S: Sets<Word = Self::Word>>(&self, cells: S) -> S {
        let (board, rows) = (S::splat(self.masks().board), self.size().rows() as u32);
        let carries = (cells + board).without(board);
        carries.minus(carries >> rows)
    }

    /// The column of the leftmost of some cells, of which there is at least one.
    #[inline(always)]
    fn column_of(&self, cells: Self::Word) -> Column {
        Column::at((cells.bits().trailing_zeros() / self.size().stride()) as usize)
    }
}

/// Seven columns by six rows, and four in a line.
#[derive(Clone, Copy)]
pub struct Standard;

impl Geometry for Standard {
    type Word = u64;
    type Row = [u64; 8];
    type Bitboards = [u64; 8];
    const IS_STANDARD: bool = true;

    #[inline(always)]
    fn size(&self) -> Size {
        Size::STANDARD
    }

    #[inline(always)]
    fn masks(&self) -> Masks<u64> {
        const { Masks::of(Size::STANDARD) }.convert()
    }

    #[inline(always)]
    fn mirror(&self, cells: u64) -> u64 {
        board::mirror(cells)
    }

    #[inline(always)]
    fn deal<L: Lanes>(&self, moves: u64, first: usize) -> L {
        L::deal(moves, first)
    }

    #[inline(always)]
    fn whole_columns<S: Sets<Word = u64>>(&self, cells: S) -> S {
        let [low, high] = cells.halves();
        S::join(low.whole_columns(), high)
    }
}

/// Any board whose bitboards fit a `W`.
#[derive(Clone, Copy)]
pub struct AnySize<W> {
    size: Size,
    masks: Masks<W>,
}

/// A board of up to 64 bits.
pub type Narrow = AnySize<u64>;
/// Any board.
pub type Wide = AnySize<Pair<u64>>;

impl<W: Word> AnySize<W> {
    pub fn new(size: Size) -> Self {
        assert!(W::IS_WIDE || size.bits() <= u64::BITS);
        Self { size, masks: Masks::of(size).convert() }
    }
}

impl<W: Word> Geometry for AnySize<W> {
    type Word = W;
    type Row = [u64; Column::MAX];
    type Bitboards = W::Sixteen;

    #[inline(always)]
    fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn masks(&self) -> Masks<W> {
        self.masks
    }
}
