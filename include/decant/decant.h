/* Decant: exact answers to water-pouring puzzles.
 *
 * The library has no global state, never prints and never exits. A call that can fail returns a
 * status. A call that makes an object stores it through its last argument, or stores NULL if it
 * fails; the matching _free function takes either. Pointers may be NULL only where a comment says
 * so. Start every struct from zeros, so that fields added later keep their defaults. */
#ifndef DECANT_DECANT_H
#define DECANT_DECANT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define DECANT_VERSION "1.3.0"
#define DECANT_MAX_JUGS 16
#define DECANT_MAX_AMOUNT UINT64_C(1000000000000000000)

/* The DECANT_VERSION of the library that is linked. */
const char *decant_version(void);

/* Later releases may add failures. None of them means "no solution": see decant_verdict. */
typedef enum decant_status {
    DECANT_OK,
    DECANT_DONE,         /* an iterator has nothing more to give */
    DECANT_INVALID,      /* an argument breaks a rule in this header */
    DECANT_NO_MEMORY,    /* the system refused memory */
    DECANT_MEMORY_LIMIT, /* a search needs more than decant_limits.max_memory */
    DECANT_CANCELLED,    /* a callback returned false */
    DECANT_TOO_LARGE,    /* a picture would not be legible, or a result cannot be held */
    DECANT_GAVE_UP       /* at decant_limits.max_states or .max_moves, or in decant_generate */
} decant_status;

/* A few words of English for any status. */
const char *decant_status_text(decant_status status);

/* ---- The classic question ------------------------------------------------------------------ */

/* An ascending set of amounts. It never changes, so threads may share one. */
typedef struct decant_amounts decant_amounts;

/* The amounts that C can hold while A is empty, when C starts full and A and B empty.
 * Capacities run from 0 to DECANT_MAX_AMOUNT. O(log) time and O(1) memory.
 * Example: 8, 9, 10 gives {1, 2, 8, 9, 10}. */
decant_status decant_classic(uint64_t a, uint64_t b, uint64_t c, decant_amounts **amounts);

/* The same with no object, for many small questions: copies up to `room` of the least amounts to
 * `out`, and returns how many there are in all, or 0 if a capacity is too large. */
uint64_t decant_classic_list(uint64_t a, uint64_t b, uint64_t c, uint64_t *out, size_t room);

/* How many amounts lie in low..high, both included; 0..UINT64_MAX counts all. O(log). */
uint64_t decant_amounts_count(const decant_amounts *amounts, uint64_t low, uint64_t high);

/* O(log). */
bool decant_amounts_has(const decant_amounts *amounts, uint64_t amount);

/* Skips the `skip` least amounts, copies up to `room` of the next to `out`, and returns how many it
 * copied. O(log) a call and O(1) an amount. To start at amount n > 0, skip the count of 0..n-1.
 */
size_t decant_amounts_read(const decant_amounts *amounts, uint64_t skip, uint64_t *out,
                           size_t room);

void decant_amounts_free(decant_amounts *amounts);

/* ---- Puzzles, moves and goals -------------------------------------------------------------- */

/* Rules, to be joined with |. */
#define DECANT_TAP 1U   /* any jug may be filled */
#define DECANT_DRAIN 2U /* any jug may be emptied */
#define DECANT_OPEN (DECANT_TAP | DECANT_DRAIN)

typedef struct decant_goal decant_goal;

/* Jugs are numbered from 0. A state is an array with one level for each jug. */
typedef struct decant_puzzle {
    int jugs; /* 1 to DECANT_MAX_JUGS */
    unsigned rules;
    uint64_t capacity[DECANT_MAX_JUGS]; /* 0 to DECANT_MAX_AMOUNT */
    uint64_t start[DECANT_MAX_JUGS];    /* 0 to the jug's capacity */
    uint64_t reserved[2];               /* must be zero */
    /* No move may end in a state that meets one of these. The start may. NULL if there are none. */
    const decant_goal *avoid;
    uint64_t avoid_count;
} decant_puzzle;

