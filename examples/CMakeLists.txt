add_executable(boj2251 boj2251.c)
target_compile_options(boj2251 PRIVATE ${warnings})

add_executable(library_example library.c)
target_compile_options(library_example PRIVATE ${warnings})
target_link_libraries(library_example PRIVATE decant::decant)
