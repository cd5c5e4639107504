# make grader [GRADER=file.cpp]   build/grader: that grader, linked with the shim and the library
# make judge                      the contest's 10 tests, each in a fresh process, through the shim

GRADER ?= cpp/sample_grader.cpp
GRADER_PROGRAM ?= build/grader

.PHONY: grader judge test-contest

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

test-contest: all build/player build/submission-player build/submission-small-player build/submission-tool $(PYTHON_ENV)
	$(PYTHON) -m pytest tests/contest
