"""Reads cbindgen's declarations, which are sorted by kind, and prints them in the order of outline.h.

There, `@section` has a title and under it a sentence. `@items` has names without their prefix, where * stands for any
letters. A type that is not named comes just before its first use. `make header` runs this, with the version.
"""

import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

NAME = r"(?i:bestmove_)(\w+)"
WIDTH = 120


def constant(name: str, value: int) -> str:
    """The enumerator outlives the preprocessor, and the macro serves #if."""
    enumerator = f"enum {{ {name} = {value} }};\n" if abs(value) < 2**31 else ""
    return f"{enumerator}#define {name} {value}"


def tidy(text: str) -> str:
    """Plain C, without what cbindgen adds for Rust's documentation and for C23."""

    def one_line(comment: re.Match[str]) -> str:
        line = f"{comment[1]}/** {comment[2]} */"
        return line if len(line) <= WIDTH else comment[0]

    text = re.sub(
        r"#if defined\(__cplusplus\) .*\n(.*)\n#endif.*\n {", r"#ifdef __cplusplus\n\1\n#endif\n{", text
    )
    text = re.sub(r"#if __STDC_VERSION__.*\n.*\n#else\n(.*)\n#endif.*\n#endif.*", r"\1\n#endif", text)
    text = re.sub(r'#ifdef __cplusplus\n.*extern "C".*\n#endif.*', "", text)
    text = re.sub(r"(?<!typedef )struct (?=bestmove_)", "", text).replace("# Safety\n * ", "Safety: ")
    text = re.sub(r"#define (\w+) (-?\d+)", lambda found: constant(found[1], int(found[2])), text)
    return re.sub(r"(?m)^( *)/\*\*\n +\* (.*)\n +\*/", one_line, text)


def code(item: str) -> str:
    return re.sub(r"/\*.*?\*/", "", item, flags=re.S)


def name(item: str) -> str:
    """What it declares: the last name before its brackets, or before its end."""
    head = re.split(r"\((?!\*)|(?<!enum )[{;]", code(item))[0]
    return str(re.findall(NAME, head)[-1])


def version_items(version: str) -> Iterator[str]:
    yield f'/** The version as text, as `bestmove_version` gives it. */\n#define BESTMOVE_VERSION "{version}"'
    for part, number in zip(["MAJOR", "MINOR", "PATCH"], re.findall(r"\d+", version), strict=False):
        yield constant(f"BESTMOVE_VERSION_{part}", int(number))


class Layout:
    def __init__(self, items: list[str]) -> None:
        self.waiting = {name(item): item for item in items}

    def place(self, wanted: str) -> Iterator[str]:
        """An item, after those that it needs."""
        if item := self.waiting.pop(wanted, None):
            for needed in re.findall(NAME, code(item)):
                yield from self.place(needed)
            yield f"\n{item}\n"

    def items(self, line: re.Match[str]) -> str:
        placed: list[str] = []
        for pattern in line[1].split():
            names = [each for each in self.waiting if fnmatchcase(each, pattern)]
            if not names:
                sys.exit(f"outline.h: nothing is left that is called {pattern}")
            placed += (item for each in names for item in self.place(each))
        return "".join(placed)


def main() -> None:
    items = [item.strip() for item in tidy(sys.stdin.read()).split("\n\n") if item.strip()]
    layout = Layout([*items, *version_items(sys.argv[1])])
    text = Path(__file__).with_name("outline.h").read_text()
    titles = re.findall(r"@section (.*)", text)
    text = text.replace("@contents", "\n".join(f" * {n:2}. {title}" for n, title in enumerate(titles, 1)))
    rule = "=" * (WIDTH - 6)
    text = re.sub(
        r"@section (.*)\n(.*)",
        lambda found: (
            f"/* {rule}\n * {titles.index(found[1]) + 1}. {found[1]}\n *\n * {found[2]}\n * {rule} */"
        ),
        text,
    )
    text = re.sub(r"@items (.*)\n", layout.items, text)
    if layout.waiting:
        sys.exit(f"outline.h has no place for: {', '.join(layout.waiting)}")
    print(text, end="")


if __name__ == "__main__":
    main()
