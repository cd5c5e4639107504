# make grader [GRADER=file.cpp]   build/grader: that grader, linked with the shim and the library
# make judge                      the contest's 10 tests, each in a fresh process, through the shim
# make submission                 build/submission.cpp: one file for a judge

GRADER ?= cpp/sample_grader.cpp
GRADER_PROGRAM ?= build/grader

.PHONY: grader judge submission test-contest

# Linked every time, because the grader or the flags may be others than last time. The shim is compiled with
# the grader's flags, so that any C++ ABI links, and is archived, so that a grader may also include its source.
grader: build/libbestmove.a
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -Iinclude -c cpp/solution.cpp -o "$(GRADER_PROGRAM)-shim.o"
	$(AR) rcs "$(GRADER_PROGRAM)-shim.a" "$(GRADER_PROGRAM)-shim.o"
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -Icpp -Iinclude "$(GRADER)" "$(GRADER_PROGRAM)-shim.a" $< \
		$(LDFLAGS) $(STATIC_LIBS) -o "$(GRADER_PROGRAM)"
	rm "$(GRADER_PROGRAM)-shim.o" "$(GRADER_PROGRAM)-shim.a"

build/player: cpp/player.cpp build/libbestmove_shim.a build/libbestmove.a
	$(CXX) $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS) $^ $(LDFLAGS) $(STATIC_LIBS) -o $@

judge: build/bestmove build/player
	@build/bestmove c4 judge --player build/player

submission: build/submission.cpp

SUBMISSION_CRATE := --locked --package bestmove-submission --profile submission --target x86_64-unknown-linux-gnu

# Only when it also links does rustc merge `core` into the object. The empty list of flags
# overrules any that the user has set, so every checkout gives the same code for any x86-64.
build/submission.o: $(shell find crates/engine crates/submission -type f) Cargo.toml Cargo.lock cpp/contest.mk | build/.made
	$(CARGO) clean --quiet $(SUBMISSION_CRATE)
	CARGO_ENCODED_RUSTFLAGS= $(CARGO) rustc $(SUBMISSION_CRATE) --features player --crate-type staticlib \
		-- --emit obj=$@

build/submission.cpp: build/submission.o $(wildcard tools/submission/*) $(RUST_SOURCES)
	$(CARGO) run --locked --example submission -- $< "$$($(RUSTC) --version)" >$@

# Built as the contest's site builds.
build/submission-player: cpp/player.cpp build/submission.cpp
	$(CXX) -O2 -static -std=gnu++17 $(WARNINGS) $^ -o $@

test-contest: all build/player build/submission-player $(PYTHON_ENV)
	$(PYTHON) -m pytest tests/contest
