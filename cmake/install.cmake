# The man page and the completions, and where each part of the product is installed.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS outs_shared outs_static EXPORT outs INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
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
install(DIRECTORY examples TYPE DOC)
install(FILES LICENSE TYPE DOC)
