# The engine's sources and settings, for the native build and the WebAssembly one alike.
get_filename_component(OUTS_ROOT "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(OUTS_VERSION 0.1.0)

file(GLOB_RECURSE OUTS_ENGINE_SOURCES CONFIGURE_DEPENDS "${OUTS_ROOT}/src/*.c")
set(OUTS_ENGINE_INCLUDES "${OUTS_ROOT}/include" "${OUTS_ROOT}/src")
set(OUTS_ENGINE_DEFINITIONS _GNU_SOURCE OUTS_VERSION="${OUTS_VERSION}")
set(OUTS_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
    -Wformat=2 -Wno-format-nonliteral -Wno-overlength-strings)

# data/cards.json becomes `const char data_cards_json[]` and `data_cards_json_size`, and the files
# of the folder data/cards become one string, `data_cards`.
foreach(pattern cards.json hearthstone.tsv cards/*.txt)
  file(GLOB data_files CONFIGURE_DEPENDS "${OUTS_ROOT}/data/${pattern}")
  string(REGEX REPLACE "/.*" "" name "${pattern}")
  string(MAKE_C_IDENTIFIER "data_${name}" name)
  set(embedded "${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.c")
  add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUTS=${data_files}" "-DNAME=${name}" "-DOUTPUT=${embedded}"
            -P "${OUTS_ROOT}/cmake/embed.cmake"
    DEPENDS ${data_files} "${OUTS_ROOT}/cmake/embed.cmake" VERBATIM)
  list(APPEND OUTS_ENGINE_SOURCES "${embedded}")
endforeach()

# Adds to the list `sources` a generated table of every `type` that the given folders define, so
# that a new question, command or word of the card notation is one file and no list names it.
# A C file may stand in place of a folder. FILE names the table's file, if not NAME.c.
function(outs_collect sources type name header)
  cmake_parse_arguments(PARSE_ARGV 4 table "" FILE "")
  if(NOT table_FILE)
    set(table_FILE "${name}.c")
  endif()
  list(TRANSFORM table_UNPARSED_ARGUMENTS PREPEND "${OUTS_ROOT}/" OUTPUT_VARIABLE patterns)
  list(TRANSFORM patterns APPEND "/*.c" REGEX "/[^./]*$")
  file(GLOB_RECURSE scanned CONFIGURE_DEPENDS ${patterns})
  set(table "${CMAKE_CURRENT_BINARY_DIR}/generated/${table_FILE}")
  # A file that is removed makes nothing newer, so the command itself must change with the list.
  string(MD5 listed "${scanned}")
  add_custom_command(OUTPUT "${table}"
    COMMAND "${CMAKE_COMMAND}" "-DTYPE=${type}" "-DNAME=${name}" "-DHEADER=${header}"
            "-DPATTERNS=${patterns}" "-DOUTPUT=${table}" "-DLISTED=${listed}"
            -P "${OUTS_ROOT}/cmake/collect.cmake"
    DEPENDS ${scanned} "${OUTS_ROOT}/cmake/collect.cmake" VERBATIM)
  set(${sources} ${${sources}} "${table}" PARENT_SCOPE)
endfunction()

outs_collect(OUTS_ENGINE_SOURCES question questions request/question.h src/request)
outs_collect(OUTS_ENGINE_SOURCES ability_word vocabulary cards/ability/tree.h src/cards/board)
