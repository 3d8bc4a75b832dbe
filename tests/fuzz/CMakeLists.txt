# Each NAME_fuzz.c is a libFuzzer program, and seeds/NAME/ holds its first inputs.
target_compile_options(engine PRIVATE -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS fuzz_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE engine -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
