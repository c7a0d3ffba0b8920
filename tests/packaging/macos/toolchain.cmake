# Cross-builds for macOS on arm64 with zig cc, to prove that the code compiles and links there.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER zig cc -target aarch64-macos)
set(CMAKE_C_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")
set(CMAKE_EXE_LINKER_FLAGS_INIT -L${CMAKE_CURRENT_LIST_DIR})
set(Iconv_LIBRARY iconv)
set(Iconv_INCLUDE_DIR ${CMAKE_CURRENT_LIST_DIR}) # zig has the header
