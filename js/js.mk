# make npm, make web and make serve

WASM_TARGET := wasm32-unknown-unknown
WASM_FLAGS := -Clink-arg=-zstack-size=2097152
WASM_FLAGS_simd128 := -Ctarget-feature=+simd128
WASM_MODULES := build/wasm/simd128.wasm build/wasm/portable.wasm
HAS_WASM := $(call has_target,$(WASM_TARGET))

NODE_MODULES := node_modules/.installed
NODE_TOOLS := node_modules/.bin
JS_PACKAGE := js/dist/node.js
TARBALL := build/dist/bestmove-$(VERSION).tgz

WEB_PAGE := build/web/index.html

.PHONY: npm web serve bench-js test-js test-web test-browsers lint-js lint-wasm

$(NODE_MODULES): package.json package-lock.json
	npm ci --ignore-scripts
	touch $@

# Its messages would otherwise name folders of this machine.
build/wasm/%.wasm: $(filter-out build/% src/bin/% src/ffi/%,$(RUST_SOURCES)) js/js.mk
	@$(HAS_WASM) || { echo "Rust lacks a target: run rustup target add $(WASM_TARGET)"; exit 1; }
	$(CROSS_TOOLS) RUSTFLAGS="$(WASM_FLAGS) $(WASM_FLAGS_$*) --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=" \
		$(CARGO) build --locked --package bestmove-wasm --profile wasm --target $(WASM_TARGET) --target-dir $(TARGET_DIR)/$*
	mkdir -p $(@D)
	install -m 644 $(TARGET_DIR)/$*/$(WASM_TARGET)/wasm/bestmove_wasm.wasm $@

$(JS_PACKAGE): $(WASM_MODULES) $(NODE_MODULES) $(wildcard js/src/*.ts js/*.json)
	rm -rf $(@D)
	$(NODE_TOOLS)/tsc --project js
	cp $(WASM_MODULES) data/complete.book data/guide.weights $(@D)

npm: $(TARBALL)

$(TARBALL): $(JS_PACKAGE) docs/javascript.md LICENSE
	mkdir -p $(@D)
	cp docs/javascript.md js/README.md
	cp LICENSE js
	npm pack --silent --workspace js --pack-destination $(@D)
	test -f $@

web: $(WEB_PAGE)

$(WEB_PAGE): $(JS_PACKAGE) $(shell find web -type f)
	$(NODE_TOOLS)/vite build web --logLevel warn

PORT ?= 4173

serve: $(WEB_PAGE)
	$(NODE_TOOLS)/vite preview web --port $(PORT)

bench-js: build/bestmove $(JS_PACKAGE)
	node benches/wasm.js $(BENCH_ARGS)

# $(call with_js,command) runs it if the tools are there. What it builds is no prerequisite, so that it can be skipped.
with_js = $(call if_able,command -v npm && $(HAS_WASM),$@ needs Node and Rust's target $(WASM_TARGET),$(1))

# One make builds for both, so that they do not race.
.PHONY: js-if-able
js-if-able:
	$(call with_js,$(MAKE) --no-print-directory npm web)

test-js: js-if-able build/bestmove
	$(call with_js,node --test tests/js/package.test.js)

test-web: js-if-able
	$(call if_able,test -f $(WEB_PAGE) && command -v "$${CHROMIUM:-chromium}",$@ needs Chromium and the page,\
		node --test --test-concurrency=1 tests/js/bundler.test.js tests/js/page-*.test.js tests/js/delivery.test.js)

test-browsers: js-if-able
	$(call if_able,test -f $(WEB_PAGE) && command -v "$${GECKODRIVER:-geckodriver}" && command -v WebKitWebDriver && command -v xvfb-run,\
		$@ needs the page and Firefox with geckodriver and WebKitWebDriver with Xvfb,node --test tests/js/other-browsers.test.js)

lint-js: js-if-able
	$(call with_js,$(NODE_TOOLS)/tsc --project web && $(NODE_TOOLS)/tsc --project web/offline && \
		$(NODE_TOOLS)/eslint --max-warnings 0)

lint-wasm:
	$(call with_js,$(CROSS_TOOLS) RUSTFLAGS=$(WASM_FLAGS_simd128) $(CARGO) clippy --locked --package bestmove-wasm \
		--target $(WASM_TARGET) --target-dir $(TARGET_DIR)/simd128 -- -D warnings)
