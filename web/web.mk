# The WebAssembly engine, the npm package and the page. The native build needs none of this.
WASM_SOURCES ?= build/wasm-sources
PORT ?= 8000

WASM_PACKAGES = clang lld wasi-libc libclang-rt-14-dev-wasm32 cmake ninja-build dpkg-dev

.PHONY: web-engine

$(WASM_SOURCES)/libcsv:
	@tools/need-packages $(WASM_PACKAGES)
	@web/engine/fetch-sources $(WASM_SOURCES)

web-engine: | $(WASM_SOURCES)/libcsv
	@tools/need-packages $(WASM_PACKAGES)
	@cmake -S web/engine -B build/wasm -G Ninja --log-level=WARNING \
	    -DCMAKE_TOOLCHAIN_FILE=toolchain.cmake -DOUTS_LIBRARY_SOURCES="$(abspath $(WASM_SOURCES))"
	@cmake --build build/wasm -j $(JOBS)
