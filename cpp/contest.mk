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

# Only when it also links does rustc merge `core` into the object. The paths are
# relative and RUSTFLAGS is not read, so every checkout gives the same code for any x86-64.
# Optimising for size keeps the file under 64 KiB.
build/submission.o: $(wildcard submission/*.rs) $(filter src/connect4/%,$(RUST_SOURCES)) cpp/contest.mk | build/.made
	$(RUSTC) submission/root.rs --edition 2024 --crate-name submission --crate-type staticlib \
		--target x86_64-unknown-linux-gnu --cfg bestmove_submission \
		-C opt-level=s -C lto=fat -C codegen-units=1 -C panic=abort --emit obj=$@,link=build/submission.a
	rm build/submission.a

build/submission.cpp: build/submission.o submission/template.cpp $(wildcard submission/generator/*.rs) $(RUST_SOURCES)
	$(CARGO) run --locked --example submission -- $< "$$($(RUSTC) --version)" >$@

# Built as the contest's site builds.
build/submission-player: cpp/player.cpp build/submission.cpp
	$(CXX) -O2 -static -std=gnu++17 $(WARNINGS) $^ -o $@

test-contest: all build/player build/submission-player $(PYTHON_ENV)
	$(PYTHON) -m pytest tests/contest
