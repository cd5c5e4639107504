//! The rules of the game.

/// A set of cells. Row `r` of column `c`, both from 0, is bit `c * (rows + 1) + r`. The bit above each column is
/// no cell, so a line that leaves the board always meets a bit that is not set.
pub type Cells = u128;

/// A set of lines: for each of the four directions, the first cell of each line.
pub type Lines = [Cells; 4];

pub struct Board {
    pub columns: usize,
    pub rows: usize,
    /// The length of a line.
    connect: usize,
    /// The bits from a cell to the next: upwards, and to the right falling, level and rising.
    steps: [usize; 4],
    bottom: Cells,
    pub all: Cells,
}

/// The lowest cell in the leftmost column of a set, or none.
pub fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

impl Board {
    pub fn new(columns: usize, rows: usize, connect: usize) -> Option<Self> {
        let is_allowed =
            (3..=16).contains(&columns) && (3..=16).contains(&rows) && (3..=6).contains(&connect);
        (is_allowed && columns * (rows + 1) <= 128).then(|| {
            let bottom = (0..columns).map(|column| 1 << (column * (rows + 1))).sum();
            let steps = [1, rows, rows + 1, rows + 2];
            Self { columns, rows, connect, steps, bottom, all: bottom * ((1 << rows) - 1) }
        })
    }

    pub fn cells(&self) -> usize {
        self.columns * self.rows
    }

    /// The cells of a column, from 0. One that the board lacks has none.
    pub fn column(&self, column: usize) -> Cells {
        if column < self.columns { ((1 << self.rows) - 1) << (column * (self.rows + 1)) } else { 0 }
    }

    /// The cells of a row, from 0 at the bottom.
    pub fn row(&self, row: usize) -> Cells {
        self.bottom << row
    }

    /// The lowest empty cell of each column that has one.
    pub fn playable(&self, occupied: Cells) -> Cells {
        (occupied + self.bottom) & self.all
    }

    /// The lines that lie wholly in these cells.
    pub fn lines_within(&self, cells: Cells) -> Lines {
        self.steps.map(|step| (1..self.connect).fold(cells, |starts, _| cells & starts >> step))
    }

    /// The lines that have none of these cells.
    pub fn lines_without(&self, cells: Cells) -> Lines {
        self.lines_within(self.all & !cells)
    }

    /// The lines that lie in `stones` but for at most one cell, which is among the `gaps`.
    pub fn lines_nearly_within(&self, stones: Cells, gaps: Cells) -> Lines {
        self.steps.map(|step| {
            // The runs that have no gap, and those that have at most one, grow by a cell at their start.
            let (mut whole, mut nearly) = (stones, stones | gaps);
            for _ in 1..self.connect {
                nearly = stones & nearly >> step | gaps & whole >> step;
                whole = stones & whole >> step;
            }
            nearly
        })
    }

    /// Every cell of these lines.
    pub fn cells_of(&self, lines: Lines) -> Cells {
        let along =
            |(starts, step): (Cells, usize)| (1..self.connect).fold(starts, |cells, _| cells | cells << step);
        lines.into_iter().zip(self.steps).map(along).fold(0, |all, cells| all | cells)
    }

    /// Those of the `empty` cells that would give these stones a line.
    pub fn threats(&self, stones: Cells, empty: Cells) -> Cells {
        self.cells_of(self.lines_nearly_within(stones, empty)) & empty
    }

    /// The same cells, with left and right exchanged.
    pub fn mirror(&self, cells: Cells) -> Cells {
        let height = self.rows + 1;
        (0..self.columns)
            .fold(0, |image, column| image << height | cells >> (column * height) & self.column(0))
    }

    /// The mirror images of lines. Rising ones fall, and the image of a line's first cell is at its right end.
    pub fn mirror_lines(&self, [up, falling, level, rising]: Lines) -> Lines {
        let start =
            |lines, direction: usize| self.mirror(lines) >> ((self.connect - 1) * self.steps[direction]);
        [self.mirror(up), start(rising, 1), start(level, 2), start(falling, 3)]
    }
}
