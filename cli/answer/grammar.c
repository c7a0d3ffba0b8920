/* The grammar of a sentence of steps. */
#include "answer/reading.h"

#define POURS (K(POUR) | K(POUR_SO) | K(PUT) | K(MOVE))
#define OUT_OF (K(FROM) | K(IN))
#define INTO (K(TO) | K(IN))
#define TOWARDS (K(TO) | K(WITH) | K(UNTIL))
#define LEFT (K(HOLDS) | K(REST))
#define LINKS (K(COMMA) | K(THEN) | K(ARROW) | K(ORDINAL) | K(BULLET))
#define SEPARATORS (LINKS | K(OPEN) | K(CLOSE) | K(COLON) | K(AND) | K(SO) | K(BECAUSE))

/* In an item of a form, the bits above the kinds say what its token is for. */
enum { IS_AMOUNT = T_FILLER, IS_SOURCE, IS_TARGET, IS_OPTIONAL };
_Static_assert(IS_OPTIONAL < 64, "too many kinds");
#define MAYBE(set) ((set) | 1ULL << IS_OPTIONAL)
#define AS_AMOUNT(set) ((set) | 1ULL << IS_AMOUNT)
#define AMOUNT AS_AMOUNT(NUMBERS)
#define NAMED_SOURCE (NAMES | K(IT) | K(TAP) | K(DRAIN) | 1ULL << IS_SOURCE)
#define SOURCE (NAMED_SOURCE | NUMBERS)
#define JUG (NAMES | K(IT) | 1ULL << IS_TARGET)
#define TARGET (JUG | K(DRAIN) | NUMBERS)

static const struct form {
    step_kind kind;
    enum { EITHER, ENGLISH, KOREAN } language;
    kind_set items[9];
} forms[] = {
#define FORM(kind, language, ...) {STEP_##kind, language, {__VA_ARGS__}},
#include "answer/forms.def"
};

typedef struct {
    const struct form *form;
    const token *end, *amount, *source, *target;
    kind_set has;
} match;

bool decline(parser *in, phrase why, span words)
{
    in->read.why = why;
    in->read.unreadable = words;
    return false;
}

void add_step(parser *in, answer_step new)
{
    static answer_step *steps;
    static size_t room;
    if (!steps || in->steps == room) steps = resize(steps, room += room + 99, sizeof *steps);
    new.starts_sentence = in->steps == in->sentence_start;
    in->read.steps = steps;
    steps[in->steps++] = new;
}

/* The last step, if it is of that kind and in this sentence. */
static answer_step *open_step(const parser *in, step_kind kind)
{
    answer_step *last = in->steps > in->sentence_start ? &in->read.steps[in->steps - 1] : NULL;
    return last && last->kind == kind ? last : NULL;
}

/* jug = LETTER | SIZED | NUMBERED | POSITION | RANK | IT | TAP | DRAIN | number */
int jug_named(const parser *in, const token *name)
{
    const uint64_t *capacity = in->capacity;
    int jugs = in->text.jugs, found = NO_JUG, fitting = 0;
    if (name->kind == T_LETTER) return (int)name->value;
    if (name->kind == T_POSITION) return (int)name->value < jugs ? (int)name->value : NO_JUG;
    if (!is(name, NAMES | NUMBERS)) return name->kind == T_IT ? in->subject : DECANT_OUTSIDE;
    for (int jug = 0; jug < jugs; jug++) {
        uint64_t smaller = 0; /* a rank of 0, 1 or 2 is above none, half or all of the others */
        for (int other = 0; other < jugs; other++) smaller += capacity[other] < capacity[jug];
        bool has_rank = 2 * smaller == name->value * (uint64_t)(jugs - 1);
        if (name->kind == T_RANK ? has_rank : capacity[jug] == name->value) found = jug, fitting++;
    }
    if (fitting > 1) return NO_JUG;
    if (!is(name, K(NUMBER) | K(NUMBERED)) || name->value - 1 >= (uint64_t)jugs) return found;
    int position = (int)name->value - 1;
    const char *call = in->next->words.end; /* POJ 3414 writes positions, as in POUR(2,1) */
    if (jugs == 2 && *call == '(' && call[-1] < 'a' && is(in->next, VERBS)) return position;
    return (fitting ? found == position : name->kind == T_NUMBERED) ? position : NO_JUG;
}

