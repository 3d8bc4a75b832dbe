# A thin front to CMake. Each target installs the Debian packages that it lacks.
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
FUZZ_SECONDS ?= 10
CMAKE_FLAGS ?=
# A pattern for `test`, `sanitize` and `bench-native`, or the names for `fuzz`.
ONLY ?=

MAKEFLAGS += --no-print-directory
PACKAGES = gcc libc6-dev cmake ninja-build pkgconf libgmp-dev libjansson-dev libcsv-dev
TEST_PACKAGES = $(PACKAGES) libcmocka-dev jq
CONFIGURE = cmake -S . -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
SANITIZED = -DOUTS_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="-O1 -g1"
RUN_TESTS = ctest -j $(JOBS) --output-on-failure --no-tests=error -R '$(ONLY).*'

.PHONY: all demo test sanitize bench bench-native lint format fuzz install clean configure-tests

all:
	@tools/need-packages $(PACKAGES)
	@$(CONFIGURE) -B build
	@cmake --build build -j $(JOBS)

demo: all
	@tools/demo

configure-tests:
	@tools/need-packages $(TEST_PACKAGES)
	@$(CONFIGURE) -B build -DOUTS_TESTS=ON

test: configure-tests
	@cmake --build build -j $(JOBS) --target all tests
	@cd build && $(RUN_TESTS)

sanitize:
	@tools/need-packages $(TEST_PACKAGES)
	@$(CONFIGURE) -B build/sanitize -DOUTS_TESTS=ON $(SANITIZED)
	@cmake --build build/sanitize -j $(JOBS) --target tests
	@cd build/sanitize && $(RUN_TESTS)

bench:
	@$(MAKE) bench-native
	@$(MAKE) bench-web

bench-native: configure-tests
	@cmake --build build -j $(JOBS) --target benchmarks
	@for source in $$(ls bench/*_bench.c | grep -e '$(ONLY)'); do build/$${source%.c} || exit; done

lint: configure-tests
	@tools/need-packages clang-format clang-tidy shellcheck
	@JOBS=$(JOBS) tools/lint

format:
	@git ls-files --cached --others --exclude-standard '*.[ch]' | xargs clang-format -i

fuzz:
	@tools/need-packages $(PACKAGES) clang libclang-rt-dev
	@$(CONFIGURE) -B build/fuzz -DCMAKE_C_COMPILER=clang -DOUTS_FUZZ=ON $(SANITIZED)
	@cmake --build build/fuzz -j $(JOBS) --target fuzzers
	@tools/fuzz $(FUZZ_SECONDS) $(ONLY)

install: all
	@cmake --install build --prefix "$(abspath $(PREFIX))"

clean:
	rm -rf build

include web/web.mk
