# Each AREA/NAME_test.c is a program. support/ holds their helpers, and plain/ the slow, independent
# methods that tests compare with and benchmarks are timed beside.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c plain/*.c)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  OUTS_PROGRAM_DIR="${CMAKE_BINARY_DIR}" OUTS_SOURCE_DIR="${OUTS_ROOT}")
target_link_libraries(test_support PUBLIC outs_engine PkgConfig::CMOCKA)

add_custom_target(tests)
file(GLOB test_sources CONFIGURE_DEPENDS */*_test.c)
foreach(source IN LISTS test_sources)
  # ThreadSanitizer runs each TEST that has "thread" in its name, and no other.
  set(filter "")
  if(OUTS_SANITIZE STREQUAL thread)
    file(STRINGS "${source}" threaded REGEX "^TEST\\(.*thread")
    if(NOT threaded)
      continue()
    endif()
    set(filter frame/only_threads.c)
  endif()
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}" ${filter})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(${name} outs)
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name})
endforeach()

if(NOT OUTS_SANITIZE)
  foreach(name install_test package_test)
    add_test(NAME ${name}
      COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/frame/${name}.sh" "${OUTS_ROOT}" "${CMAKE_BINARY_DIR}")
  endforeach()
  foreach(check examples names)
    add_test(NAME docs_${check}_test
      COMMAND "${OUTS_ROOT}/tools/check-docs" ${check} --build "${CMAKE_BINARY_DIR}")
  endforeach()
endif()
