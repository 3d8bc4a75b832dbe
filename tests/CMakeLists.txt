# Each AREA/NAME_test.c is a program. support/ holds their helpers, and plain/ the slow, independent
# methods that tests compare with and benchmarks are timed beside.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c plain/*.c)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  OUTS_PROGRAM_DIR="${CMAKE_BINARY_DIR}" OUTS_SOURCE_DIR="${OUTS_ROOT}")
target_link_libraries(test_support PUBLIC engine PkgConfig::CMOCKA)

add_custom_target(tests)
file(GLOB test_sources CONFIGURE_DEPENDS */*_test.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(${name} outs)
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name})
endforeach()

if(NOT OUTS_SANITIZE)
  add_test(NAME install_test
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/frame/install_test.sh" "${OUTS_ROOT}" "${CMAKE_BINARY_DIR}")
endif()
