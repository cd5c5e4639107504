"""Holds the header and a shared library, the first argument, to include/abi.txt, the list of what callers may rely on.

A line of the list never changes and never goes. With --add, new lines are appended.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
if sys.platform == "darwin":
    OWN_NAME = "@rpath/libbestmove.0.dylib"
    LIST_EXPORTS, LIST_NAMES = ["nm", "-gU"], ["otool", "-L"]
else:
    OWN_NAME = "[libbestmove.so.0]"
    LIST_EXPORTS, LIST_NAMES = ["nm", "--dynamic", "--defined-only"], ["readelf", "--dynamic"]


def declarations(header):
    """The lines that the header's text gives, and a printf for each that only a compiler can."""
    text = re.sub(r"/\*.*?\*/", "", header, flags=re.S)
    lines = [f"typedef {new} {old}" for old, new in re.findall(r"typedef (u?int\d+_t) (\w+);", text)]
    for result, name, parameters in re.findall(r"^(\w[\w ]*[ *])(bestmove_\w+)\((.*?)\);", text, re.M | re.S):
        types = [re.sub(r"(?<=[ *])\w+$", "", each.strip()).strip() for each in parameters.split(",")]
        lines.append(f"function {name}({', '.join(types)}) -> {result.strip()}")
    constants = re.findall(r"^(?:#define|\s) (BESTMOVE_(?!VERSION)\w+) ", text, re.M)
    prints = [f'printf("constant {name} %lld\\n", (long long){name});' for name in constants]
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.S):
        for kind, field in re.findall(r"(\w+(?: \*)?) ?\b(\w+)(?:\[\w+\])*;", body):
            layout = f"offsetof({struct}, {field}), sizeof(({struct} *)0)->{field}"
            prints.append(f'printf("field {struct}.{field} {kind} offset %zu size %zu\\n", {layout});')
    return lines, prints


def describe(header):
    lines, prints = declarations(header)
    program = f"{header}\n#include <stdio.h>\nint main(void) {{ {' '.join(prints)} return 0; }}\n"
    with tempfile.TemporaryDirectory() as scratch:
        compiler = os.environ.get("CC", "cc").split()
        subprocess.run(
            [*compiler, "-x", "c", "-", "-o", f"{scratch}/abi"], input=program, text=True, check=True
        )
        return lines + subprocess.check_output([f"{scratch}/abi"], text=True).splitlines()


def inspect(library, lines):
    """The faults of the shared library: it exports what the header declares, and only that."""
    symbols = subprocess.check_output([*LIST_EXPORTS, library], text=True)
    exported = {line.split()[-1].removeprefix("_") for line in symbols.splitlines()}
    declared = set(re.findall(r"^function (\w+)", "\n".join(lines), re.M))
    yield from (f"exported but not declared: {name}" for name in sorted(exported - declared))
    yield from (f"declared but not exported: {name}" for name in sorted(declared - exported))
    dynamic = subprocess.check_output([*LIST_NAMES, library], text=True)
    if OWN_NAME not in dynamic:
        yield f"its own name is not {OWN_NAME}"
    if "c++" in dynamic:
        yield "the shared library needs the C++ library"


def main():
    path = ROOT / "include/abi.txt"
    listed = path.read_text().splitlines()
    current = describe((ROOT / "include/bestmove.h").read_text())
    faults = [f"changed or gone: {line}" for line in listed if line[0] != "#" and line not in current]
    faults += inspect(sys.argv[1], current)
    new = [line for line in current if line not in listed]
    if sys.argv[2:] == ["--add"] and not faults:
        path.write_text("".join(f"{line}\n" for line in listed + new))
    else:
        faults += [f"not listed yet (run make abi): {line}" for line in new]
    if faults:
        sys.exit("\n".join(faults))
    print(f"the ABI matches its {len(current)} listed facts")


if __name__ == "__main__":
    main()
