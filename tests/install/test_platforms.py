"""The static library beside another, CMake alone, the wheel's tag, and what is built for macOS."""

import importlib.util
import re
import shutil
import sys
from pathlib import Path

import pytest
from outside import ROOT, make, needs, run, wins_the_contest

BESIDE = ROOT / "tests/install/beside"


def check_sealed(library, *sources):
    names = re.findall(r"^\w+ [A-Z] (\S+)$", run("nm", "--defined-only", library), re.M)
    shim = ("_Z4initv", "_Z9next_move", "DW.ref.__gxx_personality", "_ZNSt", "_ZNKSt")
    assert len(names) > 50 and [name for name in names if not name.startswith(("bestmove_", *shim))] == []
    run("rustc", "--crate-type=staticlib", "--edition=2024", "-Dwarnings", BESIDE / "other.rs")
    flags = ["-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include", f"-I{ROOT}/cpp"]
    for order in ([library, "libother.a"], ["libother.a", library]):
        run("c++", *flags, BESIDE / "main.cpp", *sources, *order, "-lpthread", "-ldl")
        assert run("./a.out") == "4 1 1\n"


def test_the_static_library_links_beside_another_and_catches_panics(prefix):
    check_sealed(prefix / "lib/libbestmove.a")


@needs("ninja")
def test_cmake_alone_from_a_git_url(prefix, repository, quick_cargo):
    shutil.copytree(ROOT / "examples/cmake", ".", dirs_exist_ok=True)
    (fetch,) = re.findall(r"```cmake\n(.*?)add_executable", (ROOT / "docs/platforms.md").read_text(), re.S)
    fetch = fetch.replace("URL", repository.as_uri()).replace("GIT_TAG main", "GIT_TAG HEAD")
    lists = Path("CMakeLists.txt")
    lists.write_text(lists.read_text().replace("find_package(bestmove 0.1 REQUIRED)", fetch))
    folder = f"-DBESTMOVE_TARGET_DIR={quick_cargo['CARGO_TARGET_DIR']}"
    for static in (True, False):
        run(
            "cmake",
            "-B",
            "out",
            "-G",
            "Ninja",
            folder,
            *([] if static else ["-DBESTMOVE_USE_STATIC_LIBS=OFF"]),
        )
        run("cmake", "--build", "out", env=quick_cargo)
        assert ("[libbestmove.so.0]" in run("readelf", "--dynamic", "out/contest")) != static
        assert wins_the_contest(prefix / "bin/bestmove", "out/contest")
    check_sealed("out/_deps/bestmove-build/libbestmove.a", ROOT / "cpp/solution.cpp")


@needs("ninja")
def test_cmake_keeps_the_settings_of_the_parent_project():
    settings = {
        "PROGRAMS": "ON",
        "BOOK": "OFF",
        "GRADER": "mine.cpp",
        "PROFILE": "quick",
        "RUST_TARGET": "some-target",
        "TARGET_DIR": "for-cargo",
        "CARGO": "/opt/my-cargo",
    }
    lines = ["cmake_minimum_required(VERSION 3.16)", "project(parent CXX)"]
    lines += [f"set(BESTMOVE_{name} {value})" for name, value in settings.items()]
    Path("CMakeLists.txt").write_text("\n".join([*lines, f'add_subdirectory("{ROOT}" bestmove)']))
    Path("mine.cpp").touch()
    run("cmake", "-B", "out", "-G", "Ninja")
    plan = Path("out/build.ninja").read_text()
    wanted = [
        "/opt/my-cargo build",
        "--profile quick",
        "--target some-target",
        f"--target-dir {Path.cwd()}/out/for-cargo",
    ]
    assert [part for part in [*wanted, f"{Path.cwd()}/mine.cpp"] if part not in plan] == []
    assert "sample_grader" not in plan and "--features book" not in plan


def test_auditwheel_confirms_the_tag():
    (wheel,) = (ROOT / "build/dist").glob("*.whl")
    report = " ".join(run(sys.executable, "-m", "auditwheel", "show", wheel).split())
    tag = wheel.stem.split("-")[-1]
    assert tag.startswith("manylinux_2_") and f'consistent with the following platform tag: "{tag}"' in report


@pytest.mark.parametrize(
    ("machine", "target", "tag"),
    [("arm64", "", "11_0_arm64"), ("x86_64", "", "10_12_x86_64"), ("arm64", "14.2", "14_0_arm64")],
)
def test_a_wheel_for_macos_names_one_cpu(machine, target, tag, monkeypatch):
    spec = importlib.util.spec_from_file_location("hook", ROOT / "packaging/hatch_build.py")
    spec.loader.exec_module(hook := importlib.util.module_from_spec(spec))
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr("os.environ", {"MACOSX_DEPLOYMENT_TARGET": target} if target else {})
    assert hook.platform_tag(Path("libbestmove.dylib")) == f"macosx_{tag}"


def test_make_would_build_and_install_a_dylib_on_macos():
    plan = make("--dry-run", "--always-make", "SYSTEM=Darwin", "install", "wheel", "judge", "test-c")
    assert "lib/libbestmove.0.dylib" in plan and "-Wl,-rpath,${libdir}" in plan
    assert not re.search(r"\.so\b|soname|ldconfig|install -D|ORIGIN|-ldl", plan)
