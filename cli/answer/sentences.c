/* The second pass: sorts sentences into steps, claims of no solution, talk and the unreadable. */
#include "answer/grammar.h"

#define GENERAL (K(RULES) | K(PUZZLE) | K(ARITHMETIC))

/* Talk whose weight depends on what else the text has. */
typedef struct {
    span between; /* it came after a step */
    span barrier; /* no step may follow it */
    span plan;    /* only a numbered list may follow it */
    span denial;  /* no claim may stand with it */
} context;

static void keep_first(span *kept, span words)
{
    if (!kept->start) *kept = words;
}

/* claim = [reason (SO | ",")] {noun} IMPOSSIBLE {noun} [(BECAUSE | ":" | ",") reason]
 * A reason is any words but moves and doubts. The numbers among the nouns are remarks. */
static bool parse_claim(parser *in)
{
    const kind_set nouns = NUMBERS | K(PUZZLE) | K(SIZED) | K(IT) | K(HOLDS) | K(TO) | K(IN) |
                           K(WITH) | K(AND) | K(HEADING) | K(BULLET) | K(CLOSE);
    kind_set has = in->text.has;
    if (has & (K(DOUBT) | K(ACTION) | K(COUNT) | K(PAST) | (in->text.moves ? K(LETTER) : 0)))
        return false;
    const token *first = in->text.first, *end;
    while (first->kind != T_IMPOSSIBLE) first++;
    for (end = first + 1; is(end, nouns);) end++;
    kind_set reason = has & K(ARITHMETIC) && first->is_korean ? GENERAL | K(UNKNOWN) | K(FROM) : 0;
    while (is(first - 1, nouns | reason | K(COLON) | K(OPEN))) first--;
    kind_set comma = has & (K(ARITHMETIC) | K(BECAUSE) | K(SO) | NUMBERS) ? K(COMMA) | K(OPEN) : 0;
    if (!is(first - 1, K(END) | K(SO) | comma)) return false;
    if (!is(end, K(END) | K(BECAUSE) | (end[1].kind == T_NOT ? 0 : comma | K(COLON)))) return false;
    for (; first < end; first++)
        if (is(first, NUMBERS))
            add_step(in, (answer_step){STEP_REMARK, first->words, first->value, .move.to = NO_JUG});
    return true;
}

/* Whether the sentence gives a letter to another jug, as in "let A be the 5-litre jug". */
static bool renames_a_jug(const parser *in)
{
    for (const token *at = in->text.first; at < in->text.end; at++) {
        if (!is(at, NAMES)) continue;
        const token *other = at + 1;
        while (is(other, K(HOLDS) | K(FLOW) | K(COLON) | K(OPEN) | K(PUZZLE) | K(BECAUSE))) other++;
        if (!is(other, at->kind == T_LETTER ? (NAMES | NUMBERS) & ~K(LETTER) : K(LETTER))) continue;
        if (jug_named(in, other) >= 0 && jug_named(in, other) != jug_named(in, at)) return true;
    }
    return false;
}

/* An unknown word beside a jug may be a verb, as in "flil A", unless an amount is stated. */
static bool may_have_move(const parser *in, bool begun)
{
    kind_set has = in->text.has;
    if (in->text.moves || has & (K(EFFECT) | K(ACTION) | (begun ? K(AGAIN) : 0))) return true;
    if (has & GENERAL) return false;
    if (begun && !in->read.moves && in->text.states) return true;
    if (has & K(LEVEL) || (has & (K(HOLDS) | K(FLOW)) && has & NUMBERS)) return false;
    if (begun) return has & (NAMES | K(LABEL)) && !(has & K(HEADING));
    return has & NAMES && has & K(UNKNOWN) && in->text.end - in->text.first < 5;
}

