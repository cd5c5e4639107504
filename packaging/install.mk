# make install, make uninstall and make wheel

PREFIX ?= /usr/local
# Not every shell expands the ~ in PREFIX=~/dir.
ROOT := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

PKG_CONFIG_FILES := bestmove.pc bestmove-shim.pc
CMAKE_FILES := bestmove-config.cmake bestmove-config-version.cmake
OWN_DIRECTORIES := include/bestmove lib/cmake/bestmove share/bestmove
INSTALLED := bin/bestmove include/bestmove.h include/bestmove/solution.hpp \
	$(addprefix lib/,libbestmove.so.$(VERSION) $(SONAME) libbestmove.so libbestmove.a libbestmove_shim.a) \
	$(addprefix lib/pkgconfig/,$(PKG_CONFIG_FILES)) $(addprefix lib/cmake/bestmove/,$(CMAKE_FILES)) \
	$(addprefix share/bestmove/,solution.cpp sample_grader.cpp LICENSE)

# The loader finds the libraries of the system's prefixes through a cache.
REFRESH_LOADER := $(if $(filter /usr /usr/local,$(ROOT:/=)),ldconfig || true)

# They are made by `make`, so that `sudo make install` leaves no file of root's in build/.
all: $(addprefix build/packaging/,$(PKG_CONFIG_FILES) $(CMAKE_FILES))

build/packaging/%: packaging/%.in Cargo.toml Makefile
	@mkdir -p $(@D)
	@sed -e 's/@VERSION@/$(VERSION)/' -e 's/@SONAME@/$(SONAME)/' -e 's/@STATIC_LIBS@/$(STATIC_LIBS)/' $< >$@

.PHONY: install uninstall wheel

install: all
	umask 022 && mkdir -p $(foreach directory,bin lib/pkgconfig $(OWN_DIRECTORIES),"$(ROOT)/$(directory)")
	install build/bestmove "$(ROOT)/bin"
	install -m 644 include/bestmove.h "$(ROOT)/include"
	install -m 644 cpp/solution.hpp "$(ROOT)/include/bestmove"
	install -m 644 cpp/solution.cpp cpp/sample_grader.cpp LICENSE "$(ROOT)/share/bestmove"
	install -m 644 build/libbestmove.a build/libbestmove_shim.a "$(ROOT)/lib"
	install build/libbestmove.so "$(ROOT)/lib/libbestmove.so.$(VERSION)"
	ln -sf libbestmove.so.$(VERSION) "$(ROOT)/lib/$(SONAME)"
	ln -sf $(SONAME) "$(ROOT)/lib/libbestmove.so"
	install -m 644 $(addprefix build/packaging/,$(PKG_CONFIG_FILES)) "$(ROOT)/lib/pkgconfig"
	install -m 644 $(addprefix build/packaging/,$(CMAKE_FILES)) "$(ROOT)/lib/cmake/bestmove"
	$(REFRESH_LOADER)

uninstall:
	rm -f $(foreach file,$(INSTALLED),"$(ROOT)/$(file)")
	rmdir $(foreach directory,$(OWN_DIRECTORIES),"$(ROOT)/$(directory)") 2>/dev/null || true
	$(REFRESH_LOADER)

wheel: build/dist/.made

build/dist/.made: build/libbestmove.so pyproject.toml packaging/hatch_build.py $(wildcard python/bestmove/*.py) \
		| $(PYTHON_ENV)
	rm -rf $(@D)
	BESTMOVE_LIBRARY="$(CURDIR)/$<" $(PYTHON) -m hatchling build --target wheel --directory $(@D)
	touch $@

# The environment gets the package as a user would: from the wheel.
PYTHON_PACKAGE := build/venv/.bestmove

$(PYTHON_PACKAGE): build/dist/.made $(PYTHON_ENV)
	$(PYTHON) -m pip install --quiet --no-deps --no-index --force-reinstall build/dist/*.whl
	touch $@
