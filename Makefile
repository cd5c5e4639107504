# make           the libraries and the command, in build/; with BOOK=0, without the 12-stone book
# make judge     the contest, through the C++ shim
# make test      the quick tests; it sets up a Python environment under build/
# make test-all  those, and the ones that take long or need more tools
# make lint      rustfmt, clippy, ruff, mypy, tsc and ESLint
# make serve     the page, on localhost; make web and make npm only build it and its package
# make dist      an archive of what make install installs; make kaggle makes one for Kaggle
# make install   into PREFIX (/usr/local), under DESTDIR; make uninstall undoes it

CARGO ?= cargo
RUSTC ?= rustc
PYTHON3 ?= python3
CXXFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Werror
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SYSTEM := $(shell uname -s)
# The ABI only grows, so the number in SONAME does not follow the version. STATIC_LIBS is what the static library needs.
ifeq ($(SYSTEM),Darwin)
SO := dylib
SONAME := libbestmove.0.dylib
VERSIONED := libbestmove.$(VERSION).dylib
ORIGIN := @loader_path
STATIC_LIBS := -liconv
else
SO := so
SONAME := libbestmove.so.0
VERSIONED := libbestmove.so.$(VERSION)
ORIGIN := $$ORIGIN
# rustc also lists -lgcc_s, which the compiler adds by itself and -static lacks.
STATIC_LIBS := -lpthread -ldl -lm
endif
SHARED := build/libbestmove.$(SO)

BOOK ?= 1
ifneq ($(filter-out 0 1,$(BOOK))$(words $(BOOK)),1)
$(error BOOK is 0 or 1, not '$(BOOK)')
endif
CARGO_FEATURES := --no-default-features $(if $(filter 1,$(BOOK)),--features bestmove/book)
# The defaults go unnamed, so that a plain `cargo test` or `cargo run` shares the build.
CLI_FEATURES := $(if $(filter 0,$(BOOK)),--no-default-features --features bestmove/cli)

RUST_SOURCES := build/.book-$(BOOK) Cargo.toml Cargo.lock build.rs $(shell find src crates $(wildcard data) -type f)
SHIM_SOURCES := cpp/solution.cpp cpp/solution.hpp include/bestmove.h
ARTEFACTS := $(SHARED) build/libbestmove.a build/libbestmove_shim.a build/bestmove build/bestmove-check

# Under make -j they name a job server that cargo, and the tests that run make, cannot reach.
unexport MAKEFLAGS MFLAGS

.DELETE_ON_ERROR:
.PHONY: all clean header bindings bench bench-python bench-dial bench-sample
.PHONY: lint lint-format lint-rust lint-submission lint-fuzz lint-docs lint-ruff lint-mypy lint-workflow lint-circles
.PHONY: test test-rust test-rust-rest test-python test-released test-docs
.PHONY: test-all test-train test-proofs test-pons test-boards test-book test-install test-kaggle test-msrv test-fuzz test-simd test-bindings

all: $(ARTEFACTS)

build/.made:
	mkdir -p build && touch $@

# It is new just when BOOK has changed.
build/.book-$(BOOK): | build/.made
	rm -f build/.book-* && touch $@

# One run of cargo makes the commands and both libraries, which a pattern tells make. Nothing in the shared library
# refers to the shim, so there it stays out.
%/bestmove %/bestmove-check %/libbestmove.a %/libbestmove.$(SO): $(RUST_SOURCES) $(SHIM_SOURCES) packaging/seal.sh | %/.made
	$(CARGO) build --locked --release --package bestmove --package bestmove-c --package bestmove-check $(CLI_FEATURES) --features bestmove/shim
	CC="$(CC)" AR="$(AR)" packaging/seal.sh $(SYSTEM) $(TARGET_DIR)/release/libbestmove.a $*/libbestmove.a
	install $(addprefix $(TARGET_DIR)/release/,bestmove bestmove-check libbestmove.$(SO)) $*
	ln -sf libbestmove.$(SO) $*/$(SONAME)

# The quick tests of C and Python take the library of the Rust tests, which builds in a fraction of the time.
QUICK := build/quick
QUICK_SHARED := $(QUICK)/libbestmove.$(SO)
WORKSPACE := --locked --workspace --exclude bestmove-wasm $(CLI_FEATURES)

$(QUICK_SHARED): $(RUST_SOURCES)
	$(CARGO) build $(WORKSPACE) --lib --bins --test all
	mkdir -p $(@D)
	install $(addprefix $(TARGET_DIR)/debug/,bestmove bestmove-check libbestmove.$(SO)) $(@D)
	ln -sf libbestmove.$(SO) $(@D)/$(SONAME)

build/libbestmove_shim.a: $(SHIM_SOURCES) | build/.made
	$(CXX) -std=c++11 -fPIC $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS) -Iinclude -c $< -o build/solution.o
	$(AR) rcs $@ build/solution.o

