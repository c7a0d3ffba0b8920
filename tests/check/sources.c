/* decant check on source files, with real compilers. */
#include "support/shell.h"

#define CHECK "decant check 2251 --timeout 300 --fix-time 0 --verbose "
#define SOLUTIONS "'" SOURCE_DIR "/tests/check/solutions'"
#define EXAMPLE "'" SOURCE_DIR "/examples/boj2251.c'"

static void write_source(const char *name, const char *code)
{
    write_file(name, code, strlen(code));
}

static shell_result expect_verdict(int status, const char *words, const char *line)
{
    shell_result got = shell("%s", line);
    if (got.status != status || !strstr(got.out, words))
        fail_msg("%s\nwanted: %s\n%s%s", line, words, got.out, got.err);
    return got;
}

/* These print the sample's answer. They are left out where the compiler is missing. */
static void expect_sample_in(const char *compiler, const char *name, const char *code)
{
    if (shell("command -v %s", compiler).status != 0) skip();
    write_source(name, code);
    assert_contains(shell(CHECK "--input '8 9 10' '%s'", name).out, "No fault found");
    assert_contains(shell("echo '(' >> '%s';" CHECK "--json '%s'", name, name).out,
                    "compile_error");
}

TEST(c_is_built_once_as_the_judge_would)
{
    shell_result got =
        expect_verdict(0, "-O2 -DONLINE_JUDGE",
                       "mkdir own tmp; cp " EXAMPLE " 'own/물통 (1).c';"
                       "printf '#!/bin/sh\\necho \"$1\" >> %s/calls; exec cc \"$@\"' $PWD > "
                       "logger; chmod +x logger;"
                       "TMPDIR=tmp CC='./logger -Wall' " CHECK "--cases 50 'own/물통 (1).c'");
    assert_contains(got.out, "(AddressSanitizer, UBSan)");
    assert_contains(got.out, "2 s and 128 MB");
    assert_string_equal(got.err, "");
    expect_output("cat calls; ls -A own tmp | xargs", 0, "-Wall\n-Wall\nown: 물통 (1).c tmp:\n");
}

TEST(cpp_as_write_ups_have_it)
{
    shell_result got =
        expect_verdict(0, "-std=gnu++14", CHECK "--cases 50 -- " SOLUTIONS "/classic.cpp");
    assert_string_equal(got.err, "");
}

TEST(python_leaves_nothing_behind)
{
    expect_verdict(0, "No fault found",
                   "mkdir py; cd py; cp " SOLUTIONS "/classic.py queue.PY;" CHECK
                   "--cases 10 queue.PY");
    expect_output("ls -A py", 0, "queue.PY\n");
    write_source("indent.py", "def main():\nprint(1)\n");
    expect_verdict(1, "File \"indent.py\", line 2", CHECK "indent.py");
}

TEST(java_under_any_name_and_in_any_encoding)
{
    expect_verdict(0, "No fault found",
                   "(printf '\\xef\\xbb\\xbf'; cat " SOLUTIONS "/Classic.java) > '풀이 1.java';"
                   "LC_ALL=C " CHECK "--cases 3 '풀이 1.java'");
    expect_verdict(0, "-encoding MS949",
                   "iconv -f UTF-8 -t CP949 " SOLUTIONS "/Classic.java > old.java;" CHECK
                   "--cases 1 old.java");
    write_source("A.java", "class B {} class Main { public static void main(String[] a) { int[] x "
                           "= {}; x[0]++; } } class C {}");
    expect_verdict(1, "at Main.main(A.java:1)", CHECK "A.java");
    write_source("B.java", "package java.graph; class B { public static void main(String[] a) { "
                           "int[] 없음 = {}; 없음[0]++; } }");
    expect_verdict(1, "ArrayIndexOutOfBounds", CHECK "B.java");
    expect_verdict(1, "variable 없음", "sed -i 's/\\] 없음/] x/' B.java;" CHECK "B.java");
    expect_verdict(1, "fails even the sample", CHECK "-- java Absent");
}

TEST(node_reads_its_input_in_any_way)
{
    const char *const ways[] = {"'dev/stdin'", "'./dev/stdin'", "'/dev/stdin'", "0",
                                "process.platform === 'linux' ? 0 : 'input.txt'"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char code[200];
        snprintf(code, sizeof code,
                 "if (require('fs').readFileSync(%s, 'utf8') === '8 9 10\\n') console.log('1 2 8 9 "
                 "10');",
                 ways[i]);
        write_source("read.js", code);
        expect_verdict(0, "No fault found", CHECK "--cases 1 read.js");
        expect_verdict(0, "No fault found", CHECK "--cases 1 -- node read.js");
    }
}

