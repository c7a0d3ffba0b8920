/* How decant check watches a run: its memory, its streams, and how it ended. */
#include "support/shell.h"

#define CHECK "decant check 2251 --input '8 9 10' --timeout 300 "
#define GROWS "planted large-heap-for-ever"
#define PLANTED "decant check 2251 --input '2 1 1' --timeout 300 " /* where its mistakes show */

static const char *report_on(const char *arguments)
{
    return shell(CHECK "%s 2>&1", arguments).out;
}

TEST(a_child_that_grows_is_stopped)
{
    const char *const wrappers[] = {GROWS, "sh -c '" GROWS "; true'",
                                    "sh -c 'timeout 300 " GROWS "; true'"};
    for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
        const char *json = shell(PLANTED "--json --memory 100M -- %s", wrappers[i]).out;
        assert_contains(json, "\"verdict\":\"memory_limit\"");
    }
}

TEST(space_that_is_only_reserved_is_free)
{
    const char *json = report_on("--json --memory 100M -- python3 -c 'import mmap, time;"
                                 "kept = mmap.mmap(-1, 2 << 30); time.sleep(0.1);"
                                 "print(1, 2, 8, 9, 10)'");
    assert_contains(json, "\"verdict\":\"passed\"");
}

TEST(a_runtime_may_reach_its_own_limit_first)
{
    const char java[] = "class Main { public static void main(String[] words) {"
                        "for (Object last = null; ; ) last = new Object[] {last}; } }";
    write_file("Main.java", java, strlen(java));
    assert_int_equal(shell("javac Main.java").status, 0);
    const char *const commands[] = {
        "java -Xmx16m Main", "python3 -c 'bytearray(1 << 60)'",
        "node --max-old-space-size=16 -e 'for (const queue = []; ; ) queue.push([0])'"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *json = shell(CHECK "--json --memory 1G -- %s", commands[i]).out;
        assert_contains(json, "\"verdict\":\"memory_limit\"");
    }
    assert_contains(shell(CHECK "--json --memory 0 -- %s", commands[1]).out, "\"crash\"");
}

TEST(a_jvm_is_not_blamed_for_its_garbage)
{
    const char java[] = "class Garbage { static volatile Object last;"
                        "public static void main(String[] words) {"
                        "for (int i = 0; i < 999999; i++) last = new int[256];"
                        "System.out.println(\"1 2 8 9 10\"); } }";
    write_file("Garbage.java", java, strlen(java));
    assert_int_equal(shell("javac Garbage.java").status, 0);
    assert_contains(report_on("--json --memory 200M -- java Garbage"), "\"passed\"");
    assert_null(strstr(report_on("-- java Absent"), "Picked up"));
}

TEST(cp949_is_shown_as_hangul)
{
    const char *report =
        report_on("-- sh -c 'printf \"물통\\n오류\\n\" | iconv -t CP949 -f UTF-8 >&2;"
                  "echo 그대로 >&2; printf \"\\377\\n\" >&2; exit 1'");
    assert_contains(report, "물통\n    오류\n    그대로\n    \\xff\n");
}

TEST(the_end_of_a_flood_of_errors_is_kept)
{
    assert_contains(report_on("-- sh -c 'seq 500000 >&2; exit 1'"), "499999\n    500000\n");
}

TEST(endings_and_refusals_are_in_korean)
{
    assert_contains(shell(PLANTED "--lang ko -- planted crash").out,
                    "잘못된 메모리 접근 (시그널 11)");
    assert_contains(shell(PLANTED "--lang ko -- planted status").out, "종료 코드 7");
    expect_error(CHECK "--lang ko -- absent", 2, "그런 파일이나 명령이 없습니다");
    expect_error(CHECK "--lang ko absent.c", 2, "'absent.c' 파일이 없습니다");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_that_grows_is_stopped),
        cmocka_unit_test(space_that_is_only_reserved_is_free),
        cmocka_unit_test(a_runtime_may_reach_its_own_limit_first),
        cmocka_unit_test(a_jvm_is_not_blamed_for_its_garbage),
        cmocka_unit_test(cp949_is_shown_as_hangul),
        cmocka_unit_test(the_end_of_a_flood_of_errors_is_kept),
        cmocka_unit_test(endings_and_refusals_are_in_korean),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
