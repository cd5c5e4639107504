"""Reads the answers' TypeScript, and prints them as Python's classes. `make bindings` runs it."""

import re
import sys

HEAD = '''"""The library's answers. Generated from src/connect4/answers by `make bindings`. Do not edit."""

from dataclasses import dataclass, field

from ._answer import Answer, Outcome, Side, Verdict
'''

# Python has classes of its own for these, which hold a Position.
NOT_GENERATED = {"Cell", "StoneLine", "Position", "Puzzle", "PlayedMove"}
# These lists are dicts by column in Python.
BY_COLUMN = {("Analysis", "moves"): "Solution", ("Explanation", "refutations"): "Refutation"}
# Equality leaves these out. They restate the other fields, or place the answer among others.
NOT_COMPARED = {
    "Solution": {"is_best"},
    "Refutation": {"column"},
    "Explanation": {"stopped"},
    "Review": {"result", "best"},
}
PLAIN = {"number": "int", "string": "str", "boolean": "bool", "null": "None", "ReasonKind": "str"}

DOC = r"(?:/\*\*((?:(?!\*/).)*)\*/\s*)?"


def annotation(kind: str) -> str:
    kind = re.sub(r"Array<(.*)>", r"tuple[\1, ...]", kind)
    return re.sub(r"\w+", lambda word: PLAIN.get(word[0], word[0]), kind)


def docstring(comment: str) -> str:
    lines = [line.strip(" *") for line in comment.strip().splitlines()]
    return '    """' + "\n    ".join(lines) + '"""'


def main() -> None:
    print(HEAD)
    for doc, name, body in re.findall(DOC + r"export type (\w+) = (.*?);$", sys.stdin.read(), re.S | re.M):
        if not body.startswith("{") or name in NOT_GENERATED:
            continue
        print(f"@dataclass(frozen=True, kw_only=True)\nclass {name}(Answer):\n{docstring(doc)}\n")
        for doc, field, kind in re.findall(DOC + r"(\w+): ([^,]+),", body, re.S):
            item = BY_COLUMN.get((name, field))
            own_name = re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", field)
            declared = f"dict[int, {item}]" if item else annotation(kind)
            if own_name in NOT_COMPARED.get(name, ()):
                declared += " = field(compare=False)"
            print(f"    {own_name}: {declared}\n{docstring(doc)}")


if __name__ == "__main__":
    main()