/* name = jug [jug | "(" jug ")"], as in "B (5 litres)". Both must be the same jug. */
static const token *after_name(const parser *in, const token *name)
{
    bool in_brackets = name[1].kind == T_OPEN && name[3].kind == T_CLOSE;
    const token *other = name + 1 + in_brackets;
    if (!is(other, in_brackets ? NAMES | NUMBERS : NAMES) || other->kind == name->kind)
        return name + 1;
    return jug_named(in, other) == jug_named(in, name) ? other + 1 + in_brackets : name + 1;
}

/* If the form does not fit, the match ends where the parser stands. */
static match match_form(const parser *in, const struct form *form)
{
    match found = {form, .end = in->next}, none = found;
    for (const kind_set *item = form->items; *item; item++) {
        const token *at = found.end;
        if (at > in->next && form->language == ENGLISH) /* pour(B, A), or ["pour", "B", "A"] */
            at += is(at - 1, VERBS) ? is(at, K(OPEN) | K(COLON) | K(COMMA))
                                    : at->in_brackets && at->kind == T_COMMA;
        bool is_foreign = form->language == (at->is_korean ? ENGLISH : KOREAN);
        if (!is(at, *item) || (is_foreign && is(at, VERBS | OUT_OF | TOWARDS))) {
            if (*item >> IS_OPTIONAL) continue;
            return none;
        }
        if (*item >> IS_AMOUNT & 1) found.amount = at;
        if (*item >> IS_SOURCE & 1) found.source = at;
        if (*item >> IS_TARGET & 1) {
            if (found.target && jug_named(in, found.target) != jug_named(in, at)) return none;
            found.target = at;
        }
        found.has |= (kind_set)1 << at->kind;
        found.end = at == found.source || at == found.target ? after_name(in, at) : at + 1;
    }
    /* In "3 litres to B" and "pour 3 litres into B", the number need not be a jug. */
    if (!found.source || !found.target || !(found.has & NAMES)) return found;
    if (is(found.source, NUMBERS) == is(found.target, NUMBERS)) return found;
    if (in->text.jugs > 2 || !(found.has & VERBS)) return none;
    return jug_named(in, found.source) == NO_JUG ? none : found;
}

/* A move that reaches the end of its clause cannot be longer. */
static match longest_match(const parser *in)
{
    match best = {.end = in->next};
    for (const struct form *form = forms; form < forms + LENGTH(forms); form++) {
        if (!is(in->next, form->items[0]) && !(form->items[0] >> IS_OPTIONAL)) continue;
        match found = match_form(in, form);
        if (found.end <= best.end) continue;
        best = found;
        bool ends = is(best.end, K(END) | K(COMMA)) && !is(best.end + 1, OUT_OF | TOWARDS);
        if (ends && form->kind == STEP_MOVE) break;
    }
    return best;
}

/* "Pour into A" is from the jug just filled. It is from the other of two after A was emptied, or
 * with an amount. */
static int source_of(const parser *in, match said, int target)
{
    if (said.source) return jug_named(in, said.source);
    if (!(said.has & POURS)) return DECANT_OUTSIDE;
    bool was_emptied = in->last_move.move.from == target && in->last_move.move.to == DECANT_OUTSIDE;
    if (said.amount || said.has & K(REST) || (was_emptied && !(said.has & K(PUT))))
        return in->text.jugs == 2 && target >= 0 ? 1 - target : NO_JUG;
    return said.has & K(PUT) ? NO_JUG : in->subject;
}