/* Sets the start that puzzle books use: with a tap, all jugs empty; without, the largest jug full
 * (the last of equals). */
decant_status decant_usual_start(decant_puzzle *puzzle);

/* In place of a jug: the tap as a source, the drain as a destination. */
#define DECANT_OUTSIDE (-1)

/* Pours until `from` is empty or `to` is full, updates `state`, and returns the amount shifted.
 * Returns 0 and changes nothing if that is no move: the rules forbid it, there is no such jug, or
 * no water would shift. */
uint64_t decant_pour(const decant_puzzle *puzzle, uint64_t *state, int from, int to);

typedef struct decant_step {
    int from, to; /* jugs, or DECANT_OUTSIDE */
    uint64_t amount;
    uint64_t state[DECANT_MAX_JUGS]; /* after the move */
} decant_step;

/* Lists the legal moves from `state`, one a call, and returns false after the last. `move` holds
 * the position in the list, and must not hold `state` itself:
 *
 *     for (decant_step move = {0}; decant_next_move(puzzle, state, &move);) ...
 */
bool decant_next_move(const decant_puzzle *puzzle, const uint64_t *state, decant_step *move);

/* In place of the `jug` of a goal or of decant_find_amounts: any of several. Bit 0 is jug 0, so
 * DECANT_SOME_JUGS(6) is the second jug or the third. It must name at least one jug, and only jugs
 * that the puzzle has. */
#define DECANT_SOME_JUGS(bits) ((int)(bits) | 1 << DECANT_MAX_JUGS)

/* In a pattern: any amount. */
#define DECANT_ANY UINT64_MAX

typedef enum decant_goal_kind {
    DECANT_IN_ANY_JUG, /* some jug holds `amount` */
    DECANT_IN_JUG,     /* jug number `jug`, or one of DECANT_SOME_JUGS, holds `amount` */
    DECANT_PATTERN,    /* every jug holds what `pattern` says */
    DECANT_ANY_ORDER,  /* the jugs hold the amounts of `pattern`, in whichever order */
    DECANT_IN_TOTAL    /* the jugs together hold `amount` */
} decant_goal_kind;

/* `kind` decides which fields are read, and the others are ignored. So {.amount = 4} asks for 4 in
 * any jug, and so does {.jug = 1, .amount = 4}; for 4 in jug 1, add .kind = DECANT_IN_JUG.
 * Amounts run from 0 to DECANT_MAX_AMOUNT. */
struct decant_goal {
    decant_goal_kind kind;
    int jug;
    uint64_t amount;
    uint64_t pattern[DECANT_MAX_JUGS];
    uint64_t reserved[4]; /* must be zero */
};

/* Whether `state` meets the goal. An invalid puzzle or goal is never met. */
bool decant_meets(const decant_puzzle *puzzle, const decant_goal *goal, const uint64_t *state);

/* ---- Limits on a search -------------------------------------------------------------------- */

typedef struct decant_progress {
    uint64_t states; /* found so far */
    uint64_t moves;  /* how deep the search is, from both ends together */
    uint64_t memory; /* the most bytes in use so far */
} decant_progress;

/* Wherever limits are taken, NULL means the defaults. Results never depend on `threads`. */
typedef struct decant_limits {
    uint64_t max_memory; /* bytes; the default is 1 GiB */
    unsigned threads;    /* the default is one for each processor; at most 64 are used */
    /* Called on the caller's thread many times a second, and once more when memory runs out, to
     * tell how far the search got. Return false to cancel. May be NULL. */
    bool (*on_progress)(void *context, const decant_progress *progress);
    void *context;
    uint64_t reserved[2]; /* must be zero */
    /* A search gives up rather than go a move deeper than `max_moves`, or go deeper once it has
     * more than `max_states`. 0 is no limit. A formula heeds neither. */
    uint64_t max_moves, max_states;
} decant_limits;

