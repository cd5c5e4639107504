//! A board as the search sees it. The search is written once, and compiled for four cases: the standard board, where all of
//! this is constant; four in a line on a board of [`Bytes`] and on a [`Dense`] one; and any game at all.

use crate::board::EVERY_NTH_BIT;
use crate::lanes::{Four, Lanes, Pair, PerChild, Sets, Word};
use crate::{Column, Size};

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
/// Four bitboards of the geometry `G`, for the instructions of the lanes `L`.
pub type FourIn<G, L> = <<G as Geometry>::Word as Word>::FourIn<L>;

/// The lines of a board, by [`Slope`].
#[derive(Clone, Copy)]
pub struct Slopes<W> {
    /// The first cell of every line.
    lines: [W; 4],
    /// The bits from a cell of a line to each of the next three.
    steps: [[u64; 4]; 3],
}

const fn steps(stride: u64) -> [[u64; 4]; 3] {
    let [a, b, c] = [stride - 1, stride, stride + 1];
    [[1, a, b, c], [2, 2 * a, 2 * b, 2 * c], [3, 3 * a, 3 * b, 3 * c]]
}

impl Slopes<u128> {
    const fn of(size: Size, stride: usize) -> Self {
        let (Masks { bottom, board, .. }, reach) = (Masks::of(size, stride), size.connect() - 1);
        let (low, left) = (bottom * (((1 << size.rows()) - 1) >> reach), board >> (reach * stride));
        Self { lines: [low, left & low << reach, left, left & low], steps: steps(stride as u64) }
    }

    const fn low_halves(self) -> Slopes<u64> {
        let [a, b, c, d] = self.lines;
        Slopes { lines: [a as u64, b as u64, c as u64, d as u64], steps: self.steps }
    }

    fn convert<W: Word>(self) -> Slopes<W> {
        Slopes { lines: self.lines.map(W::from_bits), steps: self.steps }
    }
}

pub trait Geometry: Copy {
    type Word: Word;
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
    const IS_DENSE: bool = !Self::HAS_BYTES && !Self::Word::IS_WIDE;

    fn size(&self) -> Size;

    fn masks(&self) -> Masks<Self::Word>;

    fn slopes(&self) -> &Slopes<Self::Word>;

    /// Every line.
    #[inline(always)]
    fn lines(&self) -> &[Self::Word; 4] {
        &self.slopes().lines
    }

    /// For each slope, the bits from a cell of a line to each of the next three.
    #[inline(always)]
    fn steps(&self) -> &[[u64; 4]; 3] {
        if Self::HAS_BYTES { &const { steps(8) } } else { &self.slopes().steps }
    }

    /// Some cells that seem to start a line, without those whose line wraps round.
    #[inline(always)]
    fn unwrapped<F: Four<Word = Self::Word>>(&self, lines: F) -> F {
        if Self::IS_DENSE { lines.and(F::load(self.lines())) } else { lines }
    }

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

    /// The bits from a cell of a line to the one that is 1, 2 or 3 cells on.
    #[inline(always)]
    fn step(&self, slope: Slope, cells: usize) -> u32 {
        self.steps()[cells - 1][slope as usize] as u32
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
            return S::join(low.whole_bytes(board.halves()[0], rows), high);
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

    /// The bit on top of each column's stones. On a dense board a full column has none.
    #[inline(always)]
    fn markers<S: Sets<Word = Self::Word>>(&self, occupied: S) -> S {
        if Self::IS_DENSE { self.playable(occupied) } else { occupied + S::splat(self.masks().bottom) }
    }

    /// The same cells, seen from behind.
    #[inline(always)]
    fn mirror(&self, mut cells: Self::Word) -> Self::Word {
        if Self::HAS_BYTES {
            return Sets::join(cells.halves()[0].swap_bytes() >> (u64::BITS - self.bits()), 0);
        }
        let (mut mirrored, stride) = (Self::Word::default(), self.stride());
        for _ in 0..self.size().columns() {
            (mirrored, cells) =
                (mirrored << stride | cells & Word::from_bits((1 << stride) - 1), cells >> stride);
        }
        mirrored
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

    #[inline(always)]
    fn slopes(&self) -> &Slopes<u64> {
        &const { Slopes::of(Size::STANDARD, Size::STANDARD.stride() as usize).low_halves() }
    }
}

/// Four in a line on up to 8 columns and 7 rows.
#[derive(Clone, Copy)]
pub struct Bytes {
    size: Size,
    masks: Masks<u64>,
    slopes: Slopes<u64>,
}

impl Bytes {
    /// Whether this geometry can hold the board.
    pub fn serves(size: Size) -> bool {
        size.connect() == 4 && size.columns() <= 8 && size.rows() < 8
    }

    pub fn new(size: Size) -> Self {
        assert!(Self::serves(size));
        Self { size, masks: Masks::of(size, 8).convert(), slopes: Slopes::of(size, 8).convert() }
    }
}

impl Geometry for Bytes {
    type Word = u64;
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

    #[inline(always)]
    fn slopes(&self) -> &Slopes<u64> {
        &self.slopes
    }
}

/// A board whose bitboards are a `W`.
#[derive(Clone, Copy)]
pub struct AnySize<W> {
    size: Size,
    masks: Masks<W>,
    slopes: Slopes<W>,
}

/// Four in a line on a board of up to 64 cells, such as 8 by 8 and 9 by 7.
pub type Dense = AnySize<u64>;
/// Any board, with any line.
pub type General = AnySize<Pair<u64>>;

impl<W: Word> AnySize<W> {
    /// Whether this geometry can hold the board.
    pub fn serves(size: Size) -> bool {
        W::IS_WIDE || size.connect() == 4 && size.cells() as u32 <= u64::BITS
    }

    pub fn new(size: Size) -> Self {
        assert!(Self::serves(size));
        let stride = if Self::IS_DENSE { size.rows() } else { size.stride() as usize };
        Self { size, masks: Masks::of(size, stride).convert(), slopes: Slopes::of(size, stride).convert() }
    }
}

impl<W: Word> Geometry for AnySize<W> {
    type Word = W;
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

    #[inline(always)]
    fn slopes(&self) -> &Slopes<W> {
        &self.slopes
    }
}
