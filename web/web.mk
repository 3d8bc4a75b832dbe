# The WebAssembly engine, the npm package and the page. The native build needs none of this.
WASM_SOURCES ?= build/wasm-sources
# A folder of WebAssembly modules to use, in place of compiling them.
WASM_BUILT ?=
PORT ?= 8000

WASM_PACKAGES = clang lld wasi-libc libclang-rt-14-dev-wasm32 cmake ninja-build dpkg-dev
NODE_MODULES = web/node_modules/.package-lock.json
NODE_BIN = node_modules/.bin

.PHONY: web-engine web serve npm npm-files test-web lint-web format-web bench-web screenshots need-chromium

# Two steps must not call apt at once. The builds inside them are parallel still.
.NOTPARALLEL:

$(WASM_SOURCES)/utf8proc:
	@tools/need-packages $(WASM_PACKAGES)
	@web/engine/fetch-sources $(WASM_SOURCES)

# A Node from elsewhere brings its own npm, and conflicts with Debian's.
$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || tools/need-packages nodejs npm ca-certificates
	@cd web && npm ci --include=dev --global=false --loglevel=error

need-chromium:
	@[ -n "$$CHROMIUM" ] || tools/need-packages chromium-headless-shell fonts-liberation

web-engine: | $(WASM_SOURCES)/utf8proc
ifneq ($(WASM_BUILT),)
	@mkdir -p build/wasm && cp "$(WASM_BUILT)"/*.wasm build/wasm
else
	@tools/need-packages $(WASM_PACKAGES)
	@cmake -S web/engine -B build/wasm -G Ninja --log-level=WARNING \
	    -DOUTS_LIBRARY_SOURCES="$(abspath $(WASM_SOURCES))"
	@cmake --build build/wasm -j $(JOBS)
endif

web: web-engine $(NODE_MODULES)
	@node web/tools/build-page.js $(WASM_SOURCES)
	@web/engine/pack-sources $(WASM_SOURCES) build/web/source.tar.gz
	@echo "The page is in build/web."

serve: web
	@node web/tools/serve.js $(PORT)

# npm itself runs this, to install from a git URL.
npm-files: web-engine $(NODE_MODULES)
	@rm -rf build/npm
	@node web/tools/build-package.js $(WASM_SOURCES)
	@web/engine/pack-sources $(WASM_SOURCES) build/npm/outs/source.tar.gz
	@cd web && $(NODE_BIN)/tsc -p package --outDir ../build/npm/outs/types

npm: npm-files
	@cd build/npm && echo "The package is build/npm/$$(npm pack --loglevel=error ./outs)."

lint-web: $(NODE_MODULES)
	@cd web && printf '%s\n' 'eslint --max-warnings 0 .' 'tsc -p .' 'tsc -p page/workers' \
	    'prettier --log-level warn --check .' | xargs -L 1 -P $(JOBS) npx --no --

format-web: $(NODE_MODULES)
	@cd web && $(NODE_BIN)/prettier --log-level warn --write .

test-web: all web npm need-chromium
	@tools/need-packages git $$([ -n "$$FIREFOX" ] || echo firefox-esr)
	@cd web && node --test --test-concurrency=2 --test-reporter=spec \
	    $$(ls tests/*.test.js | grep -e '$(ONLY)')

bench-web: all web npm need-chromium
	@node web/bench/engine.js
	@node web/bench/page.js

screenshots: web need-chromium
	@tools/need-packages pngquant
	@node web/tools/screenshots.js
	@pngquant --force --ext .png --nofs docs/images/darts.png docs/images/cards.png docs/images/match.png