TEST(node_may_read_without_waiting)
{
    write_source(
        "later.mjs",
        "import { readFile } from 'fs/promises';"
        "if ((await readFile('dev/stdin', 'utf8')) === '8 9 10\\n') console.log('1 2 8 9 10');");
    expect_verdict(0, "No fault found", CHECK "--cases 1 later.mjs");
}

TEST(rust)
{
    expect_sample_in("rustc", "물통 1.rs", "fn main() { println!(\"1 2 8 9 10\"); }\n");
}

TEST(go)
{
    expect_sample_in("go", "a_test.go",
                     "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1, 2, 8, 9, 10) }\n");
}

TEST(kotlin)
{
    expect_sample_in("kotlinc", "a.kt", "package graph\nfun main() = println(\"1 2 8 9 10\")\n");
}

TEST(swift)
{
    expect_sample_in("swiftc", "a.swift", "print(1, 2, 8, 9, 10)\n");
}

TEST(a_compile_error_is_a_verdict_and_a_missing_compiler_is_not)
{
    write_source("bad.c", "\nint main(void) { return nothing; }");
    shell_result got = expect_verdict(1, "Compile error", CHECK "bad.c");
    assert_contains(got.out, "bad.c:2:");
    got = expect_verdict(1, "\"verdict\":\"compile_error\",\"inputs\":0", CHECK "--json bad.c");
    assert_contains(got.err, "nothing");
    write_source("no_main.c", "int x;");
    expect_verdict(1, "Compile error", CHECK "no_main.c");
    expect_error("touch a.go; PATH=$(dirname \"$(command -v decant)\") " CHECK "a.go", 2,
                 "install golang");
    expect_error("CC=absent " CHECK "bad.c", 2, "needs 'absent'");
    expect_error("CC=false " CHECK "bad.c", 2, "does not work");
    expect_error(CHECK "absent.c", 2, "no such file");
}

TEST(a_script_that_can_run_as_it_is_still_does)
{
    write_source("direct.py", "#!/bin/sh\nexec planted\n");
    expect_verdict(0, "No fault found", "chmod +x direct.py;" CHECK "--cases 5 ./direct.py");
    expect_verdict(0, "Built with",
                   "install " EXAMPLE " marked.c;" CHECK "--input '1 1 1' ./marked.c");
}

TEST(an_array_that_is_one_too_short_is_a_crash_that_names_the_line)
{
    /* The extra element lands in padding, so the plain build is right. */
    shell_result got = expect_verdict(
        1, "passes only by luck",
        "sed 's/^static bool seen.*/static struct { bool at[MOST], spare; } seen[MOST + 1];/;"
        "s/\\(seen\\[[a-z0-9.]*\\(\\[0\\]\\)\\?\\]\\)/\\1.at/' " EXAMPLE " > lucky.c;" CHECK
        "--cases 200 lucky.c");
    assert_contains(got.out, "lucky.c:21");
    assert_contains(got.out, "index 200");
    expect_verdict(1, "\"verdict\":\"crash\"", CHECK "--json --input '1 200 200' lucky.c");
}

TEST(sanitizers_that_cannot_start_are_a_note)
{
    const char *const failures[] = {"exit 1",
                                    "echo \"#!/bin/sh\nexit 9\" > sanitized; chmod +x sanitized"};
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        char script[200];
        snprintf(script, sizeof script,
                 "#!/bin/sh\ncase $* in *-fsanitize*) %s;; *) cc \"$@\";; esac", failures[i]);
        write_source("compiler", script);
        shell_result got = expect_verdict(
            0, "No fault found", "chmod +x compiler; CC=./compiler " CHECK "--cases 5 " EXAMPLE);
        assert_contains(got.err, "were not completed");
    }
}

/* Puts a script in the folder "tools". */
static void write_tool(const char *name, const char *script)
{
    write_source("script", script);
    assert_int_equal(
        shell("mkdir -p tools; (echo '#!/bin/sh'; cat script) > tools/%s; chmod +x tools/*", name)
            .status,
        0);
}

#define ONLY_TOOLS "JAVA_HOME= PATH=$PWD/tools:$(dirname \"$(command -v decant)\") "

TEST(traps_stand_in_for_sanitizers_that_hang)
{
    write_tool("hanging", "case $* in *address*) echo 'int main() { for (;;); }' |"
                          "cc -xc - -o sanitized;; *) cc \"$@\";; esac");
    write_source("short.c", "int puts(const char *); struct { int at[2], spare; } s;\n"
                            "int main(void) { for (int i = 0; i < 3; i++) s.at[i] = 0;\n"
                            "puts(\"1 2 8 9 10\"); }");
    expect_verdict(
        1, "short.c:2:",
        "CC=tools/hanging decant check 2251 --timeout 1 --fix-time 0 --input '8 9 10' short.c");
}

