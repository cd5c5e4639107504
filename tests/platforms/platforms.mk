# The other platforms, each built by CMake as its users would, but with the quick profile of the tests.

ARM := aarch64-unknown-linux-gnu
WINDOWS := x86_64-pc-windows-gnu
ONLY_CHECKED := aarch64-apple-darwin x86_64-pc-windows-msvc
CROSS_DIR := $(abspath $(TARGET_DIR))/cross
SUBMISSION_BUILD := -std=c++11 -O2 -static $(WARNINGS) cpp/player.cpp cpp/submission.cpp

.PHONY: test-cross test-arm run-arm test-windows run-windows bench-arm

# Where Rust lacks a target, cargo builds its std from the source: always with `test`, so that all builds share it.
can_build = { $(call has_target,$(1)) || test -d "$(CROSS_SRC)"; }
tools_for = env $(CROSS_TOOLS) $(if $(shell $(call has_target,$(1)) && echo yes),,$(call with_std,$(CROSS_SRC),std$(COMMA)test))

# $(call cross_build,target,CMake's name of the system,prefix of the compilers,more flags,what to build) fills build/TARGET.
define cross_build
	$(call tools_for,$(1)) cmake --log-level=WARNING -B build/$(1) -DCMAKE_SYSTEM_NAME=$(2) \
		-DCMAKE_C_COMPILER=$(3)-gcc -DCMAKE_CXX_COMPILER=$(3)-g++ -DCMAKE_CXX_FLAGS="$(WARNINGS)" \
		-DBESTMOVE_RUST_TARGET=$(1) -DBESTMOVE_PROFILE=dev -DBESTMOVE_TARGET_DIR=$(CROSS_DIR) $(4)
	$(call tools_for,$(1)) cmake --build build/$(1) --target $(5)
endef
cross_test = $(call tools_for,$(1)) $(CARGO) test --locked --no-fail-fast --target $(1) --target-dir $(CROSS_DIR)

test-cross:
	$(call if_able,$(foreach target,$(ONLY_CHECKED),$(call can_build,$(target)) &&) true,\
		$@ needs rust-src or else the targets $(ONLY_CHECKED),\
		$(foreach target,$(ONLY_CHECKED),$(call tools_for,$(target)) $(CARGO) clippy --locked --all-targets \
			--package bestmove --package bestmove-engine --package bestmove-notation --package bestmove-text --target $(target) --target-dir $(CROSS_DIR) -- -D warnings &&) true)

QEMU := qemu-aarch64 -L /usr/aarch64-linux-gnu
run-arm bench-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER = $(shell which aarch64-linux-gnu-gcc)
run-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER := $(QEMU)

test-arm: build/bestmove
	$(call if_able,$(call can_build,$(ARM)) && which cmake aarch64-linux-gnu-g++ qemu-aarch64,\
		$@ needs CMake and QEMU and a compiler for $(ARM),$(MAKE) run-arm)

# Emulation is some twenty times as slow, so these are the tests of what differs by CPU, and some of each problem.
# Those that start the command are left out, as the emulator would not follow.
ARM_TESTS := --test all -- --skip cli:: --skip command:: --skip _command:: --skip memory:: --skip no_guide \
	node_count:: network:: every_path paths_tables small_empty_boards quick_wins a_batch another_thread \
	known_optima known_answers ffi:: c_abi::
ARM_COMMAND := $(QEMU) $(CROSS_DIR)/$(ARM)/debug/bestmove

run-arm:
	$(call cross_build,$(ARM),Linux,aarch64-linux-gnu,,bestmove_player)
	aarch64-linux-gnu-gcc $(C_TEST_FLAGS) $(C_TESTS) build/$(ARM)/libbestmove.a $(STATIC_LIBS) -o build/$(ARM)/c-tests
	$(QEMU) build/$(ARM)/c-tests
	$(call cross_test,$(ARM)) $(ARM_TESTS)
	$(ARM_COMMAND) c4 judge --book data/complete.book --player "$(QEMU) build/$(ARM)/player"
	aarch64-linux-gnu-g++ $(SUBMISSION_BUILD) -o build/$(ARM)/submission
	build/bestmove c4 judge --player "$(QEMU) build/$(ARM)/submission"
	tests/simd/compare.sh neon $(ARM_COMMAND)

bench-arm:
	$(call tools_for,$(ARM)) $(CARGO) build --locked --release --bin bestmove --target $(ARM) --target-dir $(CROSS_DIR)
	$(PYTHON3) benches/instructions.py $(QEMU) $(CROSS_DIR)/$(ARM)/release/bestmove

run-windows: export WINEPREFIX := $(CURDIR)/build/wine
run-windows: export WINEDEBUG := -all
run-windows: export WINEDLLOVERRIDES := mscoree,mshtml,winemenubuilder.exe=
run-windows: export LC_ALL := C.UTF-8
run-windows: export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER = $(shell which $(MINGW)-gcc)
run-windows: export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER := wine
MINGW := x86_64-w64-mingw32

test-windows: $(PYTHON_ENV)
	$(call if_able,$(call can_build,$(WINDOWS)) && which cmake $(MINGW)-g++ wine,\
		$@ needs CMake and Wine and a compiler for $(WINDOWS),$(MAKE) run-windows)

build/wine/drive_c/windows/system32/bcryptprimitives.dll: tests/platforms/random.c
	wineboot --init
	$(MINGW)-gcc $(WARNINGS) -shared $< -o $@

run-windows: build/wine/drive_c/windows/system32/bcryptprimitives.dll
	$(call cross_build,$(WINDOWS),Windows,$(MINGW),-DCMAKE_EXE_LINKER_FLAGS=-static,all)
	$(MINGW)-gcc $(C_TEST_FLAGS) -static $(C_TESTS) build/$(WINDOWS)/libbestmove.dll.a -o build/$(WINDOWS)/c-tests.exe
	wine build/$(WINDOWS)/c-tests.exe
	$(MINGW)-g++ $(SUBMISSION_BUILD) -o build/$(WINDOWS)/submission.exe
	$(PYTHON) -m pytest tests/platforms/test_wine.py
	$(call cross_test,$(WINDOWS)) --test all cli::
