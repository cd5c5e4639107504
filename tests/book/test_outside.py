"""The embedded complete book against BitBully's, which other people computed with another solver."""

import subprocess
import unittest
from pathlib import Path

import numpy as np
from bitbully_databases import BitBullyDatabases

BESTMOVE = Path(__file__).resolve().parents[2] / "build" / "bestmove"


def theirs():
    """Their keys, and their scores in our convention. They store 100 less the stones to go, or 0 for a draw."""
    records = np.fromfile(
        BitBullyDatabases.get_database_path("12-ply-dist"), dtype=[("key", ">u4"), ("value", "i1")]
    )
    values = records["value"].astype(np.int64)
    last_stone = 12 + 100 - np.abs(values)
    return records["key"].astype(np.int64), np.sign(values) * ((44 - last_stone) // 2)


def their_keys(codes):
    """Each column from the bottom, with 10 for red, 11 for yellow and a closing 0; then one more 0."""
    words = ["".join("1" + stone for stone in bin(code)[:2:-1]) + "0" for code in range(128)]
    values, lengths = np.array([int(word, 2) for word in words]), np.array([len(word) for word in words])
    keys = np.zeros(len(codes), dtype=np.int64)
    for column in codes.T:
        keys = keys << lengths[column] | values[column]
    return keys << 1


def ours():
    """The column codes and the score of each position with 12 stones."""
    command = [BESTMOVE, "c4", "book", "dump", "--stones", "12"]
    fields = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    codes = np.frombuffer(bytes.fromhex("".join(fields[::2])), dtype=np.uint8).reshape(-1, 7)
    return codes, np.array(list(map(int, fields[1::2])))


class Outside(unittest.TestCase):
    def test_every_position_of_their_database_has_the_same_score(self):
        (keys, scores), (codes, our_scores) = theirs(), ours()
        our_keys = np.concatenate([their_keys(codes), their_keys(codes[:, ::-1])])
        order = np.argsort(our_keys)
        found = order[np.searchsorted(our_keys, keys, sorter=order).clip(max=len(order) - 1)]
        self.assertEqual(len(keys), 4_200_899)
        self.assertEqual(np.count_nonzero(our_keys[found] != keys), 0, "positions that we lack")
        found %= len(codes)
        differing = found[our_scores[found] != scores]
        self.assertEqual([codes[index].tobytes().hex() for index in differing[:20]], [])
