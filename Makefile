# make           the libraries and the command, in build/
# make judge     the contest, through the C++ shim
# make test      every test; it sets up cbindgen and a Python environment under build/
# make install   into PREFIX (/usr/local), under DESTDIR; make uninstall undoes it

CARGO ?= cargo
PYTHON3 ?= python3
CFLAGS ?= -O2
CXXFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Werror
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The ABI only grows, so this number does not follow the version.
SONAME := libbestmove.so.0
# What the static library needs. rustc also lists -lgcc_s, which the compiler adds by itself and -static lacks.
STATIC_LIBS := -lpthread -ldl -lm

RUST_SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src $(wildcard data) -type f)
SHIM_SOURCES := cpp/solution.cpp cpp/solution.hpp include/bestmove.h
ARTEFACTS := build/libbestmove.so build/libbestmove.a build/libbestmove_shim.a build/bestmove

.DELETE_ON_ERROR:
.PHONY: all clean header bench test test-rust test-header

all: $(ARTEFACTS)

build/.made:
	mkdir -p build && touch $@

# One run of the optimiser makes both libraries. Nothing in the shared one refers to the shim, so it stays out.
build/libbestmove.a: $(filter-out src/bin/%,$(RUST_SOURCES)) $(SHIM_SOURCES) | build/.made
	$(CARGO) rustc --locked --release --lib --no-default-features --features shim \
		--crate-type cdylib,staticlib -- -C link-arg=-Wl,-soname,$(SONAME)
	install -m 644 $(TARGET_DIR)/release/libbestmove.a $@

build/libbestmove.so: build/libbestmove.a
	install $(TARGET_DIR)/release/libbestmove.so $@
	ln -sf libbestmove.so build/$(SONAME)

build/libbestmove_shim.a: $(SHIM_SOURCES) | build/.made
	$(CXX) -std=c++11 -fPIC $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS) -Iinclude -c $< -o build/solution.o
	$(AR) rcs $@ build/solution.o

build/bestmove: $(RUST_SOURCES) | build/.made
	$(CARGO) build --locked --release --bin bestmove
	install $(TARGET_DIR)/release/bestmove $@

clean:
	rm -rf build
	$(CARGO) clean

CBINDGEN_VERSION := 0.29.4
CBINDGEN := build/tools/cbindgen-$(CBINDGEN_VERSION)/bin/cbindgen
GENERATE_HEADER := $(CBINDGEN) --quiet --config cbindgen.toml src/ffi/mod.rs

# Unoptimised, it builds in a third of the time and is still instant.
$(CBINDGEN):
	CARGO_PROFILE_DEV_DEBUG=false $(CARGO) install cbindgen --version $(CBINDGEN_VERSION) --locked --debug \
		--root build/tools/cbindgen-$(CBINDGEN_VERSION)

header: $(CBINDGEN)
	$(GENERATE_HEADER) --output include/bestmove.h

PYTHON := build/venv/bin/python
PYTHON_ENV := build/venv/.installed

$(PYTHON_ENV): python/requirements-dev.txt
	test -x $(PYTHON) || $(PYTHON3) -m venv build/venv
	$(PYTHON) -m pip install --quiet --no-compile --requirement $<
	touch $@

bench: all $(PYTHON_ENV)
	$(PYTHON) benches/connect4.py $(BENCH_ARGS)

-include cpp/contest.mk

test: test-header test-rust test-contest

test-rust:
	$(CARGO) test --locked

test-header: $(CBINDGEN)
	$(GENERATE_HEADER) | diff -u include/bestmove.h - || { echo 'The header has drifted: run make header.'; false; }
