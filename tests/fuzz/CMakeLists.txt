# Each NAME_fuzz.c is a libFuzzer program, and seeds/NAME/ holds its first inputs.
if(OUTS_TESTS)
  # The tests share this engine, so it counts branches but does not pay to trace comparisons.
  target_compile_options(outs_engine PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
else()
  target_compile_options(outs_engine PRIVATE -fsanitize=fuzzer-no-link)
endif()

add_custom_target(fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS fuzz_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE outs_engine -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})

  # As a test, each makes the same short run every time. It writes only to a corpus of its own.
  string(REGEX REPLACE "_fuzz$" "" format ${name})
  add_test(NAME ${name} COMMAND "${OUTS_ROOT}/tools/fuzz" --brief "${CMAKE_BINARY_DIR}" ${format})
endforeach()
