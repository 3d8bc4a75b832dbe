cmake_minimum_required(VERSION 3.18)
include(cmake/engine.cmake)
project(outs VERSION ${OUTS_VERSION} LANGUAGES C)

option(OUTS_TESTS "Define the tests and the benchmarks; needs cmocka" OFF)
option(OUTS_FUZZ "Define the fuzzers; needs Clang" OFF)
option(OUTS_WERROR "Treat warnings as errors" OFF)
set(OUTS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# Inside another project, as with FetchContent, only the libraries are built, and that project's
# settings are left alone. Each target that it sees has a name that starts with "outs".
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" stands_alone)

if(stands_alone AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(stands_alone)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# Nothing reads errno after a maths call, and the promise lets loops of them be vectorised.
add_compile_options(${OUTS_WARNINGS} -fno-math-errno $<$<BOOL:${OUTS_WERROR}>:-Werror>)
if(OUTS_SANITIZE)
  add_compile_options(-fsanitize=${OUTS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${OUTS_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OUTS_LIBRARIES REQUIRED IMPORTED_TARGET gmp jansson>=2.14 expat zlib libutf8proc)
find_library(OUTS_CSV_LIBRARY csv REQUIRED)
set(OUTS_DEPENDENCIES PkgConfig::OUTS_LIBRARIES ${OUTS_CSV_LIBRARY} Threads::Threads m)

# The bound passes small sets by value, and the processor stalls where they are packed in vectors.
file(GLOB bound_sources CONFIGURE_DEPENDS src/cards/board/bound/*.c)
set_source_files_properties(${bound_sources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)

# The engine with its inner names in view, for the command, the tests and the benchmarks.
add_library(outs_engine STATIC ${OUTS_ENGINE_SOURCES})
target_include_directories(outs_engine PUBLIC ${OUTS_ENGINE_INCLUDES})
target_compile_definitions(outs_engine PUBLIC ${OUTS_ENGINE_DEFINITIONS})
target_link_libraries(outs_engine PUBLIC ${OUTS_DEPENDENCIES})

if(NOT OUTS_SANITIZE)
  include(cmake/libraries.cmake)
endif()
if(NOT stands_alone)
  return()
endif()

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
outs_collect(command_sources command commands command.h cli)
add_library(commands OBJECT ${command_sources})
target_include_directories(commands PUBLIC cli)
target_link_libraries(commands PUBLIC outs_engine)

add_executable(outs cli/main.c)
target_link_libraries(outs PRIVATE commands)

# For those who keep the card data; tools/update-cards and tools/card-coverage run it.
add_executable(card_tool EXCLUDE_FROM_ALL tools/card_tool.c)
target_link_libraries(card_tool PRIVATE outs_engine)

enable_testing()
if(NOT OUTS_SANITIZE)
  include(cmake/install.cmake)
  include(cmake/package.cmake)
endif()
if(OUTS_TESTS)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(OUTS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
