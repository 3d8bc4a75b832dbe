# A thin front to CMake. Each target installs the Debian packages that it lacks.
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
FUZZ_SECONDS ?= 10
CMAKE_FLAGS ?=
# A pattern for `test`, `sanitize`, `test-threads` and `bench-native`, or the names for `fuzz`.
ONLY ?=

MAKEFLAGS += --no-print-directory
PACKAGES = gcc libc6-dev cmake ninja-build pkgconf libgmp-dev libjansson-dev libcsv-dev \
    libexpat1-dev zlib1g-dev libutf8proc-dev
CPACK_PACKAGES = dpkg-dev file
CLANG_PACKAGES = clang libclang-rt-dev lld
TEST_PACKAGES = $(PACKAGES) libcmocka-dev jq python3 $(CPACK_PACKAGES)
CONFIGURE = cmake -S . -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
SANITIZED = -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="-O1 -g1" \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
RUN_TESTS = ctest -j $(JOBS) --output-on-failure --no-tests=error -R '$(ONLY).*'

.PHONY: all demo test sanitize test-threads test-fetch bench bench-native lint format fuzz \
    install package clean configure-tests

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

# One build serves the tests and a short run of each fuzzer.
sanitize:
	@tools/need-packages $(TEST_PACKAGES) $(CLANG_PACKAGES)
	@$(CONFIGURE) -B build/address $(SANITIZED) -DOUTS_SANITIZE=address,undefined \
	    -DOUTS_TESTS=ON -DOUTS_FUZZ=ON
	@cmake --build build/address -j $(JOBS) --target tests fuzzers
	@cd build/address && $(RUN_TESTS)

test-threads:
	@tools/need-packages $(TEST_PACKAGES) $(CLANG_PACKAGES)
	@$(CONFIGURE) -B build/thread $(SANITIZED) -DOUTS_SANITIZE=thread -DOUTS_TESTS=ON
	@cmake --build build/thread -j $(JOBS) --target tests
	@cd build/thread && TSAN_OPTIONS=halt_on_error=1 $(RUN_TESTS)

test-fetch:
	@tools/need-packages $(PACKAGES) git
	@CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) tests/frame/fetch_test.sh

bench:
	@$(MAKE) bench-native
	@$(MAKE) bench-web

bench-native: configure-tests
	@cmake --build build -j $(JOBS) --target benchmarks
	@for source in $$(ls bench/*_bench.c | grep -e '$(ONLY)'); do build/$${source%.c} || exit; done

# Debian has no ruff, so both Python checkers come from PyPI.
build/python/bin/ruff: tools/requirements.txt
	@tools/need-packages python3 python3-venv ca-certificates
	@python3 -m venv build/python
	@build/python/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

# It has a folder of its own, so that it can run while build/ is busy.
lint: build/python/bin/ruff
	@tools/need-packages $(TEST_PACKAGES) clang-format clang-tidy shellcheck
	@$(CONFIGURE) -B build/lint -DOUTS_TESTS=ON
	@JOBS=$(JOBS) BUILD=build/lint tools/lint

format:
	@git ls-files --cached --others --exclude-standard '*.[ch]' | xargs clang-format -i

fuzz:
	@tools/need-packages $(PACKAGES) $(CLANG_PACKAGES)
	@$(CONFIGURE) -B build/fuzz $(SANITIZED) -DOUTS_SANITIZE=address,undefined -DOUTS_FUZZ=ON
	@cmake --build build/fuzz -j $(JOBS) --target fuzzers
	@tools/fuzz $(FUZZ_SECONDS) build/fuzz $(ONLY)

install: all
	@cmake --install build --prefix "$(abspath $(PREFIX))"

package: all
	@tools/need-packages $(CPACK_PACKAGES)
	@cpack --config build/CPackConfig.cmake -B build/packages

clean:
	rm -rf build

include web/web.mk
