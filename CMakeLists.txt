cmake_minimum_required(VERSION 3.16)

file(STRINGS include/decant/decant.h version_line REGEX "define DECANT_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(decant VERSION ${version} LANGUAGES C
        DESCRIPTION "Exact answers to water-pouring puzzles")

# Inside another project (FetchContent), build the libraries and the command and change nothing else.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(DECANT_INSTALL "Add Decant's install rules" ${top_level})
option(DECANT_WERROR "Treat warnings as errors" OFF)
option(DECANT_ASSERT "Keep the assertions in an optimised build" OFF)
set(DECANT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(DECANT_ASSERT)
  add_compile_options(-UNDEBUG)
endif()
if(DECANT_SANITIZE)
  add_compile_options(-fsanitize=${DECANT_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${DECANT_SANITIZE})
endif()

set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
             -Wmissing-prototypes -Wcast-qual -Wundef -Wvla $<$<BOOL:${DECANT_WERROR}>:-Werror>)

# Each system has its own folders in cli/os, and its own file in src/base/os.
if(WIN32)
  set(systems windows)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  add_compile_definitions(__printf__=__gnu_printf__) # so formats are checked as C11 has them
  add_link_options(-static) # so that no DLL of the compiler's is needed
elseif(APPLE)
  set(systems posix macos)
else()
  set(systems posix linux)
endif()
list(GET systems 0 family)

include(GNUInstallDirs)
find_package(Threads REQUIRED)

# One translation unit, so that every name but the public ones can be static.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/base/os/[a-z]+.c$")
add_library(decant_objects OBJECT ${library_sources} src/base/os/${family}.c)
set_target_properties(decant_objects PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(decant_objects PRIVATE INTERNAL=static)
target_compile_options(decant_objects PRIVATE ${warnings}
  $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(decant_objects PRIVATE . include src)

add_library(decant_static STATIC $<TARGET_OBJECTS:decant_objects>)
add_library(decant_shared SHARED $<TARGET_OBJECTS:decant_objects>)
set_target_properties(decant_static PROPERTIES EXPORT_NAME decant)
set_target_properties(decant_shared PROPERTIES EXPORT_NAME shared
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(decant::decant ALIAS decant_static)
add_library(decant::shared ALIAS decant_shared)
foreach(library decant_static decant_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME decant)
  target_link_libraries(${library} PRIVATE Threads::Threads)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER command_sources EXCLUDE REGEX "/cli/os/[a-z]+/[a-z_]+.c$")
list(TRANSFORM systems REPLACE "(.+)" "cli/os/\\1/*.c")
file(GLOB system_sources CONFIGURE_DEPENDS ${systems})
add_executable(decant_command ${command_sources} ${system_sources})
set_target_properties(decant_command PROPERTIES OUTPUT_NAME decant)
target_compile_definitions(decant_command PRIVATE _GNU_SOURCE)
target_compile_options(decant_command PRIVATE ${warnings})
target_include_directories(decant_command PRIVATE . cli)
target_link_libraries(decant_command PRIVATE decant::decant)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(decant_command PRIVATE Iconv::Iconv)
endif()

if(DECANT_INSTALL)
  include(cmake/Install.cmake)
endif()

if(top_level)
  option(BUILD_TESTING "Build the tests, examples and benchmarks (needs cmocka)" ${UNIX})
  enable_testing()
  if(BUILD_TESTING)
    add_subdirectory(examples)
    add_subdirectory(tests)
  endif()
  if(BUILD_TESTING AND UNIX)
    add_subdirectory(bench)
  endif()
endif()
