add_tests(judges check sources runs models)
target_sources(test_models PRIVATE ${cli}/diagnose/mistakes.c ${cli}/diagnose/models.c
                                   ${cli}/diagnose/slips.c ${cli}/base/buffer.c ${cli}/base/hash_table.c)

# Programs for `decant check` to try. They stand for users' programs, so no sanitizer slows them.
foreach(name naive planted)
  add_executable(${name} solutions/${name}.c ../support/oracle.c)
  set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_include_directories(${name} PRIVATE .. ${PROJECT_SOURCE_DIR}/include)
endforeach()

if(NOT DECANT_SANITIZE)
  add_test(NAME toolchains COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/toolchains.sh "c py js"
                                   $<TARGET_FILE:decant_command>)
  add_test(NAME mistakes COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.py)
  add_test(NAME slips COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/slips.py 40)
  add_test(NAME fixes COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/fixes.py)
  set_tests_properties(mistakes slips fixes PROPERTIES ENVIRONMENT "PATH=${PROJECT_BINARY_DIR}:$ENV{PATH}")
endif()
