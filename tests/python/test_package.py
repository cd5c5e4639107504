"""The package agrees with the C ABI and with its manual."""

import ctypes
import doctest
import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import bestmove
from bestmove import _c

ROOT = Path(__file__).resolve().parents[2]
ABI = (ROOT / "include/abi.txt").read_text()


def constants(prefix):
    return {name: int(value) for name, value in re.findall(rf"constant BESTMOVE_{prefix}(\w+) (\S+)", ABI)}


def test_structs():
    for struct in (each for each in vars(_c).values() if hasattr(each, "_fields_")):
        name = ("any_" if struct in (_c.Position, _c.Parsed, _c.Board) else "") + struct.__name__.lower()
        listed = re.findall(rf"field bestmove_{name}\.(\w+) [\w *]+ offset (\d+) size (\d+)", ABI)
        fields = [(name, getattr(struct, name)) for name, _ in struct._fields_]
        assert [(name, str(field.offset), str(field.size)) for name, field in fields] == listed


def test_constants():
    for enum in (bestmove.Status, bestmove.Side, bestmove.Outcome, bestmove.Verdict):
        listed = constants(f"{enum.__name__.upper()}_")
        assert {each.name: each for each in enum} == {
            name: value for name, value in listed.items() if name not in ("NONE", "UNKNOWN")
        }
    ours = {name: value for name, value in vars(_c).items() if name.isupper() and isinstance(value, int)}
    assert len(ours) >= 8 and ours.items() <= (constants("") | constants("ANY_")).items()


def test_signatures():
    numbers = {"int32_t": "c_int32", "uint32_t": "c_uint32", "uint64_t": "c_uint64", "size_t": "c_size_t"}
    numbers |= {"double": "c_double"}
    others = {"bestmove_stop": _c.Stop, "bestmove_size": _c.Size, "bestmove_any_position": _c.Position}
    listed = dict(re.findall(r"function (\w+)\((.*)\)", ABI))
    functions = [value for value in vars(_c).values() if isinstance(value, ctypes._CFuncPtr)]
    assert len(functions) > 30
    for function in functions:
        names = [name for name in listed[function.__name__].split(", ") if name != "void"]
        types = [
            ctypes.c_void_p if "*" in name else others.get(name) or getattr(ctypes, numbers[name])
            for name in names
        ]
        declared = [ctypes.c_void_p if kind is ctypes.c_char_p else kind for kind in function.argtypes]
        assert declared == types, function.__name__


def test_it_is_installed_with_its_hints_and_version():
    assert ROOT / "python" not in Path(bestmove.__file__).parents
    assert Path(bestmove.__file__).with_name("py.typed").exists()
    assert bestmove.__version__ == importlib.metadata.version("bestmove")
    assert all(hasattr(bestmove, name) for name in bestmove.__all__)


def test_only_batches_import_numpy():
    script = "import sys, bestmove; bestmove.analyze('33445'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_the_docstrings_examples():
    assert doctest.testmod(bestmove) == (0, 2)