TEST(a_trap_is_a_fault_even_without_its_line)
{
    write_tool("mingw", "case $* in *trap-on-error*) ;; *' -fsanitize'*) exit 1;; esac; cc \"$@\"");
    write_source("wraps.c", "int puts(const char *); volatile int most = 2147483647;"
                            "int main(void) { most = most + 1; puts(\"1 2 8 9 10\"); }");
    expect_verdict(1, "undefined behaviour", "CC=tools/mingw " CHECK "--input '8 9 10' wraps.c");
    expect_verdict(0, "UBSan", "CC=tools/mingw " CHECK "--input '8 9 10' " EXAMPLE);
}

TEST(c_that_only_the_default_standard_takes)
{
    write_tool("newer", "case $* in *-std=*) exit 1;; esac; cc \"$@\"");
    expect_verdict(0, "No fault found", "CC=tools/newer " CHECK "--input '8 9 10' " EXAMPLE);
}

TEST(the_users_own_standard_wins)
{
    write_source("old.c", "int puts(const char *), restrict;"
                          "int main(void) { return puts(\"1 2 8 9 10\") < restrict; }");
    shell_result got =
        expect_verdict(0, "No fault found", "CC='cc -std=c89' " CHECK "--input '8 9 10' old.c");
    assert_null(strstr(got.out, "-std=gnu"));
}

TEST(a_compiler_that_cannot_link_is_not_the_students_fault)
{
    write_tool("unlinked", "case $* in *.c*) echo \"$*: cannot find crt1.o\"; exit 1;; esac");
    expect_error("CC=tools/unlinked " CHECK EXAMPLE, 2, "does not work");
    expect_error("CC='cc -nostdinc' " CHECK EXAMPLE, 2, "does not work");
}

#define ONLY_SANITIZED                                                                             \
    "#include <stdio.h>\n#include <stdlib.h>\n#ifdef __SANITIZE_ADDRESS__\n#define ON "            \
    "1\n#else\n#define ON 0\n#endif\n"

TEST(a_failed_sanitizer_run_hides_no_fault)
{
    /* The first input ends in a way that proves nothing, and a later one overruns a block. */
    write_tool("no_traps", "case $* in *trap-on-error*) exit 1;; esac; exec cc \"$@\"");
    write_source("later.c", ONLY_SANITIZED
                 "#include <unistd.h>\n"
                 "int main(void) { int a, b, c; volatile char *p = malloc(200); scanf(\"%d%d%d\", "
                 "&a, &b, &c);\n"
                 "if (ON && a == 8) return 9;\n p[a] = 0; char line[99];"
                 "sprintf(line, \"decant %d %d %d\", a, b, c); return system(line); }");
    shell_result got = expect_verdict(1, "heap-buffer-overflow\n     in main later.c:11",
                                      "CC=tools/no_traps " CHECK "--cases 1 later.c");
    assert_null(strstr(got.out, "0x"));

    write_tool("no_lines", "exec cc \"$@\" -g0 -s");
    expect_verdict(1, "heap-buffer-overflow", "CC=tools/no_lines " CHECK "--cases 1 later.c");

    write_source("unset.c", ONLY_SANITIZED "int main(void) { puts(ON ? \"1\" : \"1 2 8 9 10\"); }");
    expect_verdict(1, "\"wrong_answer\"", CHECK "--json --input '8 9 10' unset.c");
}

TEST(the_users_settings_change_no_verdict)
{
    write_source("a.js", "require('fs'); console.log(1, 2, 8, 9, 10)");
    write_source("a.py", "import warnings; warnings.warn(''); print(1, 2, 8, 9, 10)");
    write_source("A.java", "class A { public static void main(String[] w) {"
                           "System.out.printf(\"%d 2 8 9 10\", 1); } }");
    const char *const programs[] = {"a.js", "-- node a.js", "a.py", "-- python3 a.py", "A.java"};
    shell("mkdir -p home/tmp; echo '{\"type\": \"module\"}' > home/package.json");
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        assert_contains(shell("FORCE_COLOR=1 NODE_OPTIONS=--nonsense PYTHONWARNINGS=error "
                              "PYTHONIOENCODING=utf-16 TMPDIR=$PWD/home/tmp "
                              "_JAVA_OPTIONS='-Duser.language=ar -Duser.country=EG' " CHECK
                              "--input '8 9 10' %s",
                              programs[i])
                            .out,
                        "No fault found");
}

