//! Samples and grades, against the naive twin.

use super::naive::{Board, Minimax};
use super::support::solver;
use bestmove::connect4::training::*;
use bestmove::connect4::{Column, Columns, Size, Solver, Strength};
use std::collections::HashSet;
use std::ops::RangeInclusive;

pub fn plan(size: (usize, usize, usize), count: usize, stones: RangeInclusive<usize>, strength: u8) -> Plan {
    let mut plan = Plan::new(Size::new(size.0, size.1, size.2).unwrap(), count, 7);
    (plan.stones, plan.strength) = (stones, Strength::new(strength).unwrap());
    plan.split = Split::All;
    plan
}

/// The whole sample, taken in runs of this length.
fn take(plan: &Plan, solver: &mut Solver, run: usize) -> Result<Vec<Labelled>, SampleError> {
    let (mut sampler, mut all) = (Sampler::new(plan)?, Vec::new());
    while sampler.left() > 0 {
        sampler.run(solver, run, |labelled| {
            all.push(labelled);
            true
        })?;
    }
    Ok(all)
}

pub fn sample(plan: &Plan) -> Result<Vec<Labelled>, SampleError> {
    take(plan, &mut solver(|_| {}), plan.count)
}

/// The board after moves of which none makes a line.
pub fn twin(size: Size, moves: &[Column]) -> Board {
    moves.iter().fold(Board::new(size.columns(), size.rows(), size.connect()), |board, column| {
        board.play(column.index()).filter(|(_, line)| !line).unwrap().0
    })
}

pub fn canonical(board: &Board) -> [[u8; 16]; 16] {
    let mut image = board.cells;
    image[..board.columns].reverse();
    image.min(board.cells)
}

#[test]
fn labels_are_those_of_minimax_and_positions_are_distinct() {
    for (size, stones, strength) in
        [((4, 4, 4), 3..=15, 0), ((5, 3, 3), 2..=9, 60), ((4, 4, 3), 4..=8, 100), ((7, 6, 4), 35..=41, 0)]
    {
        let (plan, mut minimax, mut seen) =
            (plan(size, 200, stones, strength), Minimax::default(), HashSet::new());
        for labelled in sample(&plan).unwrap() {
            let board = twin(plan.size, &labelled.game().moves);
            assert!(seen.insert(canonical(&board)) && plan.stones.contains(&board.stones.into()));
            let scores = minimax.columns(&board);
            let best = scores.iter().flatten().max().unwrap();
            for (column, score) in plan.size.each_column().zip(&scores) {
                assert_eq!(labelled.score_of(column).map(|score| score.get()), *score);
                assert_eq!(labelled.best().contains(column), *score == Some(*best));
                assert_eq!(labelled.good().contains(column), score.map(i8::signum) == Some(best.signum()));
            }
            assert_eq!(labelled.value(), best.signum());
        }
        assert_eq!(seen.len(), 200);
    }
}

#[test]
fn a_sample_follows_from_its_plan_alone() {
    for strength in [0, 50] {
        let mut plan = plan((5, 4, 4), 300, 5..=16, strength);
        let first = sample(&plan).unwrap();
        assert_eq!(take(&plan, &mut solver(|options| options.threads = 3), 7).unwrap(), first);
        plan.seed += 1;
        assert_ne!(sample(&plan).unwrap(), first);
    }
}

#[test]
fn strong_games_are_the_same_whether_searches_or_labels_choose_their_moves() {
    for (size, strength) in
        [((5, 4, 4), 30), ((5, 4, 4), 60), ((4, 5, 4), 90), ((5, 4, 4), 100), ((6, 3, 3), 40)]
    {
        let mut late = sample(&plan(size, 1500, 4..=17, strength)).unwrap();
        late.retain(|each| each.game().moves.len() >= 10);
        assert!(late.len() > 50, "{size:?}, {strength}: {}", late.len());
        assert_eq!(sample(&plan(size, late.len(), 10..=17, strength)).unwrap(), late);
    }
}

#[test]
fn random_play_is_spread_evenly_and_strong_play_misses_fewer_wins() {
    let [random, strong] = [0, 80].map(|strength| sample(&plan((5, 4, 4), 600, 8..=13, strength)).unwrap());
    for stones in 8..=13 {
        assert_eq!(random.iter().filter(|each| each.game().moves.len() == stones).count(), 100);
    }
    let open_wins =
        |sample: &[Labelled]| sample.iter().filter(|each| each.game().position.wins_at_once()).count();
    assert!(4 * open_wins(&strong) < open_wins(&random));
}