/* Returns false if the sentence is no talk. Before the first move, a restated puzzle is talk. */
static bool skip_talk(parser *in, context *talk, span words, bool starts_as_step)
{
    kind_set has = in->text.has;
    bool begun = in->read.moves || in->read.states, has_move = may_have_move(in, begun);
    bool is_rule = has & (K(RULES) | K(ARITHMETIC));
    if (has_move && (in->read.moves || (!is_rule && (begun || starts_as_step)))) return false;
    if (!in->read.moves && renames_a_jug(in)) return decline(in, RENAMED_JUG, words);

    bool is_item = is(in->text.first, K(LABEL) | K(BULLET)), denies = has & (K(NOT) | K(DOUBT));
    bool introduces = in->text.end[-1].kind == T_COLON;
    bool is_reason = has & K(ARITHMETIC) || (has & NUMBERS && !(has & K(POSSIBLE)));
    bool goes_on = has & (K(LABEL) | (begun ? K(THEN) : 0)) && !(has & K(HOLDS));
    bool is_order = in->text.first->kind == T_UNKNOWN && is(in->text.first + 1, NAMES);
    bool tells_of_jug = has & NAMES && has & K(UNKNOWN) && !(has & (NUMBERS | GENERAL));
    if (has & K(DOUBT) || (has_move && !is_rule) || (has & (K(NOT) | K(POSSIBLE)) && !is_reason))
        keep_first(&talk->denial, words);
    bool lists_rules = introduces && has & K(STEPS) && has & (K(RULES) | K(POSSIBLE));
    if (lists_rules || (has_move && (has & NAMES || !is_rule))) keep_first(&talk->plan, words);
    if (begun ? is_item || denies : introduces && denies) keep_first(&talk->barrier, words);
    if (begun) keep_first(&talk->between, words);
    if (is_order || tells_of_jug || goes_on) keep_first(&in->read.skipped, words);
    in->restarts |= has_list(&in->read) && (introduces || has & K(RESTART));
    in->subject = NO_JUG;
    return true;
}

/* Takes the steps of a sentence, unless the talk before them forbids it. */
static bool take_steps(parser *in, parser *parsed, const context *talk, span words)
{
    const lexer *text = &in->text;
    bool is_path = in->read.moves && !text->moves && text->states > 2;
    if (parsed->restarts || is_path) {
        in->read.second_list = (span){words.start, text->rest.end};
        return false;
    }
    if (talk->barrier.start) return decline(in, NOT_A_MOVE, talk->barrier);
    bool opens = !has_list(&in->read) && has_list(&parsed->read), numbered = parsed->label == 1;
    if (opens && !numbered && talk->plan.start) return decline(in, NOT_A_MOVE, talk->plan);
    if (opens && numbered) parsed->read.skipped.start = NULL;
    *in = *parsed;
    keep_first(&in->read.skipped, talk->between);
    return true;
}

/* Returns false where the reading stops. */
static bool sort_sentence(parser *in, context *talk)
{
    kind_set has = in->text.has;
    span words = words_of(in->text.first, in->text.end);
    in->sentence_start = in->steps, in->next = in->text.first;
    if (has & K(COUNT)) keep_first(&talk->denial, words);
    if (has & K(IMPOSSIBLE)) {
        keep_first(&in->read.impossible, words);
        return parse_claim(in) || decline(in, NO_PLAIN_CLAIM, words);
    }
    parser parsed = *in;
    bool is_read = parse_steps(&parsed) && (parsed.steps > in->steps || !(has & K(AGAIN)));
    in->read.levels = parsed.read.levels; /* which may have moved */
    size_t before = in->read.moves + in->read.states;
    if (is_read && parsed.read.moves + parsed.read.states > before)
        return take_steps(in, &parsed, talk, words);
    /* Remarks alone count if they name a jug. Before any step they tell of its capacity. */
    if (is_read && (parsed.steps == in->steps || (has & NAMES && (before || has & K(LEVEL))))) {
        *in = parsed;
        return true;
    }
    bool is_bad_state = parsed.read.why == OUT_OF_ORDER && !(has & (K(UNKNOWN) | GENERAL));
    bool starts_as_step = parsed.read.moves || is(in->text.first, VERBS | K(LABEL));
    if (!is_bad_state && skip_talk(in, talk, words, starts_as_step)) return true;
    keep_first(&parsed.read.unreadable, words);
    if (!in->read.unreadable.start) *in = parsed;
    return false;
}

reading read_steps(span text, const uint64_t *capacity, int jugs)
{
    /* CSES 3213 puts its counts of moves and water before the moves. */
    size_t counts = strspn(text.start, "0123456789 \r\n");
    if (strncmp(text.start + counts, "FILL ", 5) == 0) text.start += counts;

    parser in = {capacity, {text, .jugs = jugs}, .subject = NO_JUG};
    in.last_move.move = (decant_move){NO_JUG, NO_JUG};
    context talk = {0};
    while (next_sentence(&in.text) && sort_sentence(&in, &talk))
        if (in.text.ends_line && in.link == RUNS_ON) in.link = ON_NEW_LINE;
    if (in.read.impossible.start && talk.denial.start) decline(&in, NO_PLAIN_CLAIM, talk.denial);
    if (!in.steps && !in.read.impossible.start && talk.plan.start)
        decline(&in, NOT_A_MOVE, talk.plan);
    add_step(&in, (answer_step){.kind = STEP_NONE});
    return in.read;
}
