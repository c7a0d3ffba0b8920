# A user's project. It finds an installed Decant, or fetches the one at DECANT_URL.
cmake_minimum_required(VERSION 3.16)
project(user C CXX)

if(DECANT_URL)
  include(FetchContent)
  FetchContent_Declare(decant GIT_REPOSITORY ${DECANT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(decant)
else()
  find_package(decant 1 REQUIRED)
endif()

add_executable(with_static library.c)
target_link_libraries(with_static PRIVATE decant::decant)
add_executable(with_shared user.cpp)
target_link_libraries(with_shared PRIVATE decant::shared)
target_compile_options(with_shared PRIVATE -Wall -Wextra -Wpedantic -Werror)
