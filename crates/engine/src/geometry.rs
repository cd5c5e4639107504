//! A board as the search sees it. The search is written once, and compiled for five cases: the standard board, where all of
//! this is constant; four in a line on a board of [`Bytes`], on a [`Narrow`] and on a [`Dense`] one; and any game at all.

use crate::board::EVERY_NTH_BIT;
use crate::lanes::{Lanes, Pair, PerChild, Sets, Word};
use crate::{Bitboards, Column, Size};
use core::marker::PhantomData;

/// The direction of a line, from its first cell.
#[derive(Clone, Copy)]
pub enum Slope {
    Up,
    Falling,
    Level,
    Rising,
}

impl Slope {
    /// Those that cross the columns.
    pub const ACROSS: [Self; 3] = [Self::Falling, Self::Level, Self::Rising];
}

/// The sets of cells that the rules speak of.
#[derive(Clone, Copy)]
pub struct Masks<W> {
    /// The lowest row.
    pub bottom: W,
    /// The highest row.
    pub top: W,
    /// Every cell.
    pub board: W,
    /// The top row and every second one below it: on six rows, the even ones.
    pub top_rows: W,
    /// The three or four middle columns.
    pub middle: W,
    /// The one or two middle columns.
    pub centre: W,
    /// The outermost columns.
    pub edges: W,
    /// The rows that each cell of an upright four can be in.
    bands: [W; 4],
}

impl Masks<u128> {
    /// For columns that start `stride` bits apart.
    const fn of(size: Size, stride: usize) -> Self {
        let (columns, rows) = (size.columns(), size.rows());
        let (bottom, first) =
            (EVERY_NTH_BIT[stride] & u128::MAX >> (128 - columns * stride), (1 << rows) - 1);
        let (left, right) = (first << ((columns - 1) / 2 * stride), first << (columns / 2 * stride));
        let band = bottom * (first >> 3);
        Self {
            bottom,
            top: bottom << (rows - 1),
            board: bottom * first,
            top_rows: bottom * (0xaaaa >> (Size::MAX_SIDE - rows)),
            middle: left >> stride | left | right | right << stride,
            centre: left | right,
            edges: first | first << ((columns - 1) * stride),
            bands: [band, band << 1, band << 2, band << 3],
        }
    }

    #[inline(always)]
    fn convert<W: Word>(self) -> Masks<W> {
        // Where the build is for size, a loop here would run at every node.
        let (word, [a, b, c, d]) = (W::from_bits, self.bands);
        Masks {
            bottom: word(self.bottom),
            top: word(self.top),
            board: word(self.board),
            top_rows: word(self.top_rows),
            middle: word(self.middle),
            centre: word(self.centre),
            edges: word(self.edges),
            bands: [word(a), word(b), word(c), word(d)],
        }
    }
}

/// Bitboards of the geometry `G` in the lanes `L`.
pub type In<G, L> = <<G as Geometry>::Word as Word>::In<L>;

pub trait Geometry: Copy {
    type Word: Word;
    /// What tells a position from every other.
    type Key: Word;
    /// A number for each column, in whole vectors.
    type Row: Copy + Default + AsRef<[u64]> + AsMut<[u64]>;
    /// A bitboard for each column.
    type Bitboards: PerChild<Self::Word>;
    /// The length of a [`Row`](Self::Row).
    const SLOTS: usize = size_of::<Self::Row>() / size_of::<u64>();
    const IS_STANDARD: bool = false;
    /// Whether each column has a byte, so that shifts are constant and one vector of eight holds all moves.
    const HAS_BYTES: bool = Self::SLOTS == 8;
    /// Whether the columns lack the spare bit, so that masks must keep a line from wrapping into the next.
    const IS_DENSE: bool = Self::Key::IS_WIDE && !Self::Word::IS_WIDE;

    fn size(&self) -> Size;

    fn masks(&self) -> Masks<Self::Word>;

    /// The bits from a column to the next.
    #[inline(always)]
    fn stride(&self) -> u32 {
        if Self::HAS_BYTES {
            8
        } else if Self::IS_DENSE {
            self.size().rows() as u32
        } else {
            self.size().stride()
        }
    }

    /// The bits that a bitboard takes.
    #[inline(always)]
    fn bits(&self) -> u32 {
        self.size().columns() as u32 * self.stride()
    }

    /// The bits from a cell of a line to the next.
    #[inline(always)]
    fn step(&self, slope: Slope) -> u32 {
        match slope {
            Slope::Up => 1,
            Slope::Falling => self.stride() - 1,
            Slope::Level => self.stride(),
            Slope::Rising => self.stride() + 1,
        }
    }

    /// Some cells that seem to have this place in a line, from 0, without those whose line wraps round.
    #[inline(always)]
    fn placed<S: Sets<Word = Self::Word>>(&self, slope: Slope, place: usize, cells: S) -> S {
        match slope {
            Slope::Up | Slope::Rising if Self::IS_DENSE => cells & S::splat(self.masks().bands[place]),
            Slope::Falling if Self::IS_DENSE => cells & S::splat(self.masks().bands[3 - place]),
            _ => cells,
        }
    }

