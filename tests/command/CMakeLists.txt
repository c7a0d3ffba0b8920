add_tests(puzzle_commands answers answer_files)
if(NOT on_linux)
  return()
endif()

add_tests(bulk_commands input classic_command drawing language sysinfo)
target_sources(test_sysinfo PRIVATE ${cli}/os/linux/sysinfo.c ${cli}/base/buffer.c)

if(NOT DECANT_SANITIZE)
  add_test(NAME docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs.sh ${PROJECT_BINARY_DIR})
endif()
