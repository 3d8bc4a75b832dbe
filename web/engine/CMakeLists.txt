# The engine as WebAssembly modules. web.mk configures it.
cmake_minimum_required(VERSION 3.18)
set(CMAKE_TOOLCHAIN_FILE "${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake")
project(outs_wasm LANGUAGES C)
include(../../cmake/engine.cmake)

set(OUTS_LIBRARY_SOURCES "" CACHE PATH "The folder that fetch-sources filled")
set(mini_gmp "${OUTS_LIBRARY_SOURCES}/gmp/mini-gmp")
set(jansson "${OUTS_LIBRARY_SOURCES}/jansson/src")
set(libcsv "${OUTS_LIBRARY_SOURCES}/libcsv")
set(expat "${OUTS_LIBRARY_SOURCES}/expat/expat/lib")
set(zlib "${OUTS_LIBRARY_SOURCES}/zlib")
set(utf8proc "${OUTS_LIBRARY_SOURCES}/utf8proc")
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

# Debian's own settings for Expat. XML_DTD brings its guard against entities that swell.
file(CONFIGURE OUTPUT "${generated}/expat_config.h" CONTENT "#define BYTEORDER 1234
#define HAVE_ARC4RANDOM_BUF 1
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
")
set(expat_sources xmlparse.c xmlrole.c xmltok.c)
list(TRANSFORM expat_sources PREPEND "${expat}/")

# zlib less its gz* calls, which need files.
set(zlib_sources adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c
    uncompr.c zutil.c)
list(TRANSFORM zlib_sources PREPEND "${zlib}/")

add_library(libraries STATIC "${generated}/gmp.c" ${jansson_sources} "${libcsv}/libcsv.c"
            ${expat_sources} ${zlib_sources} "${utf8proc}/utf8proc.c")
target_include_directories(libraries SYSTEM PUBLIC "${generated}" "${mini_gmp}" "${jansson}"
                           "${libcsv}" "${expat}" "${zlib}" "${utf8proc}")
target_compile_definitions(libraries PUBLIC UTF8PROC_STATIC)
# Leave MINI_GMP_LIMB_TYPE alone: with a limb wider than a long, mpz_gcd is wrong.
target_compile_definitions(libraries PRIVATE _GNU_SOURCE HAVE_CONFIG_H)
target_compile_options(libraries PRIVATE -w)

# See card_columns.c.
set(card_table "${OUTS_ROOT}/data/hearthstone.tsv")
set(columns_script "${CMAKE_CURRENT_LIST_DIR}/card-columns.awk")
add_custom_command(OUTPUT "${generated}/columns.c"
  COMMAND env LC_ALL=C awk -v "output=${generated}/columns.c" -f "${columns_script}" "${card_table}"
  DEPENDS "${card_table}" "${columns_script}" VERBATIM)
list(TRANSFORM OUTS_ENGINE_SOURCES REPLACE "/data_hearthstone_tsv\\.c$" "/columns.c")

# Each module has a table of questions of its own, and the linker drops what no question reaches.
list(FILTER OUTS_ENGINE_SOURCES EXCLUDE REGEX "/generated/questions\\.c$")
add_library(engine OBJECT ${OUTS_ENGINE_SOURCES} bridge.c card_columns.c long_add.c host_letters.c)
target_include_directories(engine PUBLIC ${OUTS_ENGINE_INCLUDES})
target_compile_definitions(engine PUBLIC ${OUTS_ENGINE_DEFINITIONS} OUTS_NO_THREADS)
target_compile_options(engine PRIVATE ${OUTS_WARNINGS} -Werror=implicit-function-declaration)
target_link_libraries(engine PUBLIC libraries)

# Reading and writing text is little of any wait, and so is compiled for size.
set(wordy_sources ${OUTS_ENGINE_SOURCES})
list(FILTER wordy_sources INCLUDE REGEX "/src/(catalog|formats|render|request|cards/ability)/")
set_source_files_properties(${wordy_sources} ${expat_sources} ${zlib_sources} ${jansson_sources}
                            PROPERTIES COMPILE_OPTIONS -Oz)

function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "QUESTIONS;EXPORTS")
  set(table "")
  outs_collect(table question questions request/question.h ${module_QUESTIONS} FILE ${name}.c)
  add_executable(${name}.wasm ${table})
  target_link_libraries(${name}.wasm PRIVATE engine)
  set(exports malloc free bridge_engine_new outs_version outs_free outs_ask ${module_EXPORTS})
  list(TRANSFORM exports PREPEND "LINKER:--export=")
  # With the stack first in memory, an overflow traps where it would have overwritten data.
  # long_add.c explains the wrap.
  target_link_options(${name}.wasm PRIVATE -mexec-model=reactor ${exports} LINKER:--strip-all,--compress-relocations
                      LINKER:--stack-first,-z,stack-size=8388608 LINKER:--wrap=mpn_add_n)
endfunction()

set(card_calls bridge_unpack_cards outs_engine_load_catalog
    log_feed_new log_feed_add log_feed_free)

# The package's module, with every call of the C library. The last two exports are for tests.
add_module(outs QUESTIONS src/request EXPORTS ${card_calls} __wrap_mpn_add_n utf8_fold)
target_link_options(outs.wasm PRIVATE LINKER:--export-dynamic)

# The page's two, so that a darts player does not wait for the cards.
add_module(outs-darts QUESTIONS src/request/darts src/request/judge.c)
add_module(outs-cards QUESTIONS src/request/cards EXPORTS ${card_calls})

# See host_letters.c.
foreach(call category charwidth decompose_char)
  target_link_options(outs-darts.wasm PRIVATE LINKER:--wrap=utf8proc_${call})
  target_link_options(outs-cards.wasm PRIVATE LINKER:--wrap=utf8proc_${call})
endforeach()
