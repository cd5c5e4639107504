"""Puts the shared library into the wheel: the one that $BESTMOVE_LIBRARY names, or else a new build."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = Path(os.environ.get("BESTMOVE_LIBRARY") or self._build())
        if version == "editable":
            shutil.copy(library, Path(self.root, "python", "bestmove"))
        else:
            build_data["force_include"][str(library)] = f"bestmove/{library.name}"
        # ctypes needs no particular Python, so one wheel serves them all.
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    def _build(self) -> str:
        cargo = shutil.which(os.environ.get("CARGO", "cargo"))
        if cargo is None:
            raise SystemExit("Building bestmove needs Rust, but cargo was not found: see https://rustup.rs")
        book = os.environ.get("BESTMOVE_BOOK", "1")
        if book not in ("0", "1"):
            raise SystemExit(f"BESTMOVE_BOOK is 0 or 1, not {book!r}")
        command = "rustc --locked --release --lib --no-default-features --crate-type cdylib"
        if book == "1":
            command += " --features book"
        report = subprocess.check_output(
            [cargo, *command.split(), "--message-format=json-render-diagnostics"], cwd=self.root
        )
        messages = map(json.loads, report.splitlines())
        built = next(each for each in messages if each.get("target", {}).get("crate_types") == ["cdylib"])
        return str(next(name for name in built["filenames"] if name.endswith((".so", ".dylib", ".dll"))))
