"""Results that print as tables, draw themselves, and become data frames."""

import dataclasses
import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pandas as pd

import bestmove
from bestmove import Position

EXAMPLE = "0305146a032501"


def texts(markup):
    return list(ElementTree.fromstring(markup).itertext())


def test_a_position_draws_each_stone_with_its_letter():
    for position in (Position("44556"), Position("1212121"), Position("jja", size=(10, 5))):
        shown = texts(position._repr_svg_())
        assert (shown.count("X"), shown.count("O")) == ((position.stones + 1) // 2, position.stones // 2)
    assert Position("1212121")._repr_html_().count("stroke=") == 4


def test_an_analysis_prints_as_the_command_and_keeps_its_fields():
    analysis = pickle.loads(pickle.dumps(bestmove.analyze(EXAMPLE)))
    assert str(analysis).splitlines()[-6:] == [
        " loses loses loses full  loses loses loses",
        " in 6  in 10 in 11       in 4  in 6  in 6",
        "  -6    -2    -1          -8    -6    -6",
        "             best",
        "To move: yellow (O), who loses in 11 (score -1)",
        "Best move: 3",
    ]
    assert {"full", "in 11", "best"} <= set(texts(analysis._repr_svg_()))
    assert json.loads(json.dumps(dataclasses.asdict(analysis)))["scores"] == list(analysis.scores)
    bare = dataclasses.replace(analysis)
    assert (bare, str(bare), bare._repr_html_()) == (analysis, repr(analysis), None)


def test_reviews():
    line = "   7  red          2  blunder  loses in 1   1 wins in 1"
    game = bestmove.review_game("27", start="171717")
    assert str(game).splitlines()[1] == str(bestmove.review("171717", 2)).splitlines()[1] == line
    assert str(pickle.loads(pickle.dumps(game))).endswith("The game is over: yellow (O) has won.")
    assert "blunder" in texts(game._repr_html_()) and game._repr_html_().count("<svg") == 2


def test_a_report():
    report = bestmove.grade(lambda position: 2, ["171717"])
    assert "171717         2  loses in 1  1 wins in 1" in str(report)
    assert {"by chance", "Played 2, which loses in 1"} <= set(texts(report._repr_html_()))


def test_weak_batches_and_data_frames():
    positions = [EXAMPLE, "44556", "525723314474375565"]
    exact, weak = bestmove.analyze_batch(positions), bestmove.analyze_batch(positions, weak=True)
    assert np.array_equal(weak.outcome, exact.outcome) and np.array_equal(weak.status, exact.status)
    assert (weak.lower < weak.upper).any()
    frame = exact.to_pandas()
    assert (
        frame.loc[0, "score_3"] == -1
        and frame.loc[0, "score_4"] is pd.NA
        and frame.code[0] == int(EXAMPLE, 16)
    )
    assert pd.DataFrame(bestmove.solve_batch(positions).to_dict()).move[0] == 3
