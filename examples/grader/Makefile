# Links a grader, untouched, with the installed shim. The default is the installed sample grader.
GRADER ?= $(shell pkg-config --variable=prefix bestmove-shim)/share/bestmove/sample_grader.cpp

grader: $(GRADER)
	$(CXX) $(CXXFLAGS) $< $$(pkg-config --cflags --libs bestmove-shim) -o $@
