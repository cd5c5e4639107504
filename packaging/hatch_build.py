"""Puts the shared library into the wheel: the one that $BESTMOVE_LIBRARY names, or else a new build."""

import json
import os
import platform
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def platform_tag(library: Path) -> str:
    """The oldest system that loads this library, which was built for this machine."""
    own = re.sub(r"[-.]", "_", sysconfig.get_platform())
    if library.suffix == ".dylib":
        # Python's own tag may name two CPUs. These versions are Rust's defaults.
        machine = platform.machine()
        oldest = os.environ.get("MACOSX_DEPLOYMENT_TARGET", "11" if machine == "arm64" else "10.12").split(
            "."
        )
        return f"macosx_{oldest[0]}_{oldest[1] if oldest[0] == '10' else 0}_{machine}"
    # It needs only glibc and libgcc, so the newest version of a symbol that it names decides.
    minors = [int(minor) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", library.read_bytes())]
    return own.replace("linux", f"manylinux_2_{max(17, *minors)}") if minors else own


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = Path(os.environ.get("BESTMOVE_LIBRARY") or self._build())
        if version == "editable":
            shutil.copy(library, Path(self.root, "python", "bestmove"))
        else:
            build_data["force_include"][str(library)] = f"bestmove/{library.name}"
        # ctypes needs no particular Python, so one wheel serves them all.
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag(library)}")

    def _build(self) -> str:
        cargo = shutil.which(os.environ.get("CARGO", "cargo"))
        if cargo is None:
            raise SystemExit("Building bestmove needs Rust, but cargo was not found: see https://rustup.rs")
        book = os.environ.get("BESTMOVE_BOOK", "1")
        if book not in ("0", "1"):
            raise SystemExit(f"BESTMOVE_BOOK is 0 or 1, not {book!r}")
        command = "build --locked --release --package bestmove-c"
        if book == "1":
            command += " --features book"
        report = subprocess.check_output(
            [cargo, *command.split(), "--message-format=json-render-diagnostics"], cwd=self.root
        )
        messages = map(json.loads, report.splitlines())
        built = next(each for each in messages if "cdylib" in each.get("target", {}).get("crate_types", ()))
        return str(next(name for name in built["filenames"] if name.endswith((".so", ".dylib", ".dll"))))