TEST(a_tool_that_does_not_work_gives_way_to_one_that_does)
{
    write_source("sample.py", "print(1, 2, 8, 9, 10)");
    write_tool("python3", "echo 'Python was not found; see the Store'; exit 49");
    expect_verdict(0, "No fault found",
                   "PATH=$PWD/tools:$PATH " CHECK "--input '8 9 10' sample.py");
    expect_error(ONLY_TOOLS CHECK "sample.py", 2, "needs 'python3'");
    if (shell("ln -s \"$(command -v pypy3)\" tools").status != 0) skip();
    expect_verdict(0, "8 s and 384 MB", ONLY_TOOLS CHECK "--input '8 9 10' sample.py");
}

TEST(kotlin_without_java_is_no_verdict)
{
    write_source("a.kt", "fun main() {}");
    write_tool("kotlinc", "");
    expect_error(ONLY_TOOLS CHECK "a.kt", 2, "install default-jdk");
    write_tool("java", "echo 'Unable to locate a Java Runtime.'; exit 1");
    expect_error(ONLY_TOOLS CHECK "a.kt", 2, "needs 'java'");
}

TEST(the_temporary_folder_may_have_any_name)
{
    write_source("zero.py", "1 // 0");
    write_source("null.js", "null.x");
    shell("mkdir '임시 (폴더)'");
    expect_verdict(1, "File \"zero.py\"", "TMPDIR='임시 (폴더)' " CHECK "zero.py");
    expect_verdict(1, "> (null.js:1", "TMPDIR='임시 (폴더)' " CHECK "null.js");
}

TEST(a_file_in_utf16_is_called_so)
{
    shell_result got =
        expect_verdict(1, "Compile error", "iconv -t UTF-16 " EXAMPLE " > wide.c;" CHECK "wide.c");
    assert_contains(got.err, "line 1 of 'wide.c' is not in UTF-8");
}

TEST(the_line_to_paste_checks_that_input_again)
{
    expect_verdict(1, "Wrong answer.\nFound on input 1 ",
                   "sed 's/from != to/to < 2/' " EXAMPLE " > \"it's \\$HOME.c\";" CHECK
                   "\"it's \\$HOME.c\" | tail -1 | bash");
}

TEST(a_report_from_deep_in_a_recursion_is_not_lost)
{
    write_source(
        "deep.c",
        "#include <stdio.h>\nstruct { int path[300], spare; } s;\n"
        "void a_function_with_a_name_that_is_long(int n) { s.path[n] = n;\n"
        "if (n < 300) a_function_with_a_name_that_is_long(n + 1); }\n"
        "int main(void) { a_function_with_a_name_that_is_long(0); puts(\"1 2 8 9 10\"); }");
    expect_verdict(1, "deep.c:3", CHECK "--input '8 9 10' deep.c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_is_built_once_as_the_judge_would),
        cmocka_unit_test(cpp_as_write_ups_have_it),
        cmocka_unit_test(python_leaves_nothing_behind),
        cmocka_unit_test(java_under_any_name_and_in_any_encoding),
        cmocka_unit_test(node_reads_its_input_in_any_way),
        cmocka_unit_test(node_may_read_without_waiting),
        cmocka_unit_test(rust),
        cmocka_unit_test(go),
        cmocka_unit_test(kotlin),
        cmocka_unit_test(swift),
        cmocka_unit_test(a_compile_error_is_a_verdict_and_a_missing_compiler_is_not),
        cmocka_unit_test(a_script_that_can_run_as_it_is_still_does),
        cmocka_unit_test(an_array_that_is_one_too_short_is_a_crash_that_names_the_line),
        cmocka_unit_test(sanitizers_that_cannot_start_are_a_note),
        cmocka_unit_test(traps_stand_in_for_sanitizers_that_hang),
        cmocka_unit_test(a_trap_is_a_fault_even_without_its_line),
        cmocka_unit_test(c_that_only_the_default_standard_takes),
        cmocka_unit_test(the_users_own_standard_wins),
        cmocka_unit_test(a_compiler_that_cannot_link_is_not_the_students_fault),
        cmocka_unit_test(a_failed_sanitizer_run_hides_no_fault),
        cmocka_unit_test(the_users_settings_change_no_verdict),
        cmocka_unit_test(a_tool_that_does_not_work_gives_way_to_one_that_does),
        cmocka_unit_test(kotlin_without_java_is_no_verdict),
        cmocka_unit_test(the_temporary_folder_may_have_any_name),
        cmocka_unit_test(a_file_in_utf16_is_called_so),
        cmocka_unit_test(the_line_to_paste_checks_that_input_again),
        cmocka_unit_test(a_report_from_deep_in_a_recursion_is_not_lost),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