/* Words that run on after a move may only tell of it again: "pour B into A and fill A". */
static bool add_move(parser *in, match said, answer_step new)
{
    int to = said.target ? jug_named(in, said.target) : DECANT_OUTSIDE;
    int from = source_of(in, said, to);
    bool is_misread = from == to && said.has & ~(POURS | INTO | K(ARROW) | K(LETTER));
    if (from == NO_JUG || to == NO_JUG || is_misread) return decline(in, NO_ONE_JUG, new.words);
    decant_move last = in->last_move.move;
    span before = in->last_move.words;
    bool is_same = from == last.from && to == last.to;
    bool is_effect = in->subject < 0 && (from < 0 ? to == last.to : to < 0 && from == last.from);
    bool is_reworded = is_same && new.words.end - new.words.start != before.end - before.start;
    bool in_same_item = (in->label || in->next->in_brackets) && in->link != LISTED;
    if (is_reworded && in_same_item) return true; /* an item's title, and then its text */
    if (is_reworded || (is_same && in_same_item) || ((is_same || is_effect) && in->link == RUNS_ON))
        return decline(in, COULD_MEAN_MORE, new.words);
    new.move = (decant_move){from, to};
    new.ambiguous = !said.source && (said.has & POURS || said.form->language == KOREAN);
    add_step(in, in->last_move = new);
    in->read.moves++;
    in->link = RUNS_ON;
    in->subject = from == DECANT_OUTSIDE ? to : NO_JUG;
    return true;
}

/* Returns its levels, which are all DECANT_ANY. */
static uint64_t *add_state(parser *in, span words, bool ambiguous)
{
    static uint64_t *levels;
    static size_t room;
    size_t jugs = (size_t)in->text.jugs, index = in->read.states++ * jugs;
    if (!levels || index + jugs > room) levels = resize(levels, room += room + 99, sizeof *levels);
    add_step(in, (answer_step){STEP_STATE, words, index, .ambiguous = ambiguous});
    in->read.levels = levels;
    return memset(levels + index, 0xFF, jugs * sizeof *levels);
}

/* "A=0, B=5" is one state. "Until it is full" is about an end of the last move. */
static bool add_amount(parser *in, match said, answer_step new)
{
    bool is_named = said.target && said.target->kind != T_IT, is_number = is(said.amount, NUMBERS);
    int end = new.amount ? in->last_move.move.to : in->last_move.move.from;
    int jug = is_named ? jug_named(in, said.target) : is_number ? NO_JUG : end;
    if ((is_named || !is_number) && (jug < 0 || jug >= in->text.jugs))
        return decline(in, NO_ONE_JUG, new.words);
    if (said.has & K(EFFECT) && jug != end) return false;
    bool is_size = is_named && said.amount->kind == T_QUANTITY && new.amount == in->capacity[jug];
    if (is_size && !in->steps) return false; /* "A: 3 litres" restates the puzzle */
    if (new.kind == STEP_REMARK && is_named &&jug != in->subject) in->subject = NO_JUG;
    answer_step *open = open_step(in, STEP_STATE);
    if (new.kind == STEP_REMARK || !is_named) {
        if (!is_number) new.amount *= in->capacity[jug];
        bool is_past = in->text.has & K(PAST);
        add_step(in, (answer_step){STEP_REMARK, new.words, new.amount, {jug, jug}, false, is_past});
    } else if (open && in->read.levels[open->amount + (size_t)jug] == DECANT_ANY) {
        in->read.levels[open->amount + (size_t)jug] = new.amount;
        open->words.end = new.words.end;
    } else {
        add_state(in, new.words, false)[jug] = new.amount;
    }
    return true;
}

/* How many numbers stand in a row from here, with at most a comma between two. */
static size_t row_length(const token *at)
{
    size_t length = 0;
    for (; is(at, NUMBERS); length++) at += 1 + (at[1].kind == T_COMMA);
    return length;
}

/* row = [number] {state}    state = number {[","] number}
 * The first number is the amount that the move before it shifts. */
static bool parse_row(parser *in)
{
    size_t jugs = (size_t)in->text.jugs, length = row_length(in->next);
    answer_step *move = open_step(in, STEP_MOVE);
    bool is_lone = length == 1 && jugs > 1 && !is(in->next - 1, SEPARATORS & ~K(OPEN));
    if (move && move->amount == DECANT_ANY && (length == jugs + 1 || is_lone))
        move->amount = in->next++->value, move->ambiguous = true, length--;
    if (length % jugs || (in->read.moves && *in->next->words.end == '-')) return false; /* 9-2-2 */
    for (; length; length -= jugs) {
        uint64_t levels[DECANT_MAX_JUGS];
        const token *first = in->next + (in->next->kind == T_COMMA);
        for (size_t jug = 0; jug < jugs; jug++) {
            in->next += in->next->kind == T_COMMA;
            levels[jug] = in->next++->value;
            if (levels[jug] > in->capacity[jug]) return decline(in, OUT_OF_ORDER, first->words);
        }
        memcpy(add_state(in, words_of(first, in->next), true), levels, jugs * sizeof *levels);
    }
    return true;
}

