import itertools
import pickle
import re

import numpy as np
import pytest
from games import AMBIGUOUS, RED_HAS_WON, random_game, rows

import bestmove
from bestmove import Position, Side

FORMATS = ["moves", "moves0", "moves36", "state", "grid", "json", "uci"]


def test_the_statements_state():
    position = Position("45324417")
    assert (position.state, position.code) == ("0203020c030103", 0x0203020C030103)
    assert (position.stones, position.to_move, position.winner) == (8, Side.RED, None)
    assert position.cells == tuple(map(tuple, rows("45324417")))
    assert position.moves == (4, 5, 3, 2, 4, 4, 1, 7)


def test_every_kind_of_source():
    cells = np.array(rows("445"))
    planes = np.stack([cells == 2, cells == 1], axis=-1).astype(np.int8)
    for source, format in [
        (b"445", None),
        ("\ufeff4, 4, 5\r\n", None),
        ("DDE", None),
        ("334", "moves0"),
        ([4, 4, 5], "moves"),
        (np.array([3, 3, 4]), "moves0"),
        (rows("445"), None),
        (cells, None),
        (cells.astype(np.float32), None),
        (cells.ravel(), None),
        ({"board": cells.ravel().tolist(), "mark": 2, "remainingOverageTime": 60}, None),
        ({"observation": planes, "action_mask": np.ones(7, np.int8)}, None),
        (planes.astype(bool), None),
    ]:
        assert Position(source, format).state == "01010106020101", source


def test_yellow_may_have_moved_first():
    swapped = [[-cell % 3 for cell in row] for row in rows("44")]
    assert Position(swapped, first=Side.YELLOW) == Position("44")


@pytest.mark.parametrize("format", FORMATS)
def test_round_trip(format):
    for position in [Position(), Position(RED_HAS_WON), *(Position(random_game(n, n)) for n in (1, 14, 29))]:
        assert Position(position.to(format), format) == position
        assert Position(Position.from_code(position.code).to(format), format) == position


def test_a_position_is_a_value():
    position = Position("44").play(np.int64(5))
    assert position.to("moves") == "445" and position.mirrored().to("moves") == "443"
    assert {position, Position("dde"), eval(repr(position))} == {Position(position.state)}
    assert pickle.loads(pickle.dumps(position)).moves == (4, 4, 5)
    assert position != "445"


def test_full_columns_and_finished_games():
    assert Position("222222").legal_moves == (1, 3, 4, 5, 6, 7)
    over = Position(RED_HAS_WON)
    assert (over.is_over, over.winner, over.legal_moves) == (True, Side.RED, ())
    with pytest.raises(bestmove.IllegalMoveError, match="column 2 is full"):
        Position("222222").play(2)
    with pytest.raises(bestmove.GameOverError):
        over.play(5)


@pytest.mark.parametrize("column", [0, 8, -1, 2**32 + 4])
def test_no_such_column(column):
    with pytest.raises(bestmove.InvalidArgumentError, match=str(column)):
        Position().play(column)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("330", 'format="moves0"'),
        ("25351612653565", 'format="state"'),
        ("445 2", "the position alone"),
        ("......./" * 4 + "x....../o......", "first=Side.YELLOW"),
        ("4444444", "move 7"),
        ("03010101010101", "stone counts"),
        (b"44\xff", "byte 3"),
        ("44\ud800", "byte 3"),
        ("44\x005", "binary"),
        ("4" * 100_000, "65536"),
        ([4, 4, 5], r'format="moves"\) or .*"moves0"'),
        (np.zeros((7, 6), int), "7"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_bad_positions(source, words):
    with pytest.raises(bestmove.InvalidPositionError, match=words) as caught:
        Position(source)
    assert isinstance(caught.value, ValueError)
    assert not re.search("--|c4 |BESTMOVE_", str(caught.value))


def test_the_hint_that_red_moved_first():
    with pytest.raises(bestmove.InvalidPositionError, match=r"first=Side\.RED"):
        Position("......./" * 4 + "o....../x......", first=Side.YELLOW)


@pytest.mark.parametrize("source", [445, None, 4.5])
def test_wrong_types(source):
    with pytest.raises(TypeError, match=type(source).__name__):
        Position(source)


def test_unknown_format_and_code():
    with pytest.raises(bestmove.InvalidArgumentError, match="the formats are moves, moves0"):
        Position("4", "fen")
    with pytest.raises(bestmove.InvalidPositionError, match="code 00"):
        Position.from_code(0)


def test_digits_that_are_also_a_state_need_their_format():
    with pytest.raises(bestmove.InvalidPositionError, match=r'format="state".*format="moves"'):
        Position(AMBIGUOUS)
    assert Position(AMBIGUOUS, "moves").stones == 14
    assert Position(AMBIGUOUS, "state").state == AMBIGUOUS


@pytest.mark.parametrize("format", FORMATS)
def test_no_slip_brings_a_message_meant_for_the_command_or_for_c(format):
    text, messages = Position(AMBIGUOUS, "moves").to(format), set()
    for at, slip, asked in itertools.product(range(len(text)), ["", *"018xo[ ", " 2"], [None, format]):
        try:
            Position(text[:at] + slip + text[at + 1 :], asked)
        except bestmove.InvalidPositionError as error:
            messages.add(str(error))
    assert len(messages) > 10
    assert not [message for message in messages if re.search("--|c4 |BESTMOVE_", message)]
