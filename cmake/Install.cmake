# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/decant)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME decant_development)
install(TARGETS decant_static decant_shared EXPORT decant-targets
        LIBRARY COMPONENT decant_runtime NAMELINK_COMPONENT decant_development
        RUNTIME COMPONENT decant_runtime)
install(DIRECTORY include/decant TYPE INCLUDE)
install(EXPORT decant-targets NAMESPACE decant:: DESTINATION ${package_dir})
write_basic_package_version_file(decant-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/decant-config.cmake ${PROJECT_BINARY_DIR}/decant-config-version.cmake
        DESTINATION ${package_dir})

# Paths relative to the .pc file stay right after `--install --prefix`, or a move.
file(RELATIVE_PATH pc_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(APPLE) # which has no ldconfig: a program finds the library only by its own rpath
  set(pc_rpath "-Wl,-rpath,\${libdir} ")
endif()
configure_file(cmake/decant.pc.in decant.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/decant.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME decant)
install(TARGETS decant_command)
install(FILES packaging/decant.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/decant.bash RENAME decant
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES packaging/decant.zsh RENAME _decant
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

if(top_level AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(${CMAKE_CURRENT_LIST_DIR}/Debian.cmake)
endif()
