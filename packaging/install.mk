# make install, make uninstall and make wheel

COMMA := ,
PREFIX ?= /usr/local
# Not every shell expands the ~ in PREFIX=~/dir.
ROOT := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

PKG_CONFIG_FILES := bestmove.pc bestmove-shim.pc
CMAKE_FILES := bestmove-config.cmake bestmove-targets.cmake bestmove-config-version.cmake
MANUAL := man/man1/bestmove.1
BASH_COMPLETION := bash-completion/completions/bestmove
FISH_COMPLETION := fish/vendor_completions.d/bestmove.fish
ZSH_COMPLETION := zsh/site-functions/_bestmove
HELP_FILES := $(addprefix share/,$(MANUAL) $(BASH_COMPLETION) $(FISH_COMPLETION) $(ZSH_COMPLETION))
OWN_DIRECTORIES := include/bestmove lib/cmake/bestmove share/bestmove
INSTALLED := bin/bestmove bin/bestmove-check include/bestmove.h include/bestmove.hpp include/bestmove/solution.hpp \
	$(addprefix lib/,$(VERSIONED) $(SONAME) libbestmove.$(SO) libbestmove.a libbestmove_shim.a) \
	$(addprefix lib/pkgconfig/,$(PKG_CONFIG_FILES)) $(addprefix lib/cmake/bestmove/,$(CMAKE_FILES)) \
	$(addprefix share/bestmove/,solution.cpp sample_grader.cpp LICENSE) $(HELP_FILES)

# The loader finds the libraries of the system's prefixes through a cache.
REFRESH_LOADER := $(if $(filter Linux/usr Linux/usr/local,$(SYSTEM)$(ROOT:/=)),ldconfig || true)
# The install name starts with @rpath, so that the tree can be moved. A program must then say where it is.
FIND_FLAG := $(if $(filter Darwin,$(SYSTEM)), -Wl$(COMMA)-rpath$(COMMA)$${libdir})

# They are made by `make`, so that `sudo make install` leaves no file of root's in build/.
all: $(addprefix build/packaging/,$(PKG_CONFIG_FILES) $(CMAKE_FILES) $(HELP_FILES))

build/packaging/%: packaging/%.in Cargo.toml Makefile
	@mkdir -p $(@D)
	@sed -e 's/@VERSION@/$(VERSION)/' -e 's/@SONAME@/$(SONAME)/' -e 's/@VERSIONED@/$(VERSIONED)/' \
		-e 's/@STATIC_LIBS@/$(STATIC_LIBS)/' -e 's/@FIND_FLAG@/$(FIND_FLAG)/' $< >$@

build/packaging/%: packaging/%
	@mkdir -p $(@D)
	@cp $< $@

build/packaging/share/$(MANUAL): ASK := man
build/packaging/share/$(BASH_COMPLETION): ASK := completions bash
build/packaging/share/$(FISH_COMPLETION): ASK := completions fish
build/packaging/share/$(ZSH_COMPLETION): ASK := completions zsh

$(addprefix build/packaging/,$(HELP_FILES)): build/bestmove
	@mkdir -p $(@D)
	@$< $(ASK) >$@

.PHONY: install uninstall wheel

install: all
	umask 022 && mkdir -p $(foreach directory,bin lib/pkgconfig $(OWN_DIRECTORIES) $(dir $(HELP_FILES)),"$(ROOT)/$(directory)")
	install build/bestmove build/bestmove-check "$(ROOT)/bin"
	install -m 644 include/bestmove.h include/bestmove.hpp "$(ROOT)/include"
	install -m 644 cpp/solution.hpp "$(ROOT)/include/bestmove"
	install -m 644 cpp/solution.cpp cpp/sample_grader.cpp LICENSE "$(ROOT)/share/bestmove"
	install -m 644 build/libbestmove.a build/libbestmove_shim.a "$(ROOT)/lib"
	install $(SHARED) "$(ROOT)/lib/$(VERSIONED)"
	ln -sf $(VERSIONED) "$(ROOT)/lib/$(SONAME)"
	ln -sf $(SONAME) "$(ROOT)/lib/libbestmove.$(SO)"
	install -m 644 $(addprefix build/packaging/,$(PKG_CONFIG_FILES)) "$(ROOT)/lib/pkgconfig"
	install -m 644 $(addprefix build/packaging/,$(CMAKE_FILES)) "$(ROOT)/lib/cmake/bestmove"
	for file in $(HELP_FILES); do install -m 644 build/packaging/$$file "$(ROOT)/$$file" || exit; done
	$(REFRESH_LOADER)

uninstall:
	rm -f $(foreach file,$(INSTALLED),"$(ROOT)/$(file)")
	rmdir $(foreach directory,$(OWN_DIRECTORIES),"$(ROOT)/$(directory)") 2>/dev/null || true
	$(REFRESH_LOADER)

wheel: build/dist/.made

# Each library has its wheel in the folder `dist` beside it.
%/dist/.made: %/libbestmove.$(SO) pyproject.toml packaging/hatch_build.py $(wildcard python/bestmove/*.py) | $(TEST_ENV)
	rm -f $(@D)/*.whl
	BESTMOVE_LIBRARY="$(CURDIR)/$<" $(PYTHON) -m hatchling build --target wheel --directory $(@D)
	touch $@

QUICK_PACKAGE := $(QUICK)/python/.made

$(QUICK_PACKAGE): $(QUICK)/dist/.made
	rm -rf $(@D)
	$(PYTHON) -m pip install --quiet --no-deps --no-index --target $(@D) $(<D)/*.whl
	touch $@

# The environment gets the package as a user would: from the wheel.
PYTHON_PACKAGE := build/venv/.bestmove

$(PYTHON_PACKAGE): build/dist/.made $(PYTHON_ENV)
	$(PYTHON) -m pip install --quiet --no-deps --no-index --force-reinstall build/dist/*.whl
	touch $@
