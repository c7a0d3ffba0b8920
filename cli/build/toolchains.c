#include "build/toolchains.h"

#include "build/support_files.h"
#include "run/environment.h"

#include <string.h>
#include <strings.h>

/* 256 MiB, where the linker decides that: setrlimit gives at most 64 MiB on macOS. */
#define MACOS_STACK "-Wl,-stack_size,0x10000000"
#define MINGW_STACK "-Wl,--stack,268435456"
#define MSVC_STACK "/STACK:268435456"

/* On Windows, Clang may link as MinGW does or as Visual Studio does. */
#define GCC_LIKE                                                                                   \
    .has_sanitizers = true, .run = "{program}",                                                    \
    .options = {"-lm", MACOS_STACK, "-static " MINGW_STACK "|-Wl," MSVC_STACK}
#define GCC_BUILD                                                                                  \
    "{tool} -O2 -DONLINE_JUDGE -DBOJ -Wall -Wempty-body -Wno-unused -Wno-unused-result "           \
    "-Wno-sign-compare -Wno-unknown-pragmas -Wno-error {dialect} {source} -o {program} {system}"

#define PYTHON_LIKE                                                                                \
    ".py", PACKAGE_PYTHON,                                                                         \
        .needs_utf8 = true, .empty = "", .build = "{tool} -E " PYTHON_PARSER " {source}",          \
        .run = "{tool} -E -X utf8 {source}",                                                       \
        .trace = "import sys; print(a, b, c, file=sys.stderr)", .seconds = {3, 2}

#define JVM "{java} -Xss256m " JVM_OPTIONS " -XX:-UsePerfData -DONLINE_JUDGE=1"

// clang-format off
static const language languages[] = {
    /* GCC 14 and Clang 16 refuse old C, such as a bare main(), and GCC 15 defaults to C23. */
    {"C", ".c", PACKAGE_C, GCC_LIKE, .variable = "CC", .tools = "cc gcc clang", .build = GCC_BUILD,
     .dialects = "-std=gnu11|-std=gnu11 -fpermissive -Wno-everything|-std=gnu2x|",
     .empty = "#include <stdio.h>\nint main(void) { return 0; }\n",
     .trace = "fprintf(stderr, \"%d %d %d\\n\", a, b, c);"},
    /* From C++17 on, a global named `visit` clashes with std::visit. */
    {"C++", ".cpp .cc .cxx .c++", PACKAGE_CPP, GCC_LIKE, .variable = "CXX",
     .tools = "c++ g++ clang++", .build = GCC_BUILD " -idirafter .",
     .dialects = "-std=gnu++17|-std=gnu++20|-std=gnu++14|-std=gnu++2b|-std=gnu++2c",
     .empty = "#include <new>\nint main() { operator delete(operator new(1)); }\n",
     .trace = "std::cerr << a << ' ' << b << ' ' << c << '\\n'; // needs <iostream>"},
    {"Python", PYTHON_LIKE, .tools = "python3 python py", .runners = "python py",
     .megabytes = {2, 32}},
    {"PyPy", PYTHON_LIKE, .tools = "pypy3 pypy", .runners = "pypy", .megabytes = {2, 128}},
    /* Eclipse on Korean Windows saves in MS949. */
    {"Java", ".java", PACKAGE_JAVA, .tools = "javac", .runners = "java",
     .build = "{tool} -encoding {dialect} -d . {source}", .dialects = "UTF-8|MS949|ISO-8859-1",
     .run = JVM " -cp .. {class}", .empty = "class Empty_ {}",
     .trace = "System.err.println(a + \" \" + b + \" \" + c);",
     .seconds = {2, 1}, .megabytes = {2, 16}},
    /* Node.js crashes if it is told of more stack than it has, which is 8 MiB on Windows. */
    {"JavaScript", ".js .cjs .mjs", PACKAGE_NODE, .tools = "node nodejs", .runners = "node nodejs",
     .build = "{tool} --stack-trace-limit=0 --check {source}", .empty = "",
     .run = "{tool} {system} --require ../" NODE_PRELUDE " {source}",
     .options = {"--stack-size=60000", "--stack-size=60000", "--stack-size=7000"},
     .trace = "console.error(`${a} ${b} ${c}`);",
     .seconds = {3, 2}, .megabytes = {2, 0}},
    {"Rust", ".rs", PACKAGE_RUST, .needs_utf8 = true, .tools = "rustc", .empty = "fn main() {}",
     .build = "{tool} -O --edition {dialect} --cfg ONLINE_JUDGE {system} {source} -o {program}",
     .dialects = "2021|2018|2015|2024", .run = "{program}",
     .options = {NULL, "-Clink-arg=" MACOS_STACK,
                 "-Clink-arg=" MSVC_STACK "|-Clink-arg=" MINGW_STACK},
     .trace = "eprintln!(\"{} {} {}\", a, b, c);"},
    {"Go", ".go", PACKAGE_GO, .needs_utf8 = true, .tools = "go",
     .build = "{tool} build -o {program} {source}", .run = "{program}",
     .empty = "package main\nfunc main() {}", .trace = "println(a, b, c)"},
    {"Kotlin", ".kt", PACKAGE_KOTLIN, .needs_utf8 = true, .tools = "kotlinc", .runners = "kotlin",
     .build = "{tool} {source} -include-runtime -d solution.jar", .empty = "fun main() {}",
     .run = JVM " -jar ../solution.jar",
     .trace = "System.err.println(\"$a $b $c\")",
     .seconds = {2, 1}, .megabytes = {2, 16}},
    {"Swift", ".swift", PACKAGE_SWIFT, .needs_utf8 = true, .tools = "swiftc", .empty = "",
     .build = "{tool} -O -DONLINE_JUDGE {source} -o {program}", .run = "{program}",
     .trace = "FileHandle.standardError.write(Data(\"\\(a) \\(b) \\(c)\\n\".utf8))"},
};

