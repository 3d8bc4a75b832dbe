# The engine's sources and settings, for the native build and the WebAssembly one alike.
get_filename_component(OUTS_ROOT "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(OUTS_VERSION 0.1.0)

file(GLOB_RECURSE OUTS_ENGINE_SOURCES CONFIGURE_DEPENDS "${OUTS_ROOT}/src/*.c")
set(OUTS_ENGINE_INCLUDES "${OUTS_ROOT}/include" "${OUTS_ROOT}/src")
set(OUTS_ENGINE_DEFINITIONS _GNU_SOURCE OUTS_VERSION="${OUTS_VERSION}")
set(OUTS_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
    -Wformat=2 -Wno-format-nonliteral -Wno-overlength-strings)

# data/cards.json becomes `const unsigned char data_cards_json[]` and `data_cards_json_size`.
file(GLOB data_files CONFIGURE_DEPENDS "${OUTS_ROOT}/data/*.json")
foreach(data_file IN LISTS data_files)
  get_filename_component(name "${data_file}" NAME)
  string(MAKE_C_IDENTIFIER "data_${name}" name)
  set(embedded "${CMAKE_BINARY_DIR}/generated/${name}.c")
  add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${data_file}" "-DNAME=${name}" "-DOUTPUT=${embedded}"
            -P "${OUTS_ROOT}/cmake/embed.cmake"
    DEPENDS "${data_file}" "${OUTS_ROOT}/cmake/embed.cmake" VERBATIM)
  list(APPEND OUTS_ENGINE_SOURCES "${embedded}")
endforeach()