/* ---- Solving ------------------------------------------------------------------------------- */

typedef enum decant_aim {
    DECANT_FEWEST_MOVES,
    DECANT_LEAST_WATER,  /* ties go to fewer moves */
    DECANT_ALL_SHORTEST, /* every solution with the fewest moves */
    DECANT_MOVE_COUNT    /* the fewest moves without steps or water, in far less memory */
} decant_aim;

/* Anything but DECANT_SOLVED is a proof that no solution exists: it rules out every state that
 * meets the goal and fits in the jugs. Later releases may add proofs. */
typedef enum decant_verdict {
    DECANT_SOLVED,
    DECANT_JUG_TOO_SMALL,    /* the jug that should hold the amount has capacity `figure` */
    DECANT_TOO_LITTLE_WATER, /* there is no tap, and only `figure` of water */
    DECANT_NOT_A_MULTIPLE,   /* every amount is a multiple of `figure` */
    DECANT_TOO_MUCH_WATER,   /* there is no drain, and the goal has no room for `figure` of water */
    DECANT_NONE_EMPTY_OR_FULL, /* after any move some jug is empty or full; in a state that meets
                                * the goal, with water that the rules allow, none is */
    DECANT_OFF_THE_PATH,       /* a formula shows that no sequence of pours meets the goal */
    DECANT_ALL_TRIED,          /* none of the `figure` reachable states meets the goal */
    DECANT_ALL_TRIED_BACKWARD, /* a search back from the goal ends after `figure` states, of which
                                * none can be reached */
    DECANT_JUGS_TOO_SMALL      /* all the jugs together hold only `figure` */
} decant_verdict;

/* high * 2^64 + low. No solution is long enough to overflow it. */
typedef struct decant_total {
    uint64_t high, low;
} decant_total;

#define DECANT_TOTAL_SIZE 40

/* Writes a total in decimal, and returns `text`. */
char *decant_total_text(decant_total total, char text[DECANT_TOTAL_SIZE]);

#define DECANT_NONE UINT64_MAX

/* Only the library makes one, so later releases may add fields at the end. */
typedef struct decant_outcome {
    decant_verdict verdict;
    uint64_t moves;     /* if solved */
    decant_total water; /* if solved: the sum of what all moves shift */
    uint64_t figure;    /* if not: see decant_verdict */
    /* If not, and the goal is an amount: the nearest amounts that can be measured. DECANT_NONE
     * where there is none, or where the verdict was quick and finding one would not be. */
    uint64_t below, above;
    /* After DECANT_ALL_SHORTEST: how many solutions there are; DECANT_NONE if 2^64 - 1 or more. */
    uint64_t solutions;
    /* With DECANT_JUG_TOO_SMALL and a pattern, else 0: the amount that does not fit. */
    uint64_t misfit;
    /* With a misfit and DECANT_ANY_ORDER, else 0: how many jugs must hold at least that amount, and
     * how many can. */
    uint64_t jugs_needed, jugs_with_room;
} decant_outcome;

typedef struct decant_solution decant_solution;

/* Finds a best way to the goal, or proves that there is none; both are DECANT_OK.
 * All aims but DECANT_ALL_SHORTEST take O(log) time and O(1) memory for three closed jugs with one
 * full and two empty, and for two empty jugs with tap and drain. So do the fewest moves to an
 * amount in up to three jugs with tap and drain, from any start; and nearly always in up to six.
 * The rest is a search, and so is any puzzle with states to avoid.
 *
 * DECANT_ALL_SHORTEST gives DECANT_TOO_LARGE for solutions of 2^32 - 1 moves or more. */
decant_status decant_solve(const decant_puzzle *puzzle, const decant_goal *goal, decant_aim aim,
                           const decant_limits *limits, decant_solution **solution);

/* The result lives as long as the solution. */
const decant_outcome *decant_solution_outcome(const decant_solution *solution);

