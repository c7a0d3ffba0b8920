/* The catalogue of phrases, and how the command chooses its language. */
#include "phrases/places.h"
#include "support/shell.h"

static const struct {
    const char *id, *english, *korean;
} catalogue[] = {
#define PHRASE(id, english, korean) {#id, english, korean},
#include "phrases/catalogue.def"
#include "phrases/page.def"
#undef PHRASE
};

/* A bit for each place. {0:s} shows no value, so it does not count. */
static unsigned places_of(const char *text)
{
    unsigned places = 0;
    for (; (text = strchr(text, '{')); text++)
        if (text[1] >= '0' && text[1] <= '9' && text[2] == '}') places |= 1U << (text[1] - '0');
    return places;
}

static bool has_hangul(const char *text)
{
    return strpbrk(text, "\xEA\xEB\xEC\xED");
}

static int long_words_in(const char *text)
{
    int words = 0;
    for (size_t run; *text; text += run + !run)
        words += (run = strspn(text, "abcdefghijklmnopqrstuvwxyz")) >= 3;
    return words;
}

TEST(each_phrase_has_both_languages_with_the_same_places)
{
    for (size_t i = 0; i < COUNT_OF(catalogue); i++) {
        const char *english = catalogue[i].english, *korean = catalogue[i].korean;
        bool is_english = long_words_in(korean) && !has_hangul(korean) && !has_hangul(english);
        bool is_a_key = strncmp(english, "Ctrl-", 5) == 0 && !strchr(english, ' ');
        if (!*english || !*korean || (is_english && !is_a_key))
            fail_msg("%s lacks a language", catalogue[i].id);
        if (places_of(english) != places_of(korean))
            fail_msg("the places of %s differ", catalogue[i].id);
    }
}

TEST(no_particle_depends_on_the_value_before_it)
{
    static const char *const particles[] = {"은", "는", "이", "가", "을",
                                            "를", "와", "과", "로", "으로"};
    for (size_t i = 0; i < COUNT_OF(catalogue); i++)
        for (const char *at = catalogue[i].korean; (at = strchr(at, '}')); at++)
            for (size_t k = 0; k < COUNT_OF(particles); k++) {
                size_t length = strlen(particles[k]);
                if (strncmp(at + 1, particles[k], length) == 0 && !(at[1 + length] & 0x80))
                    fail_msg("%s has %s after a place", catalogue[i].id, particles[k]);
            }
}

static bool speaks_korean(const char *settings, const char *options)
{
    char line[200];
    snprintf(line, sizeof line,
             "env -u LC_ALL -u LC_MESSAGES -u LANG %s decant solve 6 9 --open --target 4 %s",
             settings, options);
    const char *out = shell_on_terminal(line, NULL, NULL).out;
    assert_contains(out, "6"); /* silence is not English */
    return has_hangul(out);
}

TEST(korean_is_chosen_only_for_a_korean_user_at_a_terminal)
{
    assert_true(speaks_korean("LANG=ko_KR.UTF-8", ""));
    assert_true(speaks_korean("LANG=en_US.UTF-8 LC_MESSAGES=ko_KR.UTF-8", ""));
    assert_true(speaks_korean("LC_ALL= LANG=ko", ""));
    assert_true(speaks_korean("LANG=C", "--lang ko"));
    assert_false(speaks_korean("", ""));
    assert_false(speaks_korean("LANG=kok_IN.UTF-8", ""));
    assert_false(speaks_korean("LC_ALL=C LC_MESSAGES=ko_KR.UTF-8 LANG=ko_KR.UTF-8", ""));
    assert_false(speaks_korean("LANG=ko_KR.UTF-8", "--lang=en"));
    assert_false(speaks_korean("LANG=ko_KR.UTF-8", "| cat"));
    assert_false(speaks_korean("LANG=ko_KR.UTF-8", "--json"));
    expect_error("decant 8 9 10 --lang fr", 2, "en (English) or ko (한국어)");
}

TEST(what_programs_read_is_the_same_in_korean)
{
    static const char *const lines[] = {
        "decant solve 6 9 --open --target 4 --json",
        "decant 8 9 10 --explain --json",
        "echo '6 9 --open --target 4' | decant solve --count",
        "echo 'fill C' | decant verify 3 5 --open --target 4 --json",
        "printf 'answer\\nimpossible\\n' | decant verify 3 5 --open --target 6 --csv",
        "decant generate --unsolvable 2",
        "echo 3 5 4 | decant judge poj-3414"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (shell("%s >en; %s --lang ko >ko; test -s en && cmp en ko", lines[i], lines[i]).status)
            fail_msg("%s", lines[i]);
}

TEST(no_english_sentence_is_left_where_a_pupil_reads)
{
    static const char *const lines[] = {"decant 8 9 10 --explain",
                                        "decant 8 9 x",
                                        "decant 8 9 1.5",
                                        "decant 8 9",
                                        "decant solve 8 5 3 --goal 6,_,6 --any-order",
                                        "decant solve 8 5 3 --goal 4,4",
                                        "decant solve 6 9 --open --target 4",
                                        "decant solve 3 5 --open --total 7 --all",
                                        "echo 'A->B' | decant verify 3 5 --open --target 4",
                                        "decant generate --from 없는파일",
                                        "decant generate --max 2",
                                        ("decant generate --unsolvable 3 --sheet - | sed "
                                         "'/<style/,/<.style/d;/<pre/d;s/<[^>]*>//g'")};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        shell_result got = shell("decant() { command decant --lang ko \"$@\"; }; { %s\n} 2>&1 | "
                                 "sed 's/decant[ a-z]*//g; s/--[a-z-]*//g'",
                                 lines[i]);
        if (!has_hangul(got.out) || long_words_in(got.out)) fail_msg("%s:\n%s", lines[i], got.out);
    }
}

TEST(a_table_with_hangul_lines_up)
{
    shell_result got = shell("decant solve 3 5 --open --target 4 --lang ko | sed -n '4,11p'");
    int rows = 0, width = 0;
    for (char *row = strtok((char *)got.out, "\n"); row; row = strtok(NULL, "\n")) {
        if (rows++) assert_int_equal(columns_of(row), width);
        width = columns_of(row);
    }
    assert_int_equal(rows, 8);
    assert_int_equal(columns_of("A 채우기"), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_phrase_has_both_languages_with_the_same_places),
        cmocka_unit_test(no_particle_depends_on_the_value_before_it),
        cmocka_unit_test(korean_is_chosen_only_for_a_korean_user_at_a_terminal),
        cmocka_unit_test(what_programs_read_is_the_same_in_korean),
        cmocka_unit_test(no_english_sentence_is_left_where_a_pupil_reads),
        cmocka_unit_test(a_table_with_hangul_lines_up),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
