# The two libraries, the man page and the completions, and where each is installed.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(version_script "${OUTS_ROOT}/cmake/outs.map")
add_library(shared SHARED $<TARGET_OBJECTS:engine>)
target_link_libraries(shared PRIVATE ${OUTS_DEPENDENCIES})
target_link_options(shared PRIVATE "LINKER:--version-script=${version_script}" LINKER:--no-undefined)
set_target_properties(shared PROPERTIES
  OUTPUT_NAME outs VERSION ${OUTS_VERSION} SOVERSION 0 LINK_DEPENDS "${version_script}")

# Hidden names still clash in a static link, so the archive holds one object with those made local.
add_custom_command(OUTPUT outs.o
  COMMAND "${CMAKE_LINKER}" -r --whole-archive $<TARGET_FILE:engine> -o outs.o
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--keep-global-symbol=outs_*" outs.o
  DEPENDS engine VERBATIM)
add_library(static STATIC "${CMAKE_BINARY_DIR}/outs.o")
set_target_properties(static PROPERTIES OUTPUT_NAME outs LINKER_LANGUAGE C)
target_link_libraries(static INTERFACE gmp jansson csv pthread m)

set_target_properties(shared PROPERTIES EXPORT_NAME outs)
install(TARGETS shared static EXPORT outs INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(TARGETS outs)
install(DIRECTORY include/outs TYPE INCLUDE)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/outs")
write_basic_package_version_file(outsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT outs NAMESPACE outs:: FILE outsConfig.cmake DESTINATION "${package_dir}")
install(FILES "${CMAKE_BINARY_DIR}/outsConfigVersion.cmake" DESTINATION "${package_dir}")

# outs.pc finds the rest from its own place, since the prefix is only chosen at installation.
file(RELATIVE_PATH PC_TO_INCLUDE
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/outs.pc.in outs.pc @ONLY)
install(FILES "${CMAKE_BINARY_DIR}/outs.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

file(GLOB manual_sources CONFIGURE_DEPENDS cli/manual/*.c)
add_executable(write_manual ${manual_sources})
target_link_libraries(write_manual PRIVATE commands)
add_custom_command(OUTPUT outs.1 outs.bash COMMAND write_manual outs.1 outs.bash DEPENDS write_manual)
add_custom_target(manual ALL DEPENDS outs.1 outs.bash)
install(FILES "${CMAKE_BINARY_DIR}/outs.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${CMAKE_BINARY_DIR}/outs.bash" RENAME outs
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC)