/* Gives the next move, or returns false after the last. */
bool decant_solution_step(decant_solution *solution, decant_step *step);

/* After DECANT_ALL_SHORTEST: turns to the start of the next solution and updates the outcome's
 * water, or returns false if there is no other. */
bool decant_solution_next(decant_solution *solution);

void decant_solution_free(decant_solution *solution);

/* ---- Exploring ----------------------------------------------------------------------------- */

/* In place of a jug: all of them. */
#define DECANT_EVERY_JUG (-2)

/* The amounts that `jug` holds in the reachable states that meet `when` (NULL: in all of them).
 * With no states to avoid, a formula answers in two cases, and all else is a search:
 *   - the classic question, with its three jugs in any order and `when` a DECANT_PATTERN;
 *   - a tap and a drain, if each starting level is a multiple of the capacities' gcd, and `when` is
 *     NULL or a DECANT_PATTERN. */
decant_status decant_find_amounts(const decant_puzzle *puzzle, int jug, const decant_goal *when,
                                  const decant_limits *limits, decant_amounts **amounts);

/* The same amounts, each with the fewest moves to it, from one search. */
decant_status decant_find_distances(const decant_puzzle *puzzle, int jug, const decant_goal *when,
                                    const decant_limits *limits, decant_amounts **amounts);

/* DECANT_NONE unless the set has the amount, and came from decant_find_distances. O(log). */
uint64_t decant_amounts_distance(const decant_amounts *amounts, uint64_t amount);

/* How many states can be reached, the start included; DECANT_TOO_LARGE if 2^64 - 1 or more. */
decant_status decant_count_states(const decant_puzzle *puzzle, const decant_limits *limits,
                                  uint64_t *count);

/* Walks the reachable states, nearest first, searching only as far as it is asked. */
typedef struct decant_states decant_states;

decant_status decant_find_states(const decant_puzzle *puzzle, const decant_limits *limits,
                                 decant_states **states);

/* Gives a state and its fewest moves from the start, or DECANT_DONE after the last. Once it has
 * returned anything but DECANT_OK, it keeps returning that. */
decant_status decant_states_next(decant_states *states, uint64_t *state, uint64_t *distance);

void decant_states_free(decant_states *states);

/* ---- Marking an attempt -------------------------------------------------------------------- */

typedef struct decant_move {
    int from, to; /* jugs, or DECANT_OUTSIDE */
} decant_move;

/* Moves are numbered from 1, and 0 is none. */
typedef struct decant_review {
    uint64_t moves; /* how many were played; if not all, the next one is illegal */
    uint64_t state[DECANT_MAX_JUGS];
    decant_total water;
    bool solved;         /* all were legal, and the state meets the goal */
    uint64_t first_idle; /* the first that shifts no water; that is legal, and counts as a move */

    uint64_t fewest; /* DECANT_NONE if there is no solution */
    /* The first move that no shortest solution makes after the same earlier moves. It is also 0 if
     * there is no solution, or if a brief search cannot tell. */
    uint64_t first_wasted;
    decant_move better; /* in its place; the two ends are the same if the goal was already met */
    uint64_t reserved[4];
} decant_review;

/* Plays the moves, and compares them with the shortest solutions. If the search for those fails,
 * the fields above `fewest` are still set, unless the status is DECANT_INVALID. */
decant_status decant_verify(const decant_puzzle *puzzle, const decant_goal *goal,
                            const decant_move *moves, size_t count, const decant_limits *limits,
                            decant_review *review);

/* ---- Making puzzles ------------------------------------------------------------------------ */

