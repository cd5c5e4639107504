//! Sets of lines. A set is [`Four`] bitboards, one for each [slope](crate::geometry::Slope), that hold each line's first cell.

use crate::geometry::Geometry;
use crate::lanes::Four;

/// The lines that lie wholly in `cells`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn within<G: Geometry, F: Four<Word = G::Word>>(geometry: &G, cells: G::Word) -> F {
    let ([one, two, _], cells) = (geometry.steps(), F::splat(cells));
    let pairs = cells.and(cells.back(one));
    geometry.unwrapped(match geometry.size().connect() {
        4 => pairs.and(pairs.back(two)),
        connect => (2..connect).fold(pairs, |runs, _| runs.and(runs.back(one))),
    })
}

/// The lines that have none of these cells.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn avoiding<G: Geometry, F: Four<Word = G::Word>>(geometry: &G, cells: G::Word) -> F {
    within(geometry, geometry.masks().board ^ cells)
}

/// The lines that the next stone can fill, and those that are full.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn one_short<G: Geometry, F: Four<Word = G::Word>>(geometry: &G, occupied: G::Word) -> F {
    nearly_within(geometry, occupied, geometry.playable(occupied))
}

/// The lines that lie in `stones`, but for at most one cell, which is among `gaps`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn nearly_within<G: Geometry, F: Four<Word = G::Word>>(
    geometry: &G,
    stones: G::Word,
    gaps: G::Word,
) -> F {
    let ([one, two, _], stones, either) = (geometry.steps(), F::splat(stones), F::splat(stones | gaps));
    // The runs of cells that have no gap, and those that have at most one. A closure would not get the vector instructions.
    let (mut whole, mut nearly, connect) = (stones, either, geometry.size().connect());
    for _ in 1..if connect == 4 { 2 } else { connect } {
        (whole, nearly) =
            (stones.and(whole.back(one)), either.and(whole.back(one)).or(stones.and(nearly.back(one))));
    }
    geometry.unwrapped(if connect == 4 {
        whole.and(nearly.back(two)).or(nearly.and(whole.back(two)))
    } else {
        nearly
    })
}

/// Every cell of these lines.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn cells<G: Geometry, F: Four<Word = G::Word>>(geometry: &G, lines: F) -> G::Word {
    let [one, two, _] = geometry.steps();
    let pairs = lines.or(lines.forth(one));
    match geometry.size().connect() {
        4 => pairs.or(pairs.forth(two)),
        connect => (2..connect).fold(pairs, |runs, _| runs.or(runs.forth(one))),
    }
    .merged()
}
