# The C ABI: its header, its committed list, and the C tests by themselves and under each checker.

C_TESTS := $(wildcard tests/c/*.c)
C_TEST_SOURCES := $(C_TESTS) tests/c/check.h include/bestmove.h
C_TEST_FLAGS := -std=c99 -pedantic -D_POSIX_C_SOURCE=200809L $(WARNINGS) -g -O1 -pthread -Iinclude
COMPILE_C_TESTS = $(CC) $(C_TEST_FLAGS)
COMPILE_CLASSES = $(CXX) -std=c++17 -pedantic $(WARNINGS) -pthread -Iinclude tests/c/classes.cpp
LINK_SHARED = -L$(@D) -lbestmove -Wl,-rpath,'$(ORIGIN)'

.PHONY: abi test-header test-abi test-c test-c-optimised test-valgrind test-asan test-tsan

test-header: $(CBINDGEN)
	$(GENERATE_HEADER)
	diff -u include/bestmove.h build/bestmove.h || { echo 'The header has drifted: run make header.'; false; }
	$(CC) -std=c99 -pedantic $(WARNINGS) -fsyntax-only -x c include/bestmove.h
	$(CXX) -std=c++11 -pedantic $(WARNINGS) -fsyntax-only -x c++ include/bestmove.h
	$(CXX) -std=c++20 -pedantic $(WARNINGS) -Wconversion -Wshadow -fsyntax-only -x c++ include/bestmove.hpp

test-abi: $(QUICK_SHARED)
	$(PYTHON3) tests/c/abi.py $<

abi: $(QUICK_SHARED)
	$(PYTHON3) tests/c/abi.py $< --add

%/c-tests: $(C_TEST_SOURCES) %/libbestmove.$(SO)
	$(COMPILE_C_TESTS) $(C_TESTS) $(LINK_SHARED) -o $@

%/c-classes: tests/c/classes.cpp include/bestmove.hpp include/bestmove.h %/libbestmove.$(SO)
	$(COMPILE_CLASSES) $(LINK_SHARED) -o $@

%/c-limits: tests/c/limits/main.c include/bestmove.h %/libbestmove.$(SO)
	$(COMPILE_C_TESTS) $< $(LINK_SHARED) -o $@

# Only Linux holds a process to a limit on its address space.
C_PROGRAMS := c-tests c-classes $(if $(filter Linux,$(SYSTEM)),c-limits)

test-c: $(addprefix $(QUICK)/,$(C_PROGRAMS))
test-c-optimised: $(addprefix build/,$(C_PROGRAMS))
test-c test-c-optimised:
	set -e; for tests in $^; do $$tests; done

test-valgrind: build/c-tests
	$(call if_able,command -v valgrind,$@ needs valgrind,\
		valgrind --quiet --fair-sched=yes --leak-check=full --error-exitcode=1 \
		--suppressions=tests/c/valgrind.supp $<)

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all

test-asan: build/libbestmove.a
	$(call if_able,echo 'int main(void) { return 0; }' | $(CC) $(SANITIZE) -x c - -o build/c-tests-asan,\
		$@ needs the compiler's sanitizers,\
		$(COMPILE_C_TESTS) $(SANITIZE) $(C_TESTS) $< $(STATIC_LIBS) -o build/c-tests-asan && build/c-tests-asan && \
		$(COMPILE_CLASSES) $(SANITIZE) $< $(STATIC_LIBS) -o build/c-classes-asan && build/c-classes-asan)

# ThreadSanitizer must see every lock, so the library and Rust's std are both built with it. It is linked
# with Rust's own runtime, because the C compiler's may be too old for the code that rustc makes.
TSAN_RUNTIME = $(wildcard $(shell $(RUSTC) --print target-libdir)/librustc*_rt.tsan.a)

test-tsan: | build/.made
	$(call if_able,test -d "$(RUST_SRC)" -a -f "$(TSAN_RUNTIME)",$@ needs rust-src,$(MAKE) run-tsan)

.PHONY: run-tsan
run-tsan:
	RUSTFLAGS=-Zsanitizer=thread $(call with_std,$(RUST_SRC),std) $(CARGO) rustc --locked --lib --no-default-features \
		--crate-type staticlib --target $(HOST) --target-dir $(TARGET_DIR)/tsan
	$(COMPILE_C_TESTS) -fsanitize=thread -r -nostdlib $(C_TESTS) -o build/c-tests-tsan.o
	$(CC) build/c-tests-tsan.o $(TARGET_DIR)/tsan/$(HOST)/debug/libbestmove.a \
		-Wl,--whole-archive $(TSAN_RUNTIME) -Wl,--no-whole-archive $(STATIC_LIBS) -o build/c-tests-tsan
	TSAN_OPTIONS=halt_on_error=1 build/c-tests-tsan