typedef struct decant_generator {
    /* With `max_capacity`, only the number of jugs and the rules count: capacities are drawn from 1
     * to that, and get the usual start. There may be no states to avoid. With 0, all puzzles are
     * this one with different goals. */
    decant_puzzle puzzle;
    uint64_t max_capacity;
    /* Of a shortest solution. For no upper end, set `most_moves` to DECANT_ANY: 0 means no moves,
     * and is DECANT_INVALID if `least_moves` is more. */
    uint64_t least_moves, most_moves;
    bool unique;    /* there is only one shortest solution */
    bool hardest;   /* no other target takes those jugs more moves */
    uint32_t count; /* 0 is DECANT_INVALID */
    uint64_t seed;  /* the same one gives the same puzzles, on any machine */
    /* Takes the next puzzle, easiest first. Return false to cancel. */
    bool (*take)(void *context, const decant_puzzle *puzzle, const decant_goal *goal);
    void *context;
    uint64_t reserved[2]; /* must be zero */
    /* If not 0: no puzzle is another scaled up, and decant_solve gives no two the same moves. */
    uint64_t varied;
    /* So many of `count` have no solution, and come at random places among the rest. Their target
     * fits in the largest jug, and the fields about moves do not apply to them. */
    uint64_t unsolvable;
} decant_generator;

/* Makes distinct puzzles whose goal is an amount in any jug, spread evenly over the range of moves
 * if enough puzzles exist. After too few, it returns DECANT_DONE if there are no more, or else
 * DECANT_GAVE_UP. Its progress has the puzzles found so far as `states`. */
decant_status decant_generate(const decant_generator *generator, const decant_limits *limits);

/* ---- Words --------------------------------------------------------------------------------- */

typedef enum decant_language { DECANT_ENGLISH, DECANT_KOREAN } decant_language;

#define DECANT_TEXT_SIZE 512

/* Both write UTF-8 and return `text`. The wording may change in later releases. */

/* Such as "fill A" or "pour A into B". It is "" unless the move names a jug from 0 to 25. */
char *decant_move_text(decant_move move, decant_language language, char text[DECANT_TEXT_SIZE]);

/* Why there is no solution, and the nearest amounts where they are known, with no capital and no
 * full stop. For DECANT_SOLVED, that there is one. */
char *decant_outcome_text(const decant_outcome *outcome, decant_language language,
                          char text[DECANT_TEXT_SIZE]);

/* ---- Drawing ------------------------------------------------------------------------------- */

/* The parts of a picture, to be joined with |. */
#define DECANT_DIAGRAM 1U  /* the billiard table of three closed jugs, or two with tap and drain */
#define DECANT_LEVELS 2U   /* the jugs after each step */
#define DECANT_CAPTIONS 4U /* a title and a key */

/* Later releases may raise these. */
#define DECANT_MAX_DRAWN_MOVES 500
#define DECANT_MAX_DRAWN_UNITS 250    /* along an axis of the diagram; a unit is the gcd */
#define DECANT_MAX_DRAWN_WATER 999999 /* units in all, in a diagram */

typedef struct decant_picture {
    unsigned parts; /* with neither DECANT_DIAGRAM nor DECANT_LEVELS, it is DECANT_INVALID */
    unsigned width; /* in pixels, to aim for; the default is 720 */
    /* Moves from the start, of which only `from` and `to` are read. With NULL, the diagram shows
     * the search, and marks each state where the first jug is empty with the last jug's amount. */
    const decant_step *steps;
    size_t moves;
    /* Takes the next piece of the picture. Return false to cancel. */
    bool (*write)(void *context, const char *text, size_t size);
    void *context;
    uint64_t reserved[2];    /* must be zero */
    const decant_goal *goal; /* or NULL. The title states it, and the diagram rings its states */
    uint64_t language;       /* a decant_language */
} decant_picture;

/* Writes a self-contained SVG. Writes nothing if it returns DECANT_INVALID (a step is no move, or
 * the puzzle has no diagram), DECANT_TOO_LARGE or DECANT_NO_MEMORY. */
decant_status decant_draw(const decant_puzzle *puzzle, const decant_picture *picture);

#ifdef __cplusplus
}
#endif
#endif
