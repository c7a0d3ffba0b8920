# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/decant)
install(TARGETS decant_command)
install(TARGETS decant_static decant_shared EXPORT decant-targets)
install(DIRECTORY include/decant TYPE INCLUDE)
install(EXPORT decant-targets NAMESPACE decant:: DESTINATION ${package_dir})
write_basic_package_version_file(decant-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/decant-config.cmake ${PROJECT_BINARY_DIR}/decant-config-version.cmake
        DESTINATION ${package_dir})

# Paths relative to the .pc file stay right after `--install --prefix`, or a move.
file(RELATIVE_PATH pc_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/decant.pc.in decant.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/decant.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES packaging/decant.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/decant.bash RENAME decant
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES packaging/decant.zsh RENAME _decant
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

if(top_level AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Decant authors <authors@decant.invalid>")
  set(CPACK_PACKAGE_DESCRIPTION
      "Decant solves, explains and draws water-pouring puzzles, and checks programs\nthat solve them. This is the command, and the C library with its header.")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact answers to water-pouring puzzles")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

  # Only CPack installs this component, after the others.
  configure_file(cmake/DebianLayout.cmake.in DebianLayout.cmake @ONLY)
  install(SCRIPT ${PROJECT_BINARY_DIR}/DebianLayout.cmake COMPONENT debian EXCLUDE_FROM_ALL)
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};decant;ALL;/"
                                   "${PROJECT_BINARY_DIR};decant;debian;/")
  include(CPack)
endif()