static const struct {
    phrase how;
    const char *what;
} installers[][OS_WINDOWS + 1] = {
    [PACKAGE_C]      = {{INSTALL_APT, "gcc"}, {INSTALL_XCODE, ""}, {INSTALL_MINGW, ""}},
    [PACKAGE_CPP]    = {{INSTALL_APT, "g++"}, {INSTALL_XCODE, ""}, {INSTALL_MINGW, ""}},
    [PACKAGE_PYTHON] = {{INSTALL_APT, "python3"}, {INSTALL_XCODE, ""},
                        {INSTALL_FROM_SITE, "python.org"}},
    [PACKAGE_JAVA]   = {{INSTALL_APT, "default-jdk"}, {INSTALL_BREW, "--cask temurin"},
                        {INSTALL_JDK, "adoptium.net"}},
    [PACKAGE_NODE]   = {{INSTALL_APT, "nodejs"}, {INSTALL_BREW, "node"},
                        {INSTALL_FROM_SITE, "nodejs.org"}},
    [PACKAGE_RUST]   = {{INSTALL_APT, "rustc"}, {INSTALL_BREW, "rust"},
                        {INSTALL_FROM_SITE, "rust-lang.org"}},
    [PACKAGE_GO]     = {{INSTALL_APT, "golang-go"}, {INSTALL_BREW, "go"},
                        {INSTALL_FROM_SITE, "go.dev"}},
    [PACKAGE_KOTLIN] = {{INSTALL_FROM_SITE, "kotlinlang.org"}, {INSTALL_BREW, "kotlin"},
                        {INSTALL_FROM_SITE, "kotlinlang.org"}},
    [PACKAGE_SWIFT]  = {{INSTALL_FROM_SITE, "swift.org"}, {INSTALL_XCODE, ""},
                        {INSTALL_FROM_SITE, "swift.org"}},
};
// clang-format on

const language *language_of(const char *path, const language *after)
{
    const char *extension = strrchr(path, '.');
    for (const language *kind = after ? after + 1 : languages;
         extension && kind < languages + LENGTH(languages); kind++)
        if (is_listed_in_any_case(kind->extensions, extension, strlen(extension))) return kind;
    return NULL;
}

const language *language_run_by(const char *command)
{
    const char *name = os_file_name(command);
    size_t length = strcspn(name, "0123456789.");
    const char *suffix = name + length + strspn(name + length, "0123456789.");
    if (*suffix && strcasecmp(suffix, "exe") != 0) return NULL;
    for (const language *kind = languages; kind < languages + LENGTH(languages); kind++)
        if (is_listed_in_any_case(kind->runners, name, length)) return kind;
    return NULL;
}

sentence how_to_install(package wanted)
{
    return SENTENCE(installers[wanted][os.family].how, installers[wanted][os.family].what);
}

static unsigned allowed(unsigned limit, allowance extra)
{
    return limit && extra.times ? limit * extra.times + extra.plus : limit;
}

judge_limits baekjoon_limits(const language *kind, judge_limits stated)
{
    if (!kind) return stated;
    return (judge_limits){allowed(stated.seconds, kind->seconds),
                          allowed(stated.megabytes, kind->megabytes)};
}