#[test]
fn every_position_can_be_had_and_one_more_is_refused() {
    for (size, stones) in [((4, 3, 3), 0..=11), ((3, 4, 4), 9..=11), ((5, 3, 3), 12..=14), ((3, 3, 3), 8..=8)]
    {
        let (mut layer, mut exist) = (HashSet::from([Board::new(size.0, size.1, size.2)]), 0);
        for count in 0..=*stones.end() {
            exist += if stones.contains(&count) {
                layer.iter().map(canonical).collect::<HashSet<_>>().len()
            } else {
                0
            };
            let children = layer.iter().flat_map(|board| (0..size.0).filter_map(|column| board.play(column)));
            layer = children.filter_map(|(board, line)| (!line).then_some(board)).collect();
        }
        let all = sample(&plan(size, exist, stones.clone(), 0)).unwrap();
        let distinct =
            all.iter().map(|each| canonical(&twin(each.game().position.size(), &each.game().moves)));
        assert_eq!(distinct.collect::<HashSet<_>>().len(), exist);
        assert_eq!(
            sample(&plan(size, exist + 1, stones, 0)),
            Err(SampleError::TooFew { wanted: exist + 1, exist, split: Split::All })
        );
    }
}

#[test]
fn the_splits_share_nothing_and_leave_nothing_out() {
    let of = |split, count, strength, seed| {
        let mut plan = plan((5, 4, 4), count, 4..=6, strength);
        (plan.split, plan.seed) = (split, seed);
        let boards = sample(&plan)?.into_iter().map(|each| canonical(&twin(plan.size, &each.game().moves)));
        Ok(boards.collect::<HashSet<_>>())
    };
    let [train, test, all] =
        [Split::Train, Split::Test, Split::All].map(|split| match of(split, 9999, 0, 0) {
            Err(SampleError::TooFew { exist, .. }) => of(split, exist, 0, 0).unwrap(),
            other => panic!("{other:?}"),
        });
    assert!(train.is_disjoint(&test) && &train | &test == all);
    assert!((18..=21).contains(&(100 * test.len() / all.len())), "{} of {}", test.len(), all.len());
    for (strength, seed) in [(0, 1), (40, 0), (40, 1)] {
        assert!(of(Split::Train, 200, strength, seed).unwrap().is_subset(&train));
        assert!(of(Split::Test, 100, strength, seed).unwrap().is_subset(&test));
    }
    assert_eq!(Plan::new(Size::STANDARD, 1, 0).split, Split::Train);
}

#[test]
fn positions_of_one_game_share_its_number_which_their_order_also_shows() {
    let (all, mut origins) = (sample(&plan((5, 4, 4), 200, 12..=19, 60)).unwrap(), Origins::default());
    let bare = |each: &Labelled| Labelled::from_scores(*each.game(), |column| each.score_of(column)).unwrap();
    let found: Vec<_> = all.iter().map(|each| origins.number(&bare(each))).collect();
    for (pair, found) in all.windows(2).zip(found.windows(2)) {
        let goes_on = pair[1].game().moves.starts_with(&pair[0].game().moves);
        assert_eq!((pair[0].origin() == pair[1].origin(), found[0] == found[1]), (goes_on, goes_on));
    }
    assert!((10..100).contains(&found[199]), "{found:?}");
}

#[test]
fn bad_plans_and_stopped_searches_are_errors() {
    let refusal = |count, stones| Sampler::new(&plan((7, 6, 4), count, stones, 0)).err().unwrap();
    // Tromp's counts of the positions with up to 4 stones: 1, 4, 25, 121 and 568.
    assert_eq!(refusal(720, 0..=4), SampleError::TooFew { wanted: 720, exist: 719, split: Split::All });
    assert!(matches!(refusal(Plan::MOST, 0..=12), SampleError::FewerThan { .. }));
    assert_eq!([refusal(1, 42..=42), refusal(1, RangeInclusive::new(9, 8))], [SampleError::Stones(42); 2]);
    assert_eq!(refusal(Plan::MOST + 1, 20..=30), SampleError::Count(Plan::MOST + 1));
    assert!(matches!(
        sample(&plan((4, 4, 3), 50, 15..=15, 100)),
        Err(SampleError::Exhausted { found: 0, .. } | SampleError::TooFew { .. })
    ));
    let mut stopped = solver(|_| {});
    stopped.canceller().cancel();
    for strength in [0, 50] {
        assert_eq!(take(&plan((7, 6, 4), 5, 30..=35, strength), &mut stopped, 5), Err(SampleError::Stopped));
    }
}

