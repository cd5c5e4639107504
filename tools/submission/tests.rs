use crate::hunt::{hunt, verify};
use crate::pack::{Openings, pack, ranking};
use crate::source::source;
use crate::survey::{Entry, Survey};
use crate::translate::{Translation, translate};
use bestmove::connect4::{Column, Options, Position, Solver};
use bestmove_engine::Random;
use bestmove_submission::book;
use std::collections::HashSet;

fn solver() -> Solver {
    Solver::new(&Options::default()).unwrap()
}

/// Any legal moves, with costs that fall as the board fills, but not always.
fn made_up() -> Survey {
    let (mut survey, mut random) = (Survey::default(), Random::new(1));
    survey.depth = 10;
    while let open @ [_, ..] = &unmeasured(&survey)[..] {
        for position in open {
            let cost = (17 + random.draw() % 4).saturating_sub(position.stones() as u64) as u8;
            survey
                .insert(position, Entry { cost, best_move: random.choose(position.legal_moves()).unwrap() });
        }
    }
    survey
}

fn unmeasured(survey: &Survey) -> Vec<Position> {
    survey.walk().into_iter().filter(|position| survey.get(position).is_none()).collect()
}

#[test]
fn a_book_has_the_chosen_moves_in_each_game_that_follows_it_and_no_others_anywhere() {
    let survey = made_up();
    let ranking = ranking(&survey).unwrap();
    assert!(ranking.len() > 2000);
    for count in [0, 1, 500, ranking.len()] {
        let (bytes, _) = pack(&survey, &ranking[..count], &Openings::default());
        let chosen: HashSet<_> = ranking[..count].iter().map(book::key).collect();
        let expected = |at: &Position| survey.followed(at).filter(|_| chosen.contains(&book::key(at)));
        let (mut pending, mut found): (Vec<_>, _) = (book::roots().collect(), HashSet::new());
        while let Some(position) = pending.pop() {
            assert_eq!(book::get(&bytes, &position), expected(&position), "{position:?}");
            if let Some(column) = expected(&position) {
                found.insert(book::key(&position));
                pending.extend(book::replies(&position, column));
            }
        }
        assert!(found == chosen, "{count}");
        let mut random = Random::new(2);
        for _ in 0..1000 {
            let mut position = Position::EMPTY;
            while let Some(column) = random.choose(position.legal_moves()) {
                let answer = book::get(&bytes, &position);
                assert!(answer.is_none() || answer == expected(&position), "{position:?}");
                position = position.play(column).unwrap();
            }
        }
    }
}

#[test]
fn every_opening_has_a_best_move_unless_the_survey_gives_it_one() {
    let (survey, mut solver) = (made_up(), solver());
    let ranking = &ranking(&survey).unwrap()[..100];
    let (bytes, _) = pack(&survey, ranking, &Openings::new(&mut solver, 4));
    let mut layer = vec![Position::EMPTY];
    for stones in 0..5 {
        for position in &layer {
            let answer = book::get(&bytes, position);
            if ranking.iter().any(|other| book::key(other) == book::key(position)) {
                assert!(answer == survey.followed(position) || stones == 4 && answer.is_none());
            } else if stones < 4 {
                assert!(solver.best_moves(position).unwrap().contains(answer.unwrap()), "{position:?}");
            } else {
                assert_eq!(answer, None);
            }
        }
        layer = layer.iter().flat_map(Position::children).map(|(_, child)| child).collect();
    }
}

#[test]
fn a_survey_is_read_back_even_if_it_is_unfinished_and_then_makes_no_book() {
    let (folder, mut survey) = (tempfile::tempdir().unwrap(), made_up());
    let path = folder.path().join("survey");
    for depth in [10, 9] {
        survey.depth = depth;
        survey.write(&path).unwrap();
        assert!(Survey::read(&path).unwrap() == survey);
        assert_eq!(ranking(&survey).is_ok(), depth == 10);
    }
}

#[test]
fn a_file_has_as_much_book_as_its_limit_allows() {
    let (survey, engine) = (made_up(), Translation::default());
    let length = |limit| source(&engine, &survey, &Openings::default(), limit).map(|text| text.len());
    let whole = length(usize::MAX).unwrap();
    assert!((whole - 2500..whole).contains(&length(whole).unwrap()));
    assert!(length(1000).unwrap_err().to_string().contains("the limit is 1000"));
}

#[test]
fn the_hunt_resumes_and_finds_best_moves_and_a_worse_one_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut survey) = (folder.path().join("survey"), Survey::default());
    // The opening is given, with the library's moves, so that only a few short searches are left.
    survey.depth = 20;
    let mut solver = solver();
    let mut position = Position::EMPTY;
    for root in book::roots() {
        survey.insert(&root, Entry { cost: 0, best_move: solver.best_move(&root).unwrap().best_move });
    }
    while position.stones() < 20 {
        let best_move = solver.best_move(&position).unwrap().best_move;
        survey.insert(&position, Entry { cost: 20, best_move });
        for next in book::replies(&position, best_move).filter(|next| next.stones() < 20) {
            survey.insert(&next, Entry { cost: 0, best_move });
        }
        position = position.play(best_move).unwrap();
        position = position.play(solver.best_move(&position).unwrap().best_move).unwrap();
    }
    survey.write(&path).unwrap();
    let open = unmeasured(&survey);
    assert!(open.len() > 3);
    hunt(&mut solver, &path, 20).unwrap();
    let mut survey = Survey::read(&path).unwrap();
    for position in &open {
        assert!(solver.best_moves(position).unwrap().contains(survey.get(position).unwrap().best_move));
    }
    assert_eq!(verify(&mut solver, &survey, 1).unwrap(), 10);
    survey.insert(&Position::EMPTY, Entry { cost: 20, best_move: Column::ALL[2] });
    let complaint = verify(&mut solver, &survey, 1).unwrap_err().to_string();
    assert_eq!(complaint, "column 3 is no best move in 01010101010101");
}

#[test]
fn an_instruction_without_a_translation_is_named() {
    // One function: f32.const 0, drop.
    let module = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x0a\x01\x08\0\x43\0\0\0\0\x1a\x0b";
    assert!(translate(module).unwrap_err().to_string().starts_with("F32Const"));
}
