# The engine as outs.wasm. web.mk configures it.
cmake_minimum_required(VERSION 3.18)
set(CMAKE_TOOLCHAIN_FILE "${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake")
project(outs_wasm LANGUAGES C)
include(../../cmake/engine.cmake)

set(OUTS_LIBRARY_SOURCES "" CACHE PATH "The folder that holds gmp/, jansson/ and libcsv/")
set(mini_gmp "${OUTS_LIBRARY_SOURCES}/gmp/mini-gmp")
set(jansson "${OUTS_LIBRARY_SOURCES}/jansson/src")
set(libcsv "${OUTS_LIBRARY_SOURCES}/libcsv")
set(generated "${CMAKE_BINARY_DIR}/generated")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
# Without -nostdlibinc, Clang finds the host's headers in /usr/include.
add_compile_options(-nostdlibinc "SHELL:-isystem /usr/include/wasm32-wasi")
add_compile_options(-msimd128 -msign-ext -mnontrapping-fptoint)
# -O goes to the compiler alone: given to the linker, it runs any wasm-opt that is on the PATH.
add_compile_options(-O2 -fno-math-errno "-ffile-prefix-map=${OUTS_ROOT}=.")
add_compile_definitions(NDEBUG)

# mini-gmp stands in for GMP. mini-mpq.c uses macros of mini-gmp.c, so they are compiled as one.
file(CONFIGURE OUTPUT "${generated}/gmp.h"
     CONTENT "#include <mini-gmp.h>\n#include <mini-mpq.h>\n")
file(CONFIGURE OUTPUT "${generated}/gmp.c"
     CONTENT "#include <mini-gmp.c>\n#include <mini-mpq.c>\n")

# What Jansson's own configure script would find.
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file("${jansson}/jansson_config.h.in" "${generated}/jansson_config.h" @ONLY)
file(CONFIGURE OUTPUT "${generated}/jansson_private_config.h" CONTENT "#define HAVE_STDINT_H 1\n")
file(GLOB jansson_sources "${jansson}/*.c")

add_library(libraries OBJECT "${generated}/gmp.c" ${jansson_sources} "${libcsv}/libcsv.c")
target_include_directories(libraries SYSTEM PUBLIC
                           "${generated}" "${mini_gmp}" "${jansson}" "${libcsv}")
# Leave MINI_GMP_LIMB_TYPE alone: with a limb wider than a long, mpz_gcd is wrong.
target_compile_definitions(libraries PRIVATE _GNU_SOURCE HAVE_CONFIG_H)
target_compile_options(libraries PRIVATE -w)

add_executable(outs.wasm ${OUTS_ENGINE_SOURCES} bridge.c long_add.c)
target_include_directories(outs.wasm PRIVATE ${OUTS_ENGINE_INCLUDES})
target_compile_definitions(outs.wasm PRIVATE ${OUTS_ENGINE_DEFINITIONS} OUTS_NO_THREADS)
target_compile_options(outs.wasm PRIVATE ${OUTS_WARNINGS} -Werror=implicit-function-declaration)
target_link_libraries(outs.wasm PRIVATE libraries)

# With the stack first in memory, an overflow traps where it would have overwritten data.
target_link_options(outs.wasm PRIVATE -mexec-model=reactor
                    LINKER:--export-dynamic,--export=malloc,--export=free,--strip-all
                    LINKER:--stack-first,-z,stack-size=8388608)
# See long_add.c. The export is for its test.
target_link_options(outs.wasm PRIVATE LINKER:--wrap=mpn_add_n,--export=__wrap_mpn_add_n)
