//! The tables against their claims.

use super::{positions, size, zeros};
use crate::geometry::{Bytes, Dense, General, Geometry, Standard};
use crate::lanes::{Sets, Word};
use crate::lines;
use crate::search::lemma::Lemma;
use crate::search::question::Claim;
use crate::search::table::{LocalTable, MIN_SHARED_WORDS, SharedTable};

type Plain<G> = [<G as Geometry>::Word; 4];

/// Both tables hold one lemma. The local one has a single place, so only the entry tells heights apart.
fn check_entry<G: Geometry>(geometry: G, claim: Claim<G::Word>) {
    let (words, mut entries, board) = (zeros(MIN_SHARED_WORDS), [0; 128], geometry.masks().board);
    let (shared, mut local) = (SharedTable::<G>::new(&words), LocalTable::new(&mut entries));
    let Claim { occupied, winner, winner_moves, score } = claim;
    // It needs every line through the first stone, which only the winner's stones can kill, and the last stone itself.
    let (first, last) = (winner.first(), winner.each().last().unwrap());
    let others: Plain<G> = lines::avoiding(&geometry, first);
    let stored =
        Lemma { dead: std::array::from_fn(|i| geometry.lines()[i].without(others[i])), kept: last, score };
    shared.store::<Plain<G>>(&geometry, &claim, &stored, 1);
    local.store::<G, Plain<G>>(&geometry, 0, &claim, &stored);

    let proves = |claim: Claim<G::Word>| {
        let (mut one, mut other) = (Lemma::default(), Lemma::default());
        let found = local.find::<G, Plain<G>>(&geometry, 0, &claim, &mut one);
        assert_eq!(shared.find::<Plain<G>>(&geometry, &claim, &mut other), found);
        let is_stored = |lemma: Lemma<_>| (lemma.dead, lemma.kept, lemma.score) == (stored.dead, last, score);
        assert!(!found || is_stored(one) && is_stored(other));
        found
    };
    assert!(proves(claim) && proves(Claim { winner: first | last, score: score - 1, ..claim }));
    assert!(
        !proves(Claim { score: score + 1, ..claim })
            && !proves(Claim { winner_moves: !winner_moves, ..claim })
    );
    assert!(!proves(Claim { winner: last, ..claim }) && !proves(Claim { winner: occupied ^ last, ..claim }));
    let tops = occupied.without(geometry.below(occupied)) & board;
    for cell in (geometry.playable(occupied) | tops).each() {
        assert!(
            !proves(Claim { occupied: occupied ^ cell, winner: occupied ^ cell, ..claim }),
            "{}",
            geometry.size()
        );
    }
}

fn check_entries<G: Geometry>(geometry: G) {
    let most = i64::from(geometry.size().max_score().0);
    let late = positions(geometry.size(), 20, geometry.size().cells() - 8);
    for (position, score) in late.into_iter().zip((-most..=most).cycle()) {
        let board = position.board.map(|cells| geometry.import(cells));
        check_entry(
            geometry,
            Claim { occupied: board.occupied(), winner: board.waiter, winner_moves: score % 2 == 0, score },
        );
    }
}

#[test]
fn an_entry_proves_only_what_follows_from_it_and_only_at_its_own_heights() {
    check_entries(Standard);
    check_entries(Bytes::new(size(8, 7, 4)));
    for (columns, rows) in [(8, 8), (16, 4), (4, 16), (16, 3)] {
        check_entries(Dense::new(size(columns, rows, 4)));
    }
    check_entries(General::new(size(8, 15, 5)));
    check_entries(General::new(size(16, 7, 3)));
}

#[test]
fn threads_that_race_on_a_bucket_never_see_a_mixed_entry() {
    let (words, occupied) = (zeros(MIN_SHARED_WORDS), Standard.masks().bottom * 31);
    let claim = Claim { occupied, winner: occupied, winner_moves: true, score: 0 };
    // Every word of a lemma follows from its score. All take the same work, so they keep replacing one entry.
    let lemma =
        |score: u64| Lemma { dead: [score, score << 3, score, score], kept: score, score: score as i64 };
    std::thread::scope(|scope| {
        for thread in 0..2 {
            let shared = SharedTable::<Standard>::new(&words);
            scope.spawn(move || {
                let (mut found, mut hits) = (Lemma::default(), 0);
                for round in 0..300_000 {
                    shared.store::<[u64; 4]>(&Standard, &claim, &lemma((round + thread) % 8), 1);
                    if shared.find::<[u64; 4]>(&Standard, &claim, &mut found) {
                        let whole = lemma(found.score as u64);
                        assert_eq!((found.dead, found.kept), (whole.dead, whole.kept));
                        hits += 1;
                    }
                }
                assert!(hits > 1000);
            });
        }
    });
}
