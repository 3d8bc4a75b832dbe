# The two public libraries, outs::outs and outs::static, which offer the names in include/ alone.
set(version_script "${OUTS_ROOT}/cmake/outs.map")
add_library(outs_shared SHARED $<TARGET_OBJECTS:outs_engine>)
target_link_libraries(outs_shared PRIVATE ${OUTS_DEPENDENCIES})
target_link_options(outs_shared PRIVATE "LINKER:--version-script=${version_script}" LINKER:--no-undefined)
set_target_properties(outs_shared PROPERTIES
  OUTPUT_NAME outs EXPORT_NAME outs VERSION ${OUTS_VERSION} SOVERSION 0 LINK_DEPENDS "${version_script}")
add_library(outs::outs ALIAS outs_shared)

# Hidden names still clash in a static link, so the archive holds one object with those made local.
add_custom_command(OUTPUT outs.o
  COMMAND "${CMAKE_LINKER}" -r --whole-archive $<TARGET_FILE:outs_engine> -o outs.o
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--keep-global-symbol=outs_*" outs.o
  DEPENDS outs_engine VERBATIM)
add_library(outs_static STATIC "${CMAKE_CURRENT_BINARY_DIR}/outs.o")
set_target_properties(outs_static PROPERTIES OUTPUT_NAME outs EXPORT_NAME static LINKER_LANGUAGE C)
target_link_libraries(outs_static INTERFACE gmp jansson csv expat z utf8proc pthread m)
add_library(outs::static ALIAS outs_static)

foreach(library outs_shared outs_static)
  target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${OUTS_ROOT}/include>")
endforeach()