clean:
	rm -rf build node_modules js/dist js/README.md js/LICENSE
	$(CARGO) clean

CBINDGEN_VERSION := 0.29.4
CBINDGEN := build/tools/cbindgen-$(CBINDGEN_VERSION)/bin/cbindgen
GENERATE_HEADER := $(CBINDGEN) --quiet --config cbindgen.toml src/ffi/mod.rs --output build/declarations.h && \
	$(PYTHON3) tools/bindings/header.py $(VERSION) <build/declarations.h >build/bestmove.h

# Unoptimised, it builds in a third of the time and is still instant.
$(CBINDGEN):
	CARGO_PROFILE_DEV_DEBUG=false $(CARGO) install cbindgen --version $(CBINDGEN_VERSION) --locked --debug \
		--root build/tools/cbindgen-$(CBINDGEN_VERSION)

header: $(CBINDGEN)
	$(GENERATE_HEADER)
	cp build/bestmove.h include

PYTHON := build/venv/bin/python
PYTHON_ENV := build/venv/.installed

TEST_ENV := build/venv/.for-tests

$(TEST_ENV): python/requirements-test.txt
	test -x $(PYTHON) || $(PYTHON3) -m venv build/venv
	$(PYTHON) -m pip install --quiet --no-compile --requirement $<
	touch $@

$(PYTHON_ENV): python/requirements-dev.txt $(TEST_ENV)
	$(PYTHON) -m pip install --quiet --no-compile --requirement $<
	touch $@

# The programs in tools/ share one build of the library.
TOOLS := --no-default-features --features train,types

# $(call write_bindings,folder) writes the declarations for TypeScript and Python, with their usual paths under it.
define write_bindings
	mkdir -p $(1)/js/src $(1)/python/bestmove
	$(CARGO) run --locked --quiet --bin types $(TOOLS) >build/answers.ts
	sed "s/ *$$//" build/answers.ts >$(1)/js/src/answers.ts
	$(PYTHON) tools/bindings/answers.py <$(1)/js/src/answers.ts >$(1)/python/bestmove/_answers.py
	$(PYTHON) tools/bindings/declarations.py <include/bestmove.h >$(1)/python/bestmove/_c.py
	$(PYTHON) -m ruff format --quiet --config pyproject.toml $(addprefix $(1)/,$(filter %.py,$(BINDINGS)))
endef
BINDINGS := js/src/answers.ts python/bestmove/_answers.py python/bestmove/_c.py

bindings: $(PYTHON_ENV)
	$(call write_bindings,.)

test-bindings: $(PYTHON_ENV)
	$(call write_bindings,build/bindings)
	for file in $(BINDINGS); do diff -u $$file build/bindings/$$file || { echo 'Run make bindings.'; exit 1; }; done

# Its other games want gigabytes, and older versions of what the examples use. ConnectX needs none of them.
KAGGLE := build/tools/kaggle-1.33.3

$(KAGGLE): | $(PYTHON_ENV)
	$(PYTHON) -m pip install --quiet --no-compile --no-deps --target $@ kaggle-environments==$(lastword $(subst -, ,$@))

HOST = $(shell $(RUSTC) -vV | sed -n 's/^host: //p')

# $(call if_able,probe,reason,command) runs the command if the probe succeeds. A skip is a failure in CI.
if_able = @if { $(1); } >/dev/null 2>&1; then $(3); else echo "SKIPPED: $(strip $(2))"; test "$$CI" != true; fi

# Cargo can build std itself, with a sanitizer or for another CPU, from `rustup component add rust-src`.
RUST_SRC ?= $(shell $(RUSTC) --print sysroot)/lib/rustlib/src/rust/library
with_std = RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$(1)" CARGO_UNSTABLE_BUILD_STD=$(2)

# The folder above the `bin` of a Rust for the other platforms, if the usual one lacks their targets.
CROSS_RUST ?=
CROSS_TOOLS := $(if $(CROSS_RUST),PATH="$(CROSS_RUST)/bin:$$PATH")
CROSS_SRC = $(if $(CROSS_RUST),$(CROSS_RUST)/lib/rustlib/src/rust/library,$(RUST_SRC))
has_target = test -d "$$($(CROSS_TOOLS) $(RUSTC) --print target-libdir --target $(1))"

include packaging/install.mk packaging/dist.mk tests/c/tests.mk cpp/contest.mk js/js.mk cpp/submission.mk tests/platforms/platforms.mk

bench: all $(PYTHON_ENV)
	$(PYTHON) benches/connect4.py $(if $(SIZE),--size $(SIZE)) $(BENCH_ARGS)

bench-python: all $(PYTHON_PACKAGE)
	$(PYTHON) benches/python_batch.py $(BENCH_ARGS)

