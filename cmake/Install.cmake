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

if(top_level)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Decant authors")
  set(CPACK_PACKAGE_DESCRIPTION "A command-line tool and a C library, with its header.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake)
  include(CPack)
endif()