    /// The cells on top of these, and perhaps bits that are no cell.
    #[inline(always)]
    fn above<S: Sets<Word = Self::Word>>(&self, cells: S) -> S {
        (if Self::IS_DENSE { cells.without(S::splat(self.masks().top)) } else { cells }) << 1
    }

    /// The cells under these, and perhaps bits that are no cell.
    #[inline(always)]
    fn below<S: Sets<Word = Self::Word>>(&self, cells: S) -> S {
        (if Self::IS_DENSE { cells.without(S::splat(self.masks().bottom)) } else { cells }) >> 1
    }

    /// The lowest empty cell of each column that has one.
    #[inline(always)]
    fn playable<S: Sets<Word = Self::Word>>(&self, occupied: S) -> S {
        let (bottom, board) = (S::splat(self.masks().bottom), S::splat(self.masks().board));
        if Self::IS_DENSE {
            (occupied << 1 | bottom) & board.without(occupied)
        } else {
            (occupied + bottom) & board
        }
    }

    /// In each column, the lowest of `cells` and all above it.
    #[inline(always)]
    fn upwards<S: Sets<Word = Self::Word>>(&self, cells: S) -> S {
        let Masks { bottom, top, board, .. } = self.masks();
        let stopped = cells | S::splat(if Self::IS_DENSE { top } else { board + bottom });
        let lower = stopped.minus(S::splat(bottom)).without(stopped);
        if Self::IS_DENSE {
            S::splat(board ^ top).without(lower) << 1 | cells
        } else {
            S::splat(board).without(lower)
        }
    }

    /// Every cell of the columns in which `cells` has one.
    #[inline(always)]
    fn whole_columns<S: Sets<Word = Self::Word>>(&self, cells: S) -> S {
        let (Masks { top, board, .. }, rows) = (self.masks(), self.size().rows() as u32);
        if Self::HAS_BYTES {
            let [low, high] = cells.halves();
            return S::join(low.whole_bytes(rows), high);
        }
        if Self::IS_DENSE {
            let rest = S::splat(board ^ top);
            let tops = (((cells & rest) + rest) | cells) & S::splat(top);
            return tops | tops.minus(tops >> (rows - 1));
        }
        let carries = (cells + S::splat(board)).without(S::splat(board));
        carries.minus(carries >> rows)
    }

    /// A bitboard of a [`Position`](crate::Position) as one of this geometry.
    #[inline(always)]
    fn import(&self, cells: u128) -> Self::Word {
        Word::from_bits(respace(self.size(), cells, self.size().stride(), self.stride()))
    }

    /// The inverse of [`import`](Self::import).
    #[inline(always)]
    fn export(&self, cells: Self::Word) -> u128 {
        respace(self.size(), cells.bits(), self.stride(), self.size().stride())
    }

    /// That of [`Bitboards::key`], or where its markers have no room, the mover's stones and the empty cells.
    #[inline(always)]
    fn key(&self, board: Bitboards<Self::Word>) -> Self::Key {
        if Self::IS_DENSE {
            return Sets::join(board.mover.halves()[0], (self.masks().board ^ board.occupied()).halves()[0]);
        }
        Word::from_bits(board.key(self.masks().bottom).bits())
    }

    /// The keys after the moves `cells`. Each adds its cell to the marker of its column, or takes it from the empty cells.
    #[inline(always)]
    fn keys_after<L: Lanes>(
        &self,
        board: Bitboards<Self::Word>,
        cells: In<Self, L>,
    ) -> <Self::Key as Word>::In<L> {
        let (passed, [low, high]) =
            (<Self::Key as Word>::In::splat(self.key(board.after(Default::default()))), cells.halves());
        if Self::IS_DENSE { passed ^ Sets::join(high, low) } else { passed + Sets::join(low, high) }
    }

    /// The key of the mirror image.
    #[inline(always)]
    fn mirror(&self, key: Self::Key) -> Self::Key {
        fn flipped<W: Word>(mut cells: W, columns: usize, stride: u32) -> W {
            let mut mirrored = W::default();
            for _ in 0..columns {
                (mirrored, cells) =
                    (mirrored << stride | cells & W::from_bits((1 << stride) - 1), cells >> stride);
            }
            mirrored
        }
        let (columns, stride, [low, high]) = (self.size().columns(), self.stride(), key.halves());
        if Self::HAS_BYTES {
            return Sets::join(low.swap_bytes() >> (u64::BITS - self.bits()), 0);
        }
        if Self::IS_DENSE {
            return Sets::join(flipped(low, columns, stride), flipped(high, columns, stride));
        }
        flipped(key, columns, stride)
    }

