# make submission           copies of the two committed files for a judge, in build/; it needs no Rust
# make submission-sources   makes those two again, after a change of the engine or the survey
# make submission-survey    the hunt for slow games, from which their books come

SUBMISSIONS := submission.cpp submission-small.cpp
SIZE_submission.cpp := --limit 500000 --layers 9
SIZE_submission-small.cpp := --limit 65536
SURVEY := tools/submission/openings.survey
SURVEY_DEPTH := 10

.PHONY: submission submission-sources submission-survey test-submission-sources test-submission-tool

submission: $(addprefix build/,$(SUBMISSIONS))

$(addprefix build/,$(SUBMISSIONS)): build/%: cpp/% | build/.made
	cp $< $@

# Built as the contest's site builds.
build/submission-player build/submission-small-player: build/%-player: cpp/player.cpp build/%.cpp
	$(CXX) -O2 -static -std=gnu++17 $(WARNINGS) $^ -o $@

# Each release of Rust gives other code, so one is named. SUBMISSION_ROOT is the folder that holds its bin/cargo.
SUBMISSION_RUST := 1.93.1
SUBMISSION_ROOT ?= $(or $(CROSS_RUST),$(shell rustup run $(SUBMISSION_RUST) rustc --print sysroot 2>/dev/null))
HAS_SUBMISSION_RUST = "$(SUBMISSION_ROOT)/bin/rustc" --version | grep -qF "rustc $(SUBMISSION_RUST) "
# The empty list of flags overrules any that the user has set.
SUBMISSION_CARGO = PATH="$(SUBMISSION_ROOT)/bin:$$PATH" RUSTC=rustc CARGO_ENCODED_RUSTFLAGS= CARGO_INCREMENTAL=0 cargo
SUBMISSION_CRATE = --locked --package bestmove-submission --profile submission --target $(WASM_TARGET) \
	--target-dir $(TARGET_DIR)/submission-wasm

build/submission.wasm: $(shell find crates/engine crates/submission -type f) Cargo.toml Cargo.lock cpp/submission.mk | build/.made
	@$(HAS_SUBMISSION_RUST) || { echo "Run rustup toolchain install $(SUBMISSION_RUST) --target $(WASM_TARGET)"; exit 1; }
	$(SUBMISSION_CARGO) rustc $(SUBMISSION_CRATE) --crate-type cdylib
	install -m 644 $(TARGET_DIR)/submission-wasm/$(WASM_TARGET)/submission/bestmove_submission.wasm $@

# The quick build shares its libraries with the tests, and always has the complete book. Only searching needs the optimised one.
SUBMISSION_TOOL := --locked --workspace --exclude bestmove-wasm --example submission

build/submission-tool: $(RUST_SOURCES) $(filter-out $(SURVEY),$(shell find tools/submission -type f))
	$(CARGO) build $(SUBMISSION_TOOL)
	install $(TARGET_DIR)/debug/examples/submission $@

SEARCHING_TOOL = $(CARGO) run --locked --release --example submission --

build/fresh/%.cpp: build/submission-tool $(SURVEY) build/submission.wasm
	mkdir -p $(@D)
	$< write $(SURVEY) build/submission.wasm $@ $(SIZE_$(@F))

submission-sources: $(addprefix build/fresh/,$(SUBMISSIONS))
	cp $^ cpp

submission-survey:
	$(SEARCHING_TOOL) hunt $(SURVEY) $(SURVEY_DEPTH)
	$(SEARCHING_TOOL) verify $(SURVEY) 1

test-submission-sources: build/submission-tool
	$(call if_able,$(HAS_SUBMISSION_RUST),$@ needs Rust $(SUBMISSION_RUST),\
		$(MAKE) --no-print-directory $(addprefix build/fresh/,$(SUBMISSIONS)) && for file in $(SUBMISSIONS); do \
		cmp build/fresh/$$file cpp/$$file || { echo "cpp/$$file is stale: run make submission-sources."; exit 1; }; done)

test-submission-tool: build/submission-tool
	$(CARGO) test $(SUBMISSION_TOOL)
	$< verify $(SURVEY) 100

lint-submission:
	$(call if_able,$(HAS_SUBMISSION_RUST),$@ needs Rust $(SUBMISSION_RUST),\
		$(SUBMISSION_CARGO) clippy $(SUBMISSION_CRATE) -- -D warnings)
