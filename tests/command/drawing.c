/* Pictures: decant_draw, decant draw and decant states --dot. */
#include "support/compare.h"
#include "support/shell.h"

static bool keep(void *stream, const char *text, size_t size)
{
    return fwrite(text, 1, size, stream) == size;
}

static bool refuse(void *calls, const char *text, size_t size)
{
    (void)text, (void)size;
    return ++*(int *)calls < 3;
}

static char *drawn(const decant_puzzle *puzzle, decant_picture picture)
{
    char *svg;
    size_t size;
    picture.write = keep;
    picture.context = open_memstream(&svg, &size);
    assert_ok(decant_draw(puzzle, &picture));
    fclose(picture.context);
    return svg;
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (size_t length = strlen(part); *text; text++) count += strncmp(text, part, length) == 0;
    return count;
}

static long attribute(const char *element, const char *name)
{
    while (strncmp(element, name, strlen(name)) != 0) element++;
    return strtol(element + strlen(name), NULL, 10);
}

/* One dot for each state, with its distance, on the paper, and if `apart`, on no other dot. */
static void check_dots(const char *svg, const oracle *graph, bool apart)
{
    long x[1100], y[1100], width = attribute(svg, "width=\""), height = attribute(svg, "height=\"");
    size_t count = 0;
    for (const char *dot = svg; *dot; dot++) {
        if (strncmp(dot, "<circle", 7) != 0) continue;
        assert_true(count < graph->count);
        assert_int_equal(attribute(dot, "data-move=\""), graph->states[count].distance);
        x[count] = attribute(dot, "cx=\""), y[count] = attribute(dot, "cy=\"");
        assert_in_range(x[count], 10, width - 10);
        assert_in_range(y[count], 10, height - 10);
        for (size_t other = 0; apart && other < count; other++)
            assert_true(x[other] != x[count] || y[other] != y[count]);
        count++;
    }
    assert_int_equal(count, graph->count);
}

typedef struct {
    long x, y;
} position;

/* The next two numbers of a path's data, each after one letter or space. */
static position read_position(const char **at)
{
    char *end;
    long x = strtol(*at + 1, &end, 10), y = strtol(end + 1, &end, 10);
    *at = end;
    return (position){x, y};
}