/* label = LABEL | the next number, if no move or state can use it */
static bool is_label(const parser *in, const token *at)
{
    const token *first = in->text.first + is(in->text.first, K(COMMA) | K(OPEN));
    if (at->kind == T_COUNT) return at->is_korean && at[1].kind == T_COLON; /* "2회:" */
    if (at->kind != T_NUMBER) return at->kind == T_LABEL;
    if (at->value > 1 ? at->value != in->label + 1 : at != first) return false;
    if (is(at + 1, K(LETTER)) || (is(at + 1, VERBS) && !at[1].is_korean)) return true;
    if (at != first || !is(at + 1, NUMBERS | NAMES | K(COMMA) | K(OPEN) | K(CLOSE))) return false;
    return row_length(at) == 1 || row_length(at) == (size_t)in->text.jugs + 1;
}

/* clause = form | label | row | separator */
static bool parse_clause(parser *in)
{
    const token *at = in->next;
    bool labels = is_label(in, at), is_inside = in->steps > in->sentence_start;
    match said = labels || is(at, LINKS | K(CLOSE)) ? (match){0} : longest_match(in);
    if (said.form) {
        uint64_t amount = said.amount ? said.amount->value : DECANT_ANY;
        answer_step new = {said.form->kind, words_of(at, said.end), .amount = amount};
        bool added = new.kind && (new.kind == STEP_MOVE ? add_move : add_amount)(in, said, new);
        in->next = said.end;
        return added;
    }
    if (labels) {
        bool goes_back = at->value <= in->label || (at->value == 1 && !is_inside);
        if (goes_back && is_inside) return decline(in, TWO_SOLUTIONS, at->words);
        in->restarts |= goes_back && has_list(&in->read);
        in->label = in->next++->value, in->link = LISTED;
        return true;
    }
    if (is(at, NUMBERS)) return parse_row(in);
    if (is(at, LINKS)) in->link = LISTED;
    /* "3번" is "3 moves" if there are so many, or else it may be "3 times". */
    size_t count = in->read.moves ? in->read.moves : in->read.states;
    if (is(at, K(COUNT)) && at->is_korean && (at->value < 3 || count - at->value > 1)) return false;
    /* "First" after some moves may put its own before them. */
    if (at->kind == T_ORDINAL && !at->value && in->read.moves > (is_inside ? 1 : 0)) return false;
    if (at->kind == T_COLON && !is_inside && !in->label && !in->text.states)
        in->restarts |= has_list(&in->read) && at[-1].kind != T_THEN;
    return is(in->next++, SEPARATORS | K(HEADING) | K(COUNT) | K(STEPS) | K(MOVE) | K(HOLDS));
}

/* sentence = {clause} [talk]
 * Talk may follow only where it cannot change a move: after its amounts, "so" or "because". */
bool parse_steps(parser *in)
{
    size_t moves = in->read.moves, states = in->read.states;
    in->read.why = NOT_A_MOVE; /* unless a production knows better */
    for (const token *at = in->next; at < in->text.end; at = in->next) {
        if (in->steps > (size_t)4 * MOST_MOVES) return decline(in, TOO_MANY_MOVES, at->words);
        if (parse_clause(in)) continue;
        bool has_steps = in->read.moves > moves || in->read.states > states + 2;
        bool is_closed = !open_step(in, STEP_MOVE) || is(at - 1, K(SO) | K(BECAUSE));
        if (has_steps && is_closed && is(at, K(UNKNOWN) | K(PUZZLE) | K(POSSIBLE))) {
            if (is(at - 1, NUMBERS)) in->read.skipped = at->words; /* "5 minus 3" */
            in->text.rest.start = at->words.start;                 /* as a sentence of its own */
            return true;
        }
        const token *end = at + 1;
        while (at > in->text.first && (!is(at - 1, K(COMMA) | K(LABEL)) || is(at, NUMBERS))) at--;
        while (!is(end, K(END) | K(THEN) | K(COMMA)) || is(end + 1, K(NUMBER))) end++;
        return decline(in, in->read.why, words_of(at, end));
    }
    return true;
}
