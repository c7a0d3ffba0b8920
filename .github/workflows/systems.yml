# The tests on the systems that .ci/run can only imitate.
name: Windows and macOS
on: [push, pull_request]

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-2025
    timeout-minutes: 30
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit # for the runner's Python, Node.js, Java and Rust
          pacboy: gcc:p cmake:p ninja:p cmocka:p
      - run: cmake -S . -B build/test -G Ninja -DBUILD_TESTING=ON -DDECANT_ASSERT=ON
      - run: cmake --build build/test
      - run: ctest --test-dir build/test --output-on-failure
      - run: tests/check/toolchains.sh 'c cpp py js java rs' "$PWD/build/test/decant.exe"

  macos:
    runs-on: macos-15 # AddressSanitizer can hang on macOS 26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: brew install cmocka
      - run: scripts/test
      - run: tests/check/toolchains.sh 'c cpp py js java rs' "$PWD/build/test/decant"
