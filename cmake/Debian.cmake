# CPack makes a Debian package of each component.
set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_CONTACT "The Decant authors <authors@decant.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact answers to water-pouring puzzles")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SOURCE decant)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

macro(debian_package component name section contents)
  set(CPACK_DEBIAN_${component}_PACKAGE_NAME ${name})
  set(CPACK_DEBIAN_${component}_PACKAGE_SECTION ${section})
  set(CPACK_DEBIAN_${component}_DESCRIPTION
      "Decant solves, explains and draws water-pouring puzzles.\nThis is ${contents}.")
endmacro()

set(runtime libdecant${PROJECT_VERSION_MAJOR})
debian_package(DECANT decant math "the command, which also checks programs that solve them")
debian_package(DECANT_RUNTIME ${runtime} libs "the shared C library")
debian_package(DECANT_DEVELOPMENT libdecant-dev libdevel "the C header and the static library")
set(CPACK_DEBIAN_DECANT_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_DECANT_PACKAGE_SUGGESTS libdecant-dev)
set(CPACK_DEBIAN_DECANT_DEVELOPMENT_PACKAGE_DEPENDS "${runtime} (= ${PROJECT_VERSION})")

# If CPack examines a shared library, for shlibs or for its dependencies, it adds scripts that call
# ldconfig. The policy wants a trigger instead.
file(WRITE ${PROJECT_BINARY_DIR}/shlibs
     "libdecant ${PROJECT_VERSION_MAJOR} ${runtime} (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_DECANT_RUNTIME_PACKAGE_CONTROL_EXTRA
    ${PROJECT_BINARY_DIR}/shlibs ${PROJECT_SOURCE_DIR}/packaging/triggers)
include(CPack)