    /// From the playable cells `moves`, one a lane from the left, starting with number `first`; then zeros.
    #[inline(always)]
    fn deal<L: Lanes>(&self, moves: Self::Word, first: usize) -> In<Self, L> {
        let [low, high] = moves.halves();
        let in_low = if Self::HAS_BYTES { L::deal(low, first) } else { deal_half(low, first as isize) };
        if !Self::Word::IS_WIDE {
            return Sets::join(in_low, in_low);
        }
        Sets::join(in_low, deal_half(high, first as isize - low.count_ones() as isize))
    }

    /// The column of the leftmost of some cells, of which there is at least one.
    #[inline(always)]
    fn column_of(&self, cells: Self::Word) -> Column {
        Column::at((cells.bits().trailing_zeros() / self.stride()) as usize)
    }
}

/// The same cells with the columns another number of bits apart.
#[inline(always)]
fn respace(size: Size, cells: u128, from: u32, to: u32) -> u128 {
    if from == to {
        return cells;
    }
    (0..size.columns() as u32)
        .map(|column| (cells >> (column * from) & size.column_cells(0)) << (column * to))
        .sum()
}

/// In lane `i`, cell number `first + i` of `cells`, or 0 if there is none.
#[inline(always)]
fn deal_half<L: Lanes>(cells: u64, first: isize) -> L {
    const LATER: [u64; 16] = [0, 0, 0, 0, 0, 0, 0, 0, !0, !0, !0, !0, !0, !0, !0, !0];
    let from = |lane: usize| L::load(&LATER[8 - lane.min(8)..]);
    let mut rest = L::splat((0..first).fold(cells, |rest, _| rest.but_first()));
    let empty = first.min(0).unsigned_abs();
    for lane in 1..L::COUNT {
        rest = rest & rest.plus(from(empty + lane));
    }
    rest.first() & from(empty)
}

/// Seven columns by six rows, and four in a line.
#[derive(Clone, Copy)]
pub struct Standard;

impl Geometry for Standard {
    type Word = u64;
    type Key = u64;
    type Row = [u64; 8];
    type Bitboards = [u64; 8];
    const IS_STANDARD: bool = true;

    #[inline(always)]
    fn size(&self) -> Size {
        Size::STANDARD
    }

    #[inline(always)]
    fn masks(&self) -> Masks<u64> {
        const { Masks::of(Size::STANDARD, Size::STANDARD.stride() as usize) }.convert()
    }
}

/// Four in a line on up to 8 columns and 7 rows.
#[derive(Clone, Copy)]
pub struct Bytes {
    size: Size,
    masks: Masks<u64>,
}

impl Bytes {
    /// Whether this geometry can hold the board.
    pub fn serves(size: Size) -> bool {
        size.connect() == 4 && size.columns() <= 8 && size.rows() < 8
    }

    pub fn new(size: Size) -> Self {
        assert!(Self::serves(size));
        Self { size, masks: Masks::of(size, 8).convert() }
    }
}

impl Geometry for Bytes {
    type Word = u64;
    type Key = u64;
    type Row = [u64; 8];
    type Bitboards = [u64; 8];

    #[inline(always)]
    fn size(&self) -> Size {
        self.size.connecting_four()
    }

    #[inline(always)]
    fn masks(&self) -> Masks<u64> {
        self.masks
    }
}

/// A board whose bitboards are a `W` and whose keys are a `K`.
#[derive(Clone, Copy)]
pub struct AnySize<W, K> {
    size: Size,
    masks: Masks<W>,
    key: PhantomData<K>,
}

/// Four in a line on a board of up to 64 bits, the spare ones included.
pub type Narrow = AnySize<u64, u64>;
/// Four in a line on a board of up to 64 cells, such as 8 by 8 and 9 by 7.
pub type Dense = AnySize<u64, Pair<u64>>;
/// Any board, with any line.
pub type General = AnySize<Pair<u64>, Pair<u64>>;

impl<W: Word, K: Word> AnySize<W, K> {
    /// Whether this geometry can hold the board.
    pub fn serves(size: Size) -> bool {
        W::IS_WIDE
            || size.connect() == 4
                && (if K::IS_WIDE { size.cells() as u32 } else { size.bits() }) <= u64::BITS
    }

    pub fn new(size: Size) -> Self {
        assert!(Self::serves(size));
        let stride = if Self::IS_DENSE { size.rows() } else { size.stride() as usize };
        Self { size, masks: Masks::of(size, stride).convert(), key: PhantomData }
    }
}

impl<W: Word, K: Word> Geometry for AnySize<W, K> {
    type Word = W;
    type Key = K;
    type Row = [u64; Column::MAX];
    type Bitboards = W::Sixteen;

    #[inline(always)]
    fn size(&self) -> Size {
        if W::IS_WIDE { self.size } else { self.size.connecting_four() }
    }

    #[inline(always)]
    fn masks(&self) -> Masks<W> {
        self.masks
    }
}
