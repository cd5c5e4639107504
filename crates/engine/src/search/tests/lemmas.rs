//! The lemmas themselves: each is checked by plain search, after the loser has been given the stones that it leaves free.

use super::{positions, reaches, size, zeros};
use crate::geometry::{Bytes, Dense, General, Geometry, Slope, Standard};
use crate::lanes::Word;
use crate::search::lemma::Lemma;
use crate::search::{Answer, BusyTable, Goal, Host, MIN_SHARED_WORDS, Search, Simd, narrow};
use crate::{Bitboards, Position, Random, Size};
use std::collections::HashMap;

struct Lender<'a>(Simd, Option<&'a BusyTable>);

impl Host for Lender<'_> {
    fn simd(&self) -> Simd {
        self.0
    }

    fn busy_table(&self) -> Option<&BusyTable> {
        self.1
    }
}

/// Sets of cells, in each of which the winner must have a stone.
fn needs<G: Geometry>(geometry: &G, lemma: &Lemma<G::Word>) -> Vec<u128> {
    let mut needs: Vec<_> = lemma.kept.each().map(|cell| geometry.export(cell)).collect();
    for slope in [Slope::Up, Slope::Falling, Slope::Level, Slope::Rising] {
        for first in lemma.dead[slope as usize].each() {
            let line =
                (1..geometry.size().connect()).fold(first, |line, _| line | line << geometry.step(slope, 1));
            assert!(geometry.size().has_line(geometry.export(line)), "{:x} is no line", line.bits());
            needs.push(geometry.export(line));
        }
    }
    needs
}

/// Checks a lemma in positions that barely fit it, and returns the stones that the winner has lost in those.
fn check<G: Geometry>(
    geometry: &G,
    position: Position,
    succeeds: bool,
    lemma: &Lemma<G::Word>,
    random: &mut Random,
) -> u32 {
    let (Bitboards { mover, waiter }, needs) = (position.board, needs(geometry, lemma));
    let (stones, score) = (if succeeds { mover } else { waiter }, lemma.score as i8);
    let fits = |winner: u128| {
        needs.iter().all(|cells| cells & winner != 0) && !position.size.has_line((mover | waiter) ^ winner)
    };
    assert!(fits(stones), "{position:?} does not fit its own lemma");
    let mut lost = 0;
    for round in 0..3 {
        // The last round starts with the loser's stones too, so that others may take the place of the winner's own.
        let mut winner = if round < 2 { stones } else { mover | waiter };
        let mut cells: Vec<u128> = (0..128).map(|bit| winner & 1 << bit).filter(|&cell| cell != 0).collect();
        cells.sort_by_cached_key(|_| random.draw());
        for cell in cells {
            winner ^= if fits(winner ^ cell) { cell } else { 0 };
        }
        let loser = (mover | waiter) ^ winner;
        let board = if succeeds {
            Bitboards { mover: winner, waiter: loser }
        } else {
            Bitboards { mover: loser, waiter: winner }
        };
        let (other, beta) = (Position { board, ..position }, if succeeds { score } else { 1 - score });
        if !position.size.has_line(winner) {
            assert_eq!(
                reaches(other, beta, &mut HashMap::new()),
                succeeds,
                "{position:?} as {other:?}, for {score}"
            );
            lost += (stones & loser).count_ones();
        }
    }
    lost
}

/// Solves positions with tables that stay warm, and checks the lemma of each answer and its mirror image.
fn check_lemmas<G: Geometry>(geometry: G, games: usize, empty: usize) {
    let (shared, mut local, host) = (zeros(MIN_SHARED_WORDS), vec![0; 1 << 14], Lender(Simd::best(), None));
    let (mut search, mut random) = (Search::new(&shared, &mut local).with_host(&host), Random::new(3));
    let (mut lemmas, mut lost) = (0, 0);
    for position in positions(geometry.size(), games, empty) {
        narrow(&position, Goal::EXACT, |beta, _| {
            let (answer, lemma) = search.prove(geometry, &position, beta);
            let succeeds = answer != Answer::No;
            assert!(lemma.score >= i64::from(if succeeds { beta } else { 1 - beta }), "{position:?}");
            lost += check(&geometry, position, succeeds, &lemma, &mut random);
            check(&geometry, position.mirrored(), succeeds, &lemma.mirrored(&geometry), &mut random);
            lemmas += 1;
            answer
        });
    }
    assert!(
        lemmas > 50 && lost > lemmas / 4,
        "{}: {lemmas} lemmas leave {lost} stones free",
        geometry.size()
    );
}

#[test]
fn a_lemma_holds_wherever_it_fits_on_the_standard_board() {
    check_lemmas(Standard, 400, 14);
}

#[test]
fn a_lemma_holds_wherever_it_fits_for_each_parity_and_length_of_line() {
    for (connect, columns, rows) in [(3, 5, 3), (4, 5, 5), (5, 6, 5), (6, 6, 6)] {
        for (more, higher) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let size = size(columns + more, rows + higher, connect);
            check_lemmas(
                General::new(size),
                if connect == 3 { 200 } else { 100 },
                if connect == 3 { 13 } else { 10 },
            );
            if connect == 4 {
                check_lemmas(Bytes::new(size), 100, 12);
                check_lemmas(Dense::new(size), 100, 12);
            }
        }
    }
}

#[test]
fn a_lemma_holds_wherever_it_fits_on_boards_that_take_every_bit() {
    check_lemmas(Bytes::new(size(8, 7, 4)), 1000, 12);
    for (columns, rows) in [(8, 8), (16, 4), (4, 16)] {
        check_lemmas(Dense::new(size(columns, rows, 4)), 1500, 11);
    }
    for (columns, rows) in [(8, 15), (16, 7)] {
        check_lemmas(General::new(size(columns, rows, 6)), 60, 10);
    }
}

/// The shared table has room for under 800 lemmas, so the threads keep overwriting what the others read.
#[test]
fn threads_with_tiny_tables_find_the_published_scores() {
    for (columns, rows, score) in [(5, 5, 0), (6, 4, -1), (7, 4, 0), (5, 6, 0)] {
        let (shared, busy) = (zeros(MIN_SHARED_WORDS), Box::<BusyTable>::default());
        std::thread::scope(|scope| {
            for simd in [Simd::best(), Simd::best(), Simd::best(), Simd::Portable] {
                let (shared, busy) = (&shared, &*busy);
                scope.spawn(move || {
                    let (mut local, host) = (vec![0; 1 << 12], Lender(simd, Some(busy)));
                    let empty = Position::empty(Size::new(columns, rows, 4).unwrap());
                    let bounds =
                        Search::new(shared, &mut local).with_host(&host).narrow(&empty, Goal::EXACT).bounds;
                    assert_eq!(bounds.score().map(|score| score.0), Some(score), "{columns}x{rows}");
                });
            }
        });
    }
}
