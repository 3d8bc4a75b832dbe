# The WebAssembly engine, the npm package and the page. The native build needs none of this.
WASM_SOURCES ?= build/wasm-sources
PORT ?= 8000

WASM_PACKAGES = clang lld wasi-libc libclang-rt-14-dev-wasm32 cmake ninja-build dpkg-dev
NODE_MODULES = web/node_modules/.package-lock.json
NODE_BIN = node_modules/.bin

.PHONY: web-engine web serve npm test-web lint-web format-web bench-web screenshots need-chromium

# Two steps must not call apt at once. The builds inside them are parallel still.
.NOTPARALLEL:

$(WASM_SOURCES)/libcsv:
	@tools/need-packages $(WASM_PACKAGES)
	@web/engine/fetch-sources $(WASM_SOURCES)

# A Node from elsewhere brings its own npm, and conflicts with Debian's.
$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || tools/need-packages nodejs npm ca-certificates
	@cd web && npm ci --loglevel=error

need-chromium:
	@[ -n "$$CHROMIUM" ] || tools/need-packages chromium fonts-liberation

web-engine: | $(WASM_SOURCES)/libcsv
	@tools/need-packages $(WASM_PACKAGES)
	@cmake -S web/engine -B build/wasm -G Ninja --log-level=WARNING \
	    -DOUTS_LIBRARY_SOURCES="$(abspath $(WASM_SOURCES))"
	@cmake --build build/wasm -j $(JOBS)

web: web-engine $(NODE_MODULES)
	@node web/tools/build-page.js $(WASM_SOURCES)
	@echo "The page is in build/web."

serve: web
	@node web/tools/serve.js $(PORT)

npm: web-engine $(NODE_MODULES)
	@rm -rf build/npm
	@node web/tools/build-package.js $(WASM_SOURCES)
	@cd web && $(NODE_BIN)/tsc -p package --outDir ../build/npm/outs/types
	@cd build/npm && echo "The package is build/npm/$$(npm pack --loglevel=error ./outs)."

lint-web: $(NODE_MODULES)
	@cd web && $(NODE_BIN)/tsc -p . && $(NODE_BIN)/tsc -p page/workers
	@cd web && $(NODE_BIN)/eslint --max-warnings 0 .
	@cd web && $(NODE_BIN)/prettier --log-level warn --check .

format-web: $(NODE_MODULES)
	@cd web && $(NODE_BIN)/prettier --log-level warn --write .

test-web: all web npm need-chromium
	@cd web && node --test --test-concurrency=2 --test-reporter=spec \
	    $$(ls tests/*.test.js | grep -e '$(ONLY)')

bench-web: all web npm need-chromium
	@node web/bench/engine.js
	@node web/bench/page.js

screenshots: web need-chromium
	@tools/need-packages pngquant
	@node web/tools/screenshots.js
	@pngquant --force --ext .png --nofs docs/images/darts.png docs/images/cards.png
