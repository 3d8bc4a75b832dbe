# Each NAME_bench.c is a program that prints its rows of the table.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(bench_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_link_libraries(bench_support PUBLIC test_support)

add_custom_target(benchmarks)
file(GLOB bench_sources CONFIGURE_DEPENDS *_bench.c)
foreach(source IN LISTS bench_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(${name} PRIVATE ${WHOLE_ENGINE} bench_support)
  add_dependencies(${name} outs)
  add_dependencies(benchmarks ${name})
endforeach()