#[test]
fn grades_count_what_a_plain_loop_counts() {
    let (sample, mut grader) = (sample(&plan((4, 4, 3), 400, 0..=12, 0)).unwrap(), Grader::default());
    sample.iter().for_each(|each| grader.add(each, Ok(2)));
    let (report, second) = (grader.report(), Column::new(2).unwrap());
    let count = |test: &dyn Fn(&Labelled) -> bool| sample.iter().filter(|each| test(each)).count();
    let is_critical = |each: &Labelled| each.legal().iter().any(|column| !each.good().contains(column));
    assert_eq!(report.all.best.count as usize, count(&|each| each.best().contains(second)));
    assert_eq!(report.all.good.count as usize, count(&|each| each.good().contains(second)));
    assert_eq!(report.all.critical.total, count(&is_critical));
    assert_eq!(
        report.all.critical.count as usize,
        count(&|each| is_critical(each) && each.good().contains(second))
    );
    assert_eq!(report.faults[0].count, count(&|each| !each.legal().contains(second)));
    for phase in &report.phases {
        let [least, most] = phase.stones;
        assert_eq!(phase.grades.positions, count(&|each| (least..=most).contains(&each.game().moves.len())));
    }
    let by_chance = |set: fn(&Labelled) -> Columns| {
        sample.iter().map(|each| set(each).len() as f64 / each.legal().len() as f64).sum::<f64>()
    };
    assert_eq!(
        (report.chance.best.count, report.chance.good.count),
        (by_chance(Labelled::best), by_chance(Labelled::good))
    );
    let loss = |each: &Labelled| each.score_of(second).map(|own| each.score().get() - own.get());
    let worst = sample
        .iter()
        .filter(|each| each.value() == 1 && each.score_of(second).is_some_and(|own| own.get() < 0));
    assert_eq!(loss(&sample[report.mistakes[0].index]), worst.filter_map(loss).max());
    assert_eq!((report.phases.len(), report.mistakes.len()), (3, 10));
}

#[test]
fn faults_are_bounded_and_stay_text() {
    let (labelled, mut grader) = (sample(&plan((4, 4, 3), 1, 5..=5, 0)).unwrap()[0], Grader::default());
    for number in 0..100 {
        grader.add(
            &labelled,
            Err(Fault::new(FaultKind::Exception, format!("<b>\x1b[2J{number}{}", "é".repeat(999)))),
        );
    }
    let report = grader.report();
    assert_eq!(report.faults.iter().map(|fault| fault.count).collect::<Vec<_>>(), [1, 1, 1, 1, 1, 95]);
    assert!(!report.to_string().contains('\x1b') && report.to_string().len() < 4000);
    assert!(report.html().contains("&lt;b&gt;\\u{1b}[2J0"));
}

#[test]
fn weak_analysis_has_the_same_outcomes() {
    for labelled in sample(&plan((7, 6, 4), 50, 20..=30, 0)).unwrap() {
        let weak = solver(|_| {}).analyze_weak(&labelled.game().position).unwrap();
        let exact = labelled.analysis().moves().map(|(column, bounds)| (column, bounds.outcome()));
        assert!(weak.moves().map(|(column, bounds)| (column, bounds.outcome())).eq(exact));
    }
}

#[test]
fn no_position_is_written_as_a_number() {
    use bestmove::connect4::notation::{Format, Syntax};
    use bestmove::connect4::training::{Array, Game, Labelled, TextForm};
    let syntax = Syntax::new(Size::new(14, 4, 4).unwrap(), Some(Format::Moves));
    for (moves, written) in [("nan", "n-a-n"), ("inf", "i-n-f"), ("nab", "nab")] {
        let parsed = syntax.parse(moves).unwrap();
        let game = Game::reaching(parsed.position, parsed.moves).unwrap();
        let labelled = Labelled::from_scores(game, |_| Some(bestmove::connect4::Score::DRAW)).unwrap();
        let mut forms = [(); 3].map(|()| Vec::new());
        TextForm::Csv.append(&labelled, &mut forms[0]);
        TextForm::JsonLines.append(&labelled, &mut forms[1]);
        Array::Position.append(&labelled, &mut forms[2]);
        assert!(forms.iter().all(|form| str::from_utf8(form).unwrap().contains(written)));
        assert_eq!(syntax.parse(written).unwrap().moves, parsed.moves);
    }
}