bench-dial: $(PYTHON_PACKAGE)
	$(PYTHON) benches/dial.py $(BENCH_ARGS)

bench-sample: all $(PYTHON_PACKAGE)
	$(PYTHON) benches/sample.py $(BENCH_ARGS)

CLIPPY = $(CARGO) clippy --locked --keep-going --target-dir $(TARGET_DIR)

lint: lint-format lint-rust lint-submission lint-fuzz lint-docs lint-ruff lint-mypy lint-wasm lint-js lint-workflow \
	lint-circles

lint-format: $(PYTHON_ENV)
	$(CARGO) fmt --check --all
	$(PYTHON) -m ruff format --check

lint-rust:
	$(CLIPPY) --workspace --all-targets --all-features -- -D warnings
	$(CLIPPY) --lib --no-default-features -- -D warnings

# Nothing is linked, so libFuzzer need not be built.
lint-fuzz:
ifneq ($(wildcard fuzz/Cargo.toml),)
	$(CARGO) fmt --check --manifest-path fuzz/Cargo.toml
	CUSTOM_LIBFUZZER_PATH=/dev/null $(CLIPPY) --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings
endif

lint-docs:
	RUSTDOCFLAGS=-Dwarnings $(CARGO) doc --locked --no-deps --all-features --package bestmove --package bestmove-notation

ACTIONLINT ?= actionlint