/* Positive if `c` is on the left of the way from `a` to `b`, as the screen shows it. */
static long turn(position a, position b, position c)
{
    return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

/* Whether it is some pixels inside each edge of the table, if that has an area. */
static bool is_on_table(const char *svg, position at)
{
    const char *data = strstr(svg, "class=\"table\" d=\"") + strlen("class=\"table\" d=\"");
    position corner[6];
    for (int i = 0; i < 6; i++) corner[i] = read_position(&data);
    int left = 0, right = 0, edges = 0;
    for (int i = 0; i < 6; i++) {
        position from = corner[i], to = corner[(i + 1) % 6];
        long length = labs(to.x - from.x) + labs(to.y - from.y);
        edges += length > 0;
        left += turn(from, to, at) > 2 * length, right += turn(from, to, at) < -2 * length;
    }
    return edges && (left == edges || right == edges);
}

typedef struct {
    position pin, end; /* of its leader line; both are its centre if it has none */
    position low, high;
    long move;
} label;

static size_t read_labels(const char *svg, label *labels)
{
    size_t count = 0;
    for (const char *at = svg; (at = strstr(at + 1, "<g data-move=")); count++) {
        position low = {attribute(at, " x=\""), attribute(at, " y=\"")};
        position high = {low.x + attribute(at, "width=\""), low.y + attribute(at, "height=\"")};
        position centre = {(low.x + high.x) / 2, (low.y + high.y) / 2};
        labels[count] = (label){centre, centre, low, high, attribute(at, "data-move=\"")};
        if (at[-1] != '>') continue;
        const char *data = at;
        while (*data != 'M') data--;
        labels[count].pin = read_position(&data), labels[count].end = read_position(&data);
    }
    return count;
}

/* Whether the label, a box with round ends, covers the point. */
static bool covers(const label *box, position at)
{
    long radius = (box->high.y - box->low.y) / 2, dy = at.y - box->low.y - radius, dx = 0;
    if (at.x < box->low.x + radius) dx = box->low.x + radius - at.x;
    if (at.x > box->high.x - radius) dx = at.x - box->high.x + radius;
    return dx * dx + dy * dy < (radius - 1) * (radius - 1);
}

static bool leaders_cross(const label *a, const label *b)
{
    return turn(a->pin, a->end, b->pin) * turn(a->pin, a->end, b->end) < 0 &&
           turn(b->pin, b->end, a->pin) * turn(b->pin, b->end, a->end) < 0;
}

/* Each is on its state, or off the table and tied to its state by a line that nothing hides. */
static void check_labels(const char *svg, bool of_moves)
{
    static label labels[1100];
    size_t count = read_labels(svg, labels);
    for (const label *each = labels; each < labels + count; each++) {
        char own[80];
        position pin = each->pin, end = each->end;
        snprintf(own, sizeof own, "class=\"step\" data-move=\"%ld\"", each->move);
        if (of_moves && each->move) {
            const char *data = strchr(strstr(strstr(svg, own), " d=\""), 'L');
            position reached = read_position(&data);
            assert_true(reached.x == pin.x && reached.y == pin.y);
        } else {
            snprintf(own, sizeof own, "\"%ld\" cx=\"%ld\" cy=\"%ld\"", each->move, pin.x, pin.y);
            assert_contains(svg, own);
        }
        assert_true(each->low.x >= 0 && each->high.x <= attribute(svg, "width=\""));
        assert_true(each->low.y >= 0 && each->high.y <= attribute(svg, "height=\""));
        for (int part = 1; part <= 8 && (pin.x != end.x || pin.y != end.y); part++) {
            position at = {pin.x + (end.x - pin.x) * part / 8, pin.y + (end.y - pin.y) * part / 8};
            assert_false(is_on_table(svg, at));
            for (const label *other = labels; other < labels + count; other++)
                assert_false(covers(other, at));
        }
        for (const label *other = labels; other < each; other++) {
            assert_false(leaders_cross(each, other));
            position centre = {(each->low.x + each->high.x) / 2, (each->low.y + each->high.y) / 2};
            assert_false(covers(other, (position){each->low.x + 2, centre.y}) ||
                         covers(other, (position){each->high.x - 2, centre.y}) ||
                         covers(other, (position){centre.x, each->low.y + 2}) ||
                         covers(other, (position){centre.x, each->high.y - 2}));
        }
    }
    const char *square = strstr(svg, "<rect class=\"start\""), *first = strstr(svg, "<circle");
    assert_non_null(square);
    assert_int_equal(attribute(square, " x=\"") + attribute(square, "width=\"") / 2,
                     attribute(first, "cx=\""));
    assert_int_equal(attribute(square, " y=\"") + attribute(square, "height=\"") / 2,
                     attribute(first, "cy=\""));
}

TEST(diagrams_show_every_state_and_step)
{
    for (int round = 0; round < 200 * effort(); round++) {
        decant_puzzle puzzle = random_puzzle(2 + round % 2, round % 10 > 3   ? 12
                                                            : round % 10 > 1 ? 50
                                                                             : 250);
        puzzle.rules = puzzle.jugs == 2 ? DECANT_OPEN : 0;
        oracle graph = oracle_explore(&puzzle);
        decant_picture picture = {DECANT_DIAGRAM, .width = (unsigned)random_edgy(1000)};
        char *svg = drawn(&puzzle, picture);
        /* A narrow picture keeps to its width, even with less than a pixel for each unit. */
        bool narrow = picture.width && picture.width < 600;
        check_dots(svg, &graph, !narrow || round % 10 > 1);
        check_labels(svg, false);
        if (narrow)
            assert_in_range(attribute(svg, "width=\""), 1,
                            picture.width < 240 ? 240 : picture.width);
        free(svg);

        decant_step steps[30];
        uint64_t level[DECANT_MAX_JUGS];
        memcpy(level, puzzle.start, sizeof level);
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            decant_step *step = &steps[picture.moves];
            step->from = (int)random_below(3) - (puzzle.jugs == 2);
            step->to = (int)random_below(3) - (puzzle.jugs == 2);
            picture.moves += oracle_move(&puzzle, level, step->from, step->to) > 0;
        }
        picture.steps = steps;
        svg = drawn(&puzzle, picture);
        check_labels(svg, true);
        free(svg);
        picture.parts |= DECANT_LEVELS | DECANT_CAPTIONS;
        svg = drawn(&puzzle, picture);
        assert_int_equal(occurrences(svg, "class=\"step\""), picture.moves);
        size_t numbered = occurrences(svg, "<g data-move=") - occurrences(svg, "<g data-move=\"0");
        assert_int_equal(occurrences(svg, "are left out"), numbered < picture.moves);
        assert_int_equal(occurrences(svg, "class=\"glass\""), (picture.moves + 1) * puzzle.jugs);
        free(svg);
        oracle_free(&graph);
    }
}

