//! The three sources of the guide's lessons: the moves of large nodes, each searched afresh; the
//! nodes within those searches; and the book, for the openings that take too long to search.

use crate::lesson::Lesson;
use crate::searches::{Tables, Teacher, between, opening};
use bestmove::connect4::book::CompleteBook;
use bestmove_engine::search::network::Network;
use bestmove_engine::search::{Fact, safe_moves};
use bestmove_engine::{Position, Random, Size};

static NETWORK: Network = Network::from_bytes(include_bytes!("../../data/ordering.weights")).unwrap();

const OPENING_NODES: u64 = 1_500_000;
/// Every node of this size is a lesson, and a smaller one with a chance in proportion.
const SURE_NODES: u64 = 4000;
/// The book gives the moves of one opening for so many nodes searched.
const NODES_A_LOOK_UP: u64 = 4000;

/// Lessons, until about `nodes` have been searched.
pub fn gather(seed: u64, nodes: u64) -> Vec<Lesson> {
    let (mut tables, mut random, mut lessons, mut spent) = (Tables::new(), Random::new(seed), Vec::new(), 0);
    let teacher = Teacher::Guide(&NETWORK);
    while spent < nodes {
        let stones = between(&mut random, 4, 17);
        let Some(position) = opening(Size::STANDARD, stones, &mut random) else { continue };
        let search = tables.solve(&position, OPENING_NODES, teacher, Random::new(0));
        spent += search.nodes;
        let mut facts = search.picked;
        for node in facts.clone() {
            if !node.reached || !random.draw().is_multiple_of(4) {
                continue;
            }
            for (index, column) in safe_moves(&node.position).iter().enumerate() {
                let (succeeds, search) = tables.try_move(&node, column, teacher, Some(Random::new(0)));
                let child = node.position.play(column).expect("a safe move is legal");
                let lesson = Lesson::new(&child, 1 - node.beta, succeeds.map(|succeeds| !succeeds));
                lessons.push(Lesson { nodes: 1 + search.nodes as u32, is_sibling: index > 0, ..lesson });
                spent += search.nodes;
                facts.extend(search.picked);
            }
        }
        facts.retain(|fact| random.draw() % SURE_NODES < fact.nodes);
        let lesson = |fact: &Fact| Lesson::new(&fact.position, fact.beta, Some(fact.reached));
        lessons.extend(facts.iter().map(lesson));
    }
    for _ in 0..nodes / NODES_A_LOOK_UP {
        lessons.extend(from_the_book(&mut random).unwrap_or_default());
    }
    lessons.retain_mut({
        let mut has_lost_first = false;
        move |lesson| {
            let is_kept = !is_held_out(lesson);
            lesson.is_sibling &= !has_lost_first;
            has_lost_first = !is_kept && !lesson.is_sibling;
            is_kept
        }
    });
    lessons
}

/// A fifth of the positions with up to 14 stones are never taught, so that benchmarks can use them:
/// those whose seven column codes add up to a multiple of 5.
fn is_held_out(lesson: &Lesson) -> bool {
    let occupied = lesson.board.mover | lesson.board.waiter;
    let red = if occupied.count_ones().is_multiple_of(2) { lesson.board.mover } else { lesson.board.waiter };
    occupied.count_ones() <= 14
        && (occupied + bestmove_engine::board::BOTTOM + (occupied ^ red)).is_multiple_of(5)
}

/// The moves of an opening, with a question that half the time is about its very score.
fn from_the_book(random: &mut Random) -> Option<Vec<Lesson>> {
    let book = CompleteBook::embedded().expect("the feature `train` brings the book");
    // Most positions have many stones. With 8, the book is slow to give the moves' scores.
    const STONES: [usize; 24] =
        [4, 5, 6, 6, 7, 7, 7, 8, 9, 9, 9, 10, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 11, 11];
    let stones = STONES[between(random, 0, STONES.len() - 1)]
        .saturating_sub(4 * usize::from(between(random, 1, 100) == 1));
    let position = opening(Size::STANDARD, stones, random).filter(|position| !position.wins_at_once())?;
    let scored = |child: Position| Some((child, book.score(&child)?.get()));
    let children = safe_moves(&position).iter().map(|column| scored(position.play(column).ok()?));
    let children: Vec<_> = children.collect::<Option<_>>()?;
    let least = children.iter().map(|&(_, score)| score).min()?;
    let offset = if between(random, 0, 1) == 0 {
        0
    } else {
        between(random, 0, 8) as i8 + between(random, 0, 8) as i8 - 8
    };
    let beta = Some(least + 1 + offset).filter(|beta| beta.abs() <= 10)?;
    let lesson = |(index, (child, score))| Lesson {
        is_sibling: index > 0,
        ..Lesson::new(&child, beta, Some(score >= beta))
    };
    Some(children.into_iter().enumerate().map(lesson).collect())
}
