"""Fails if the Rust files of a crate import each other in a circle.

A name is followed through `pub use` to the file that defines it. A module and the files inside it are one unit, so
an import between a file and its own parent module is no step of a circle.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CRATES = ["src/lib.rs", "src/bin/*/main.rs", "crates/*/src/lib.rs", "tools/*/main.rs"]

Name = tuple[str, ...]


def paths(tree: str) -> list[Name]:
    """The paths in the tree of a `use`, such as `a::{b, c::d}`."""
    tree = re.sub(r" as \w+|\s", "", tree)
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        spread = ",".join(group[1] + part for part in group[2].split(",") if part)
        tree = tree.replace(group[0], spread, 1)
    return [tuple(path.removesuffix("::self").split("::")) for path in tree.split(",") if path]


class Crate:
    def __init__(self, root: Path) -> None:
        self.files: dict[Name, Path] = {}
        self.uses: dict[Name, list[Name]] = {}
        self.inline: dict[Name, list[str]] = {}
        self._add((), root)

    def _add(self, module: Name, file: Path) -> None:
        code = re.sub(r"//.*", "", file.read_text())
        self.files[module] = file
        self.uses[module] = [path for tree in re.findall(r"\buse ([^;\"]+);", code) for path in paths(tree)]
        self.inline[module] = re.findall(r"(?:crate|super)(?:::\w+)+", re.sub(r"\buse [^;]+;", "", code))
        folder = file.parent if file.stem in ("lib", "main", "mod") else file.with_suffix("")
        for name in re.findall(r"\bmod (\w+);", code):
            for inner in filter(Path.exists, [folder / f"{name}.rs", folder / name / "mod.rs"]):
                self._add((*module, name), inner)

    def owner(self, module: Name, path: Name) -> Name:
        """The module that defines what `path` names inside `module`."""
        for name in path:
            if name == "crate":
                module = ()
            elif name == "super":
                module = module[:-1]
            elif (*module, name) in self.files:
                module = (*module, name)
            else:
                return self._passed_on(module, name)
        return module

    def _passed_on(self, module: Name, name: str) -> Name:
        own = (path for path in self.uses[module] if path[0] == "crate" or (*module, path[0]) in self.files)
        source = next((path for path in own if path[-1] == name), None)
        return module if source is None else self.owner(module, source)

    def imports(self, module: Name) -> Iterator[Path]:
        for path in self.uses[module] + paths(",".join(self.inline[module])):
            other = self.owner(module, path)
            if other != module[: len(other)]:
                yield self.files[other].relative_to(ROOT)


def main() -> None:
    for root in (root for pattern in CRATES for root in ROOT.glob(pattern)):
        crate = Crate(root)
        graph = {file.relative_to(ROOT): set(crate.imports(module)) for module, file in crate.files.items()}
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            sys.exit(
                f"These files import each other in a circle: {' -> '.join(map(str, error.args[1][::-1]))}"
            )


if __name__ == "__main__":
    main()