TEST(a_diagram_shows_real_amounts_or_its_unit)
{
    decant_picture picture = {DECANT_DIAGRAM};
    char *svg = drawn(&(decant_puzzle){3, 0, {8000, 9000, 10000}, {0, 0, 10000}}, picture);
    assert_contains(svg, ">2000<");
    assert_int_equal(occurrences(svg, ">2<") + occurrences(svg, "data-unit"), 0);
    free(svg);
    svg = drawn(&(decant_puzzle){2, DECANT_OPEN, {300000, 500000}}, picture);
    assert_contains(svg, ">A, B &#215; 100000<");
    free(svg);
}

static const char *title_of(const char *options)
{
    return shell("decant draw %s | grep 'left bold' | sed 's/<[^>]*>//g' | xargs", options).out;
}

TEST(a_picture_states_its_goal)
{
    static const char *const cases[][2] = {
        {"3 5 1000 --open --total 1004",
         "Goal: 1004 in all the jugs together. 8 moves. The jugs are not to scale.\n"},
        {"3 5 --open --target 4", "Goal: 4 in any jug. 6 moves.\n"},
        {"3 5 7 --open --target 4 --jug B,C", "Goal: 4 in B or C. 2 moves.\n"},
        {"8 5 3 --goal 4,_,0", "Goal: 4, _, 0. 7 moves.\n"},
        {"8 5 3 --goal 0,4,4 --any-order", "Goal: 0, 4, 4 in any order. 7 moves.\n"},
        {"3 5 --open --target 4 --jug B --lang ko", "목표: B에 4. 이동 6번.\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(title_of(cases[i][0]), cases[i][1]);
    /* (0, 4) and (3, 4) */
    assert_int_equal(occurrences(shell("decant draw 3 5 --open --target 4").out, "class=\"goal\""),
                     2);
}

TEST(a_refused_picture_writes_nothing_and_a_writer_can_cancel)
{
    int calls = 0;
    decant_puzzle puzzle = {3, 0, {8, 5, 3}, {8}};
    decant_picture picture = {DECANT_DIAGRAM, .write = refuse, .context = &calls};
    assert_int_equal(decant_draw(&(decant_puzzle){2, 0, {3, 5}}, &picture), DECANT_INVALID);
    assert_int_equal(decant_draw(&(decant_puzzle){2, DECANT_OPEN, {3, 251}}, &picture),
                     DECANT_TOO_LARGE);
    decant_picture idle = picture;
    idle.steps = &(decant_step){.from = 1, .to = 2};
    idle.moves = 1;
    assert_int_equal(decant_draw(&puzzle, &idle), DECANT_INVALID);
    decant_picture aimless = picture;
    aimless.goal = &(decant_goal){.kind = DECANT_IN_JUG, .jug = 3};
    assert_int_equal(decant_draw(&puzzle, &aimless), DECANT_INVALID);
    assert_int_equal(calls, 0);
    assert_int_equal(decant_draw(&puzzle, &picture), DECANT_CANCELLED);
    assert_int_equal(calls, 3);
}

TEST(pictures_render)
{
    const char *const puzzles[] = {"8 9 10",
                                   "199 200 200",
                                   "0 0 0",
                                   "8 5 3 --goal 4,4,0",
                                   "3 5 1e5",
                                   "3e17 5e17 --open --target 4e17",
                                   "$(seq 16) --target 7"};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        assert_int_equal(
            shell("decant draw %s -o p.svg && rsvg-convert p.svg > p.png", puzzles[i]).status, 0);
    assert_contains(shell("decant draw 8 5 3").out,
                    "<title>The reachable states for jugs of 8, 5, 3<");
    expect_error("decant draw 8 5 3 -o q.PNG", 2, "rsvg-convert -f png");
    expect_error("echo 'int main;' > main.cpp; decant draw 8 9 10 -o main.cpp", 2, "is not SVG");
    expect_error("ln -s main.cpp to.svg; decant draw 8 9 10 -o to.svg", 2, "is not SVG");
    expect_error("echo '<svg>' > icon.php; decant draw 8 9 10 -o icon.php", 2, "is not SVG");
    expect_output("cat main.cpp icon.php", 0, "int main;\n<svg>\n");
    expect_error("decant draw 8 5 3 -o q.pdf", 2, "rsvg-convert -f pdf");
    expect_output("ls | grep ^q", 1, "");
    assert_contains(shell("decant draw 8 9 10").out, "A is empty: 1 2 8 9 10<");
    expect_output("decant draw 199 200 200 | grep -o 'bold\"[^>]*>[0-9]*<' | grep -o '>[0-9]*' | "
                  "sort | xargs",
                  0, ">0 >1 >199 >200\n");
    /* Jug A of 8 is 84 high, so 3 of water are 31. */
    assert_contains(shell("decant draw 8 5 3 --target 3 | grep '\"water\"' | sed -n 4p").out,
                    "height=\"31\"");
}

TEST(refusals)
{
    expect_error("decant draw 251 252 503", 3, "up to 250 units");
    expect_error("decant draw 1 1e9 --open --target 251", 3, "502 moves");
    expect_error("decant draw 3 4 5 6", 2, "give --target or --goal");
    expect_error("decant draw 6 9 --open --target 4", 1, "multiple of 3");
    expect_error("decant draw 1 1e9 --open --target 2 -o p.svg", 0, "only the jugs");
    expect_error("decant states 101 203 307 --open --dot", 3, "up to 100000 states");
    expect_error("decant states 8 5 3 --dot --count", 2, "cannot go together");
}

TEST(a_file_is_written_whole_or_not_at_all)
{
    expect_error("mkdir out; echo old > out/p.svg; ulimit -f 1; decant draw 8 9 10 -o out/p.svg", 3,
                 "cannot write");
    expect_output("ls out; cat out/p.svg", 0, "p.svg\nold\n");
    expect_error("decant draw 8 9 10 -o absent/p.svg", 3, "No such file");
    expect_output("chmod 640 out/p.svg; ln -s out/p.svg link; decant draw 8 9 10 -o link;"
                  "decant draw 8 9 10 | cmp - out/p.svg; stat -c %a out/p.svg",
                  0, "640\n");
    expect_output("mkfifo pipe; decant draw 8 9 10 -o pipe & tail -1 pipe", 0, "</svg>\n");
}

TEST(the_graph_has_an_edge_for_each_move_and_a_row_for_each_distance)
{
    decant_puzzle puzzle = {2, DECANT_OPEN, .capacity = {3, 5}};
    oracle graph = oracle_explore(&puzzle);
    shell_result plain = shell("decant states 3 5 --open --dot | dot -Tplain");
    size_t moves = 0;
    double above = 1e9;
    for (size_t i = 0; i < graph.count; i++) {
        const oracle_state *at = &graph.states[i];
        for (int move = 0; move < 9; move++)
            moves += oracle_move(&puzzle, (uint64_t[]){at->level[0], at->level[1]}, move / 3 - 1,
                                 move % 3 - 1) > 0;
        char name[32], *after_x;
        snprintf(name, sizeof name, "node \"%" PRIu64 ",%" PRIu64 "\"", at->level[0], at->level[1]);
        assert_contains(plain.out, name);
        (void)strtod(strstr(plain.out, name) + strlen(name), &after_x);
        double y = strtod(after_x, NULL);
        assert_true(i && at->distance == at[-1].distance ? y == above : y < above);
        above = y;
    }
    assert_int_equal(occurrences(plain.out, "\nedge "), moves);
    assert_contains(plain.out, "tap→B 5");
    oracle_free(&graph);
}

TEST(streams_links_and_long_names)
{
    expect_output(
        "echo first > log; ln -s /dev/stdout stream;"
        "for path in /dev/stdout /dev/fd/1 stream; do decant draw 1 1 1 -o $path >> log; done;"
        "decant draw 1 1 1 -o /dev/fd/7 7>> log; grep -c -e first -e '</svg>' log",
        0, "5\n");
    expect_output("{ echo first; decant draw 1 1 1 -o /dev/stdout; echo last; } > log;"
                  "sed -n '1p;$p' log",
                  0, "first\nlast\n");
    expect_output("mkdir deep; ln -s new.svg deep/dangling; decant draw 1 1 1 -o deep/dangling;"
                  "test -L deep/dangling && tail -1 deep/new.svg",
                  0, "</svg>\n");
    expect_error("ln -s loop loop; decant draw 1 1 1 -o loop", 3, "symbolic links");
    expect_output("name=$(printf %0250d 0).svg; decant draw 1 1 1 -o $name; tail -1 $name", 0,
                  "</svg>\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagrams_show_every_state_and_step),
        cmocka_unit_test(a_diagram_shows_real_amounts_or_its_unit),
        cmocka_unit_test(a_picture_states_its_goal),
        cmocka_unit_test(a_refused_picture_writes_nothing_and_a_writer_can_cancel),
        cmocka_unit_test(pictures_render),
        cmocka_unit_test(refusals),
        cmocka_unit_test(a_file_is_written_whole_or_not_at_all),
        cmocka_unit_test(the_graph_has_an_edge_for_each_move_and_a_row_for_each_distance),
        cmocka_unit_test(streams_links_and_long_names),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
