# `make package`: what install.cmake installs, as a .deb and as a tarball that works anywhere.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME "outs-${OUTS_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The outs authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Exact card odds, and darts counts and advice")
set(CPACK_PACKAGE_DESCRIPTION "The outs command and its C library, with the headers and the manual.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