lint-workflow:
	$(call if_able,command -v "$(ACTIONLINT)",$@ needs actionlint,"$(ACTIONLINT)" .github/workflows/*.yml)

lint-circles:
	$(PYTHON3) tools/circles.py

lint-ruff: $(PYTHON_ENV)
	$(PYTHON) -m ruff check

lint-mypy: $(PYTHON_ENV)
	$(PYTHON) -m mypy

# None of these waits for the optimised build.
test: test-rust test-abi test-c test-python test-released test-docs

ifeq ($(MAKECMDGOALS),test)
MAKEFLAGS += --jobs=2
endif

# The longest come first, so that no core idles at the end.
test-all: test test-install test-arm test-windows test-fuzz test-tsan test-rust-rest test-js test-web test-browsers test-cross test-contest test-book \
	test-proofs test-submission-sources test-submission-tool test-train test-msrv test-pons test-boards test-simd test-header test-bindings test-c-optimised test-valgrind test-asan test-kaggle

# Each of these takes seconds, and together they take longer than all the others.
SLOW_TESTS := released::commands every_answer_agrees_with_minimax judge_command::one_test judge_command::the_built_in \
	each_parity_and_length_of_line terminal::a_long_ all_small_games large_piles_agree cli::read_back \
	exactly_the_boards_that_games_reach bad_plans_and_stopped_searches proofs::seeded proofs::no_changed

test-rust: $(QUICK_SHARED)
	$(CARGO) test $(WORKSPACE) --no-fail-fast --test '*' -- $(addprefix --skip ,$(SLOW_TESTS))

# The tests of private parts compile each crate a second time.
test-rust-rest: $(QUICK_SHARED)
	$(CARGO) test $(WORKSPACE) --test '*' -- $(SLOW_TESTS)
	$(CARGO) test $(WORKSPACE) --no-fail-fast --lib --bins
	$(CARGO) test $(WORKSPACE) --doc

test-train:
	$(CARGO) test --locked --bin train $(TOOLS)

test-python: $(QUICK_PACKAGE)
	PYTHONPATH="$(CURDIR)/$(<D)" $(PYTHON) -m pytest tests/python

test-released: $(QUICK_PACKAGE)
	PYTHONPATH="$(CURDIR)/$(<D)" $(PYTHON) -m pytest tests/released

test-docs: $(QUICK_PACKAGE)
	PATH="$(CURDIR)/$(QUICK):$$PATH" BESTMOVE_LIBRARY_DIR="$(CURDIR)/$(QUICK)" PYTHONPATH="$(CURDIR)/$(<D)" \
		$(PYTHON) -m pytest tests/docs

# Pascal Pons's benchmark sets are no part of the project. CI needs them where something says that they are there.
PONS_PROMISED := $(BESTMOVE_PONS)$(wildcard ../shared)
BESTMOVE_PONS ?= ../shared/data/pons
PONS_SETS := Test_L3_R1 Test_L2_R1 Test_L2_R2 Test_L1_R1 Test_L1_R2 Test_L1_R3

test-pons: build/bestmove
ifeq ($(shell test -d "$(BESTMOVE_PONS)" && echo found),found)
	@set -e; for name in $(PONS_SETS); do \
		$< c4 solve --no-book --check --threads 2 --input "$(BESTMOVE_PONS)/$$name" >build/pons.out; \
		test $$(wc -l <build/pons.out) -eq 1000 || { echo "$$name does not have 1000 positions"; exit 1; }; \
		echo "$$name: all 1000 scores are right"; \
	done
else
	@echo "SKIPPED: $@, because there is no folder $(BESTMOVE_PONS); BESTMOVE_PONS names the folder of Pons's sets"
	@test "$$CI" != true || test -z "$(PONS_PROMISED)"
endif

# Scores that another solver computed, in files named for their board, such as 8x7.txt or 8x7-hard.txt.
BOARDS_PROMISED := $(BESTMOVE_BOARDS)$(wildcard ../shared)
BESTMOVE_BOARDS ?= ../shared/data/boards

test-boards: build/bestmove
ifeq ($(shell test -d "$(BESTMOVE_BOARDS)" && echo found),found)
	@set -e; for file in "$(BESTMOVE_BOARDS)"/*.txt; do \
		name=$$(basename "$$file" .txt); \
		$< c4 solve --size $${name%%-*} --check --threads 2 --input "$$file" >build/boards.out; \
		echo "$$name: all $$(wc -l <build/boards.out) scores are right"; \
	done
else
	@echo "SKIPPED: $@, because there is no folder $(BESTMOVE_BOARDS); BESTMOVE_BOARDS names it"
	@test "$$CI" != true || test -z "$(BOARDS_PROMISED)"
endif

test-book: all $(PYTHON_ENV)
ifeq ($(BOOK),1)
	build/bestmove c4 book verify
	$(PYTHON) -m unittest discover --start-directory tests/book
else
	@echo "SKIPPED: $@, because BOOK=0 leaves the book out"
endif

test-proofs: build/bestmove $(PYTHON_ENV)
	$(PYTHON) -m pytest tests/proofs

test-install: all $(PYTHON_PACKAGE)
	$(PYTHON) -m pytest tests/install

test-kaggle: kaggle $(PYTHON_PACKAGE) $(KAGGLE)
	PYTHONPATH=$(KAGGLE) $(PYTHON) -m pytest tests/kaggle

MSRV := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The folder that holds bin/cargo and bin/rustc of that release.
MSRV_ROOT ?= $(shell rustup run $(MSRV) rustc --print sysroot 2>/dev/null)
MSRV_CHECK = PATH="$(MSRV_ROOT)/bin:$$PATH" RUSTC=rustc RUSTFLAGS=-Dwarnings \
	cargo check --locked --target-dir $(TARGET_DIR)/msrv

test-msrv:
	$(call if_able,"$(MSRV_ROOT)/bin/rustc" --version | grep -F "rustc $(MSRV).",$@ needs Rust $(MSRV),\
		$(MSRV_CHECK) --workspace --all-targets --all-features)

FUZZ_TARGETS := $(basename $(notdir $(wildcard fuzz/fuzz_targets/*.rs)))
# Left to itself, so short a run would never grow an input to the length of a board.
FUZZ_ARGS ?= -seed=1 -runs=10000 -len_control=0 -max_len=512
# The counters that guide libFuzzer. Naming the host as the target keeps them out of build scripts.
FUZZ_FLAGS := --cfg fuzzing -Cdebug-assertions -Cpasses=sancov-module \
	$(addprefix -Cllvm-args=-sanitizer-coverage-,level=4 inline-8bit-counters pc-table trace-compares)

test-fuzz: | build/.made
	RUSTFLAGS="$(FUZZ_FLAGS)" $(CARGO) build --locked --release --manifest-path fuzz/Cargo.toml \
		--target $(HOST) --target-dir $(TARGET_DIR)/fuzz
	@set -e; for name in $(FUZZ_TARGETS); do \
		$(TARGET_DIR)/fuzz/$(HOST)/release/$$name $(FUZZ_ARGS) -timeout=60 -artifact_prefix=build/fuzz-$$name- \
			2>build/fuzz.log || { tail -n 50 build/fuzz.log; exit 1; }; \
		echo "$$name: $$(grep DONE build/fuzz.log)"; \
	done

# A vector path that this CPU lacks runs in an emulator, which boots this x86-64 Linux kernel.
EMULATED_KERNEL ?= $(firstword $(wildcard /boot/vmlinuz*))
SIMD_TESTS := test-simd-avx2 test-simd-avx512
CPU_HAS_PATH = $< c4 solve --simd $* 4 >/dev/null 2>&1

.PHONY: $(SIMD_TESTS)
test-simd: $(SIMD_TESTS)

$(SIMD_TESTS): test-simd-%: build/bestmove
	$(call if_able,$(CPU_HAS_PATH) || { command -v bochs && test -r "$(EMULATED_KERNEL)"; },\
		$@ needs a CPU with $* or else Bochs and a kernel,\
		if $(CPU_HAS_PATH); then tests/simd/compare.sh $* $<; \
		else tests/simd/compare.sh $* tests/simd/emulate.sh "$(EMULATED_KERNEL)" $<; fi)
