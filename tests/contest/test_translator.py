"""The translator against Node's WebAssembly, on seeded programs with every instruction that it knows."""

import itertools
import random

from support import BUILD, ROOT, InEmptyFolder, needs, run

KINDS = {"i32": 32, "i64": 64}
ARITHMETIC = ["add", "sub", "mul", "and", "or", "xor", "shl", "shr_u", "shr_s", "rotl"]
COMPARISONS = ["eq", "ne", *map("_".join, itertools.product(["lt", "le", "gt", "ge"], "su"))]
UNARY = ["popcnt", "clz", "ctz", "extend8_s", "extend16_s"]
PROGRAMS = 60


class Writer:
    """Expressions have effects in the middle, on the few variables and bytes that their other parts read."""

    def __init__(self):
        self.dice = random.Random(1)
        self.pick = self.dice.choice

    def variable(self, kind):
        return f"${kind}_{self.dice.randrange(3)}"

    def number(self, kind):
        bits = KINDS[kind]
        edges = [0, 1, 7, bits, -1, -2, 2**31 - 1, 2**31, -(2**31), 2**32 - 1, -(2 ** (bits - 1))]
        return f"({kind}.const {self.pick([*edges, self.dice.getrandbits(bits)])})"

    def place(self, depth):
        return f"offset={self.dice.randrange(3)} (i32.and {self.value('i32', depth)} (i32.const 7))"

    def value(self, kind, depth):
        if depth == 0:
            return self.pick([self.number(kind), f"(local.get {self.variable(kind)})"])
        below, other, pick = depth - 1, self.pick(list(KINDS)), self.pick

        def own(of=kind):
            return self.value(of, self.dice.randint(0, below))

        narrow = ["", "8_s", "8_u", "16_s", "16_u", *["32_s", "32_u"] * (kind == "i64")]
        forms = [
            *[lambda: f"({kind}.{pick(ARITHMETIC)} {own()} {own()})"] * 4,
            lambda: f"({kind}.{pick(['div_u', 'rem_u'])} {own()} ({kind}.or {own()} ({kind}.const 1)))",
            lambda: f"({kind}.{pick(UNARY + ['extend32_s'] * (kind == 'i64'))} {own()})",
            lambda: f"({kind}.load{pick(narrow)} {self.place(below)})",
            lambda: f"(select {own()} {own()} {own('i32')})",
            lambda: f"(local.tee {self.variable(kind)} {own()})",
            lambda: f"(call $swap_{kind} {own()})",
            lambda: f"({kind}.sub {own()} {self.statement(below)} {own()})",
        ]
        if kind == "i32":
            forms += [
                *[lambda: f"({other}.{pick(COMPARISONS)} {own(other)} {own(other)})"] * 2,
                lambda: f"({other}.eqz {own(other)})",
                lambda: f"(i32.wrap_i64 {own('i64')})",
                lambda: "(global.get 0)",
            ]
        else:
            forms += [lambda: f"(i64.extend_i32_{pick('su')} {own('i32')})"] * 2
        return pick(forms)()

    def statement(self, depth):
        kind, below = self.pick(list(KINDS)), max(depth - 1, 0)
        width = self.pick(["", "8", "16", *["32"] * (kind == "i64")])

        def small():
            return f"(i32.and {self.value('i32', below)} (i32.const 3))"

        def inner():
            return self.statement(below)

        # All loops share one supply of rounds, so each program ends.
        again = "(i32.gt_s (local.tee $rounds (i32.sub (local.get $rounds) (i32.const 1))) (i32.const 0))"
        forms = [
            lambda: f"(local.set {self.variable(kind)} {self.value(kind, depth)})",
            lambda: f"({kind}.store{width} {self.place(below)} {self.value(kind, depth)})",
            lambda: f"(global.set 0 {self.value('i32', depth)})",
            lambda: f"(drop {self.value(kind, depth)})",
            lambda: f"(memory.fill {small()} {self.value('i32', below)} {small()})",
            lambda: f"(memory.copy {small()} {small()} {small()})",
            lambda: f"(block {inner()} (br_if 0 {small()}) {inner()})",
            lambda: f"(block (block (block (br_table 0 2 1 {small()})) {inner()} (br 1)) {inner()})",
            lambda: f"(loop {inner()} (br_if 0 (i32.and {again} {small()})))",
        ]
        return self.pick(forms if depth else forms[:3])()

    def program(self, number):
        def mix(value):
            return f"(local.set $sum (i64.add (i64.mul (local.get $sum) (i64.const 1000003)) {value}))"

        variables = " ".join(f"(local ${kind}_{index} {kind})" for kind in KINDS for index in range(3))
        steps = [
            self.statement(3) + mix(self.value("i64", 4)) + mix(f"(i64.extend_i32_u {self.value('i32', 4)})")
            for _ in range(8)
        ]
        return f"""(func $program_{number} (result i32) (local $sum i64) (local $rounds i32) {variables}
            (local.set $rounds (i32.const 20)) {" ".join(steps)}
            (i32.wrap_i64 (i64.rem_u (local.get $sum) (i64.const 2147483647))))"""

    def module(self):
        swaps = [
            f"""(func $swap_{kind} (param {kind}) (result {kind})
                ({kind}.load (i32.const 2)) ({kind}.store (i32.const 2) (local.get 0)))"""
            for kind in KINDS
        ]
        # The first byte of the state says which program to run.
        calls = [
            f"""(block (br_if 0 (i32.ne (i32.load8_u (local.get 0)) (i32.const {48 + number})))
                (return (call $program_{number})))"""
            for number in range(PROGRAMS)
        ]
        return f"""(module (memory (export "memory") 1) (global (mut i32) (i32.const 1000))
            (data (i32.const 1) "\\81some\\ffbytes") {" ".join([*swaps, *map(self.program, range(PROGRAMS))])}
            (func (export "answer") (param i32 i32 i32 i32) (result i32) {" ".join(calls)} (i32.const 0)))"""


REFERENCE = f"""
const module = new WebAssembly.Module(require("fs").readFileSync("module.wasm"));
const {{ memory, answer }} = new WebAssembly.Instance(module).exports;
for (let number = 0; number < {PROGRAMS}; number++) {{
    new Uint8Array(memory.buffer)[100] = 48 + number;
    console.log(String(answer(100, 1, 0, 0)));
}}
"""


class Translator(InEmptyFolder):
    @needs("wat2wasm", "node")
    def test_seeded_programs_give_the_same_numbers_without_undefined_behaviour(self):
        (self.folder / "module.wat").write_text(Writer().module())
        run("wat2wasm", "module.wat", cwd=self.folder)
        survey = ROOT / "tools/submission/openings.survey"
        run(
            BUILD / "submission-tool",
            "write",
            survey,
            "module.wasm",
            "--limit=9999999",
            "module.cpp",
            cwd=self.folder,
        )
        checks = ["-fsanitize=undefined", "-fno-sanitize-recover=all"]
        run("g++", "-std=c++11", "-w", *checks, "module.cpp", ROOT / "cpp/player.cpp", cwd=self.folder)
        expected = run("node", "--eval", REFERENCE, cwd=self.folder).split()
        self.assertEqual(len(set(expected)), PROGRAMS)
        states = "\n".join(chr(48 + number) for number in range(PROGRAMS))
        self.assertEqual(run(self.folder / "a.out", input=states).split(), expected)
