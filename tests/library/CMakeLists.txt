add_tests(classic billiard tap_and_drain search verify text generate threads)

if(NOT WIN32)
  add_executable(test_abi abi.c)
  target_link_libraries(test_abi PRIVATE decant::shared ${CMOCKA})
  target_include_directories(test_abi PRIVATE ..)
  add_test(NAME abi COMMAND test_abi)
endif()

if(on_linux)
  add_test(NAME big_integers COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/big_integers.py
                                     $<TARGET_FILE:decant_command>)
  add_tests(failures)
  target_link_options(test_failures PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=pthread_create)
endif()
