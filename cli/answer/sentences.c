/* The second pass: sorts sentences into steps, claims of no solution, talk and the unreadable. */
#include "answer/reading.h"

#define GENERAL (K(RULES) | K(PUZZLE) | K(ARITHMETIC))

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
    bool is_denied = end[1].kind == T_NOT || (end[1].kind == T_NUMBER && end[2].kind == T_END);
    kind_set link = K(BECAUSE) | K(ARITHMETIC) | (is_denied ? 0 : comma | K(COLON));
    if (!is(first - 1, K(END) | K(SO) | comma) || !is(end, K(END) | link)) return false;
    for (; first < end; first++)
        if (is(first, NUMBERS | K(SIZED)))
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

/* An unknown word may be a verb: before a jug, as in "flil A", after "then", or beside a jug of
 * which no amount is stated. */
static bool may_have_move(const parser *in, bool begun)
{
    const token *first = in->text.first;
    kind_set has = in->text.has;
    bool is_order = first->kind == T_UNKNOWN && is(first + 1, NAMES) &&
                    !is(first + 2, K(HOLDS) | K(LEVEL) | K(COLON) | K(OPEN) | NUMBERS);
    bool goes_on = is(first, K(THEN) | K(ORDINAL)) && !(has & (K(HOLDS) | NUMBERS));
    bool goes_outside = (has & K(TAP) && has & NAMES) || (has & K(DRAIN) && has & K(REST));
    if (in->text.moves || has & (K(EFFECT) | K(ACTION))) return true;
    if (begun && (is_order || goes_on || goes_outside || has & K(AGAIN))) return true;
    if (has & GENERAL) return false;
    if (begun && !in->read.moves && in->text.states) return true;
    if (has & K(LEVEL) || (has & (K(HOLDS) | K(FLOW)) && has & NUMBERS)) return false;
    if (begun) return has & (NAMES | K(LABEL) | K(REST)) && !(has & K(HEADING));
    return has & NAMES && has & K(UNKNOWN) && in->text.end - first < 5;
}

/* Returns false if the sentence is no talk. Before the first move, a restated puzzle is talk. */
static bool skip_talk(parser *in, span words)
{
    const token *first = in->text.first;
    kind_set has = in->text.has;
    bool begun = in->read.moves || in->read.states, has_move = may_have_move(in, begun);
    bool is_rule = has & (K(RULES) | K(ARITHMETIC));
    bool is_step = !is_rule && (has_list(&in->read) || is(first, VERBS & ~K(PUT)));
    if (has_move && (in->read.moves || is_step || first->kind == T_LABEL)) return false;
    if (!in->read.moves && renames_a_jug(in)) return decline(in, RENAMED_JUG, words);

    bool denies = has & (K(NOT) | K(DOUBT)), introduces = in->text.end[-1].kind == T_COLON;
    bool is_reason = has & K(ARITHMETIC) || (has & NUMBERS && !(has & K(POSSIBLE)));
    if (has & K(DOUBT) || (has_move && !is_rule) || (has & (K(NOT) | K(POSSIBLE)) && !is_reason))
        in->denial = words;
    bool lists_rules = introduces && has & K(STEPS) && has & (K(RULES) | K(POSSIBLE));
    if (lists_rules || (has_move && (has & NAMES || !is_rule))) in->plan = words;
    bool is_item = is(first, K(LABEL) | K(BULLET));
    if (begun ? is_item || denies : introduces && denies) in->barrier = words;
    if (has & K(RESTART) && !(has & ~(K(RESTART) | K(COLON) | K(FILLER))))
        in->plan.start = NULL; /* a title, or the start of a code block */
    else
        *(begun ? &in->between : &in->read.preamble) = words;
    bool tells_of_jug = has & NAMES && has & K(UNKNOWN) && !(has & (NUMBERS | GENERAL));
    bool hints = begun ? has == K(UNKNOWN) || has & K(FLOW) : has & K(LABEL);
    if (hints || (tells_of_jug && !introduces)) in->read.skipped = words;
    in->restarts |= has_list(&in->read) && (introduces || has & K(RESTART));
    in->subject = NO_JUG;
    return true;
}

/* Takes the steps of a sentence, unless the talk before them forbids it. */
static bool take_steps(parser *in, parser *parsed, span words)
{
    size_t moves = parsed->read.moves - in->read.moves;
    bool is_path = in->read.moves && !moves && in->text.states > 2;
    bool is_off_list = in->label > 1 && in->link == ON_NEW_LINE && parsed->label == in->label;
    if (parsed->restarts || is_path || (is_off_list && moves > 1))
        return decline(in, TWO_SOLUTIONS, words);
    if (in->barrier.start) return decline(in, NOT_A_MOVE, in->barrier);
    bool is_item = parsed->label == 1 || is(in->text.first, K(BULLET) | K(COMMA));
    if (in->plan.start && !is_item && !has_list(&in->read) && has_list(&parsed->read))
        return decline(in, NOT_A_MOVE, in->plan);
    if (!has_list(&in->read) && parsed->label == 1) parsed->read.skipped.start = NULL;
    *in = *parsed;
    if (in->between.start) in->read.skipped = in->between;
    return true;
}

/* Returns false where the reading stops. */
static bool sort_sentence(parser *in)
{
    kind_set has = in->text.has;
    span words = words_of(in->text.first, in->text.end);
    in->sentence_start = in->steps, in->next = in->text.first;
    if (has & K(COUNT) || (in->text.first->kind == T_HEADING && in->read.claim.start))
        in->denial = words;
    if (has & K(IMPOSSIBLE)) {
        in->read.claim = words;
        return parse_claim(in) || decline(in, NO_PLAIN_CLAIM, words);
    }
    parser parsed = *in;
    bool is_read = parse_steps(&parsed) && (parsed.steps > in->steps || !(has & K(AGAIN)));
    in->read.levels = parsed.read.levels; /* which may have moved */
    size_t before = in->read.moves + in->read.states;
    if (is_read && parsed.read.moves + parsed.read.states > before)
        return take_steps(in, &parsed, words);
    /* Remarks alone count if they name a jug. Before any step they tell of its capacity. */
    if (is_read && (parsed.steps == in->steps || (has & NAMES && (before || has & K(LEVEL))))) {
        *in = parsed;
        return true;
    }
    bool is_bad_state = parsed.read.why == OUT_OF_ORDER && !(has & (K(UNKNOWN) | GENERAL));
    if (!is_bad_state && skip_talk(in, words)) return true;
    if (!parsed.read.unreadable.start) parsed.read.unreadable = words;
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
    while (next_sentence(&in.text) && sort_sentence(&in))
        if (in.text.ends_line && in.link == RUNS_ON) in.link = ON_NEW_LINE;
    if (in.read.claim.start && in.denial.start) decline(&in, NO_PLAIN_CLAIM, in.denial);
    if (in.plan.start && !has_list(&in.read) && !in.read.claim.start)
        decline(&in, NOT_A_MOVE, in.plan);
    add_step(&in, (answer_step){.kind = STEP_NONE});
    return in.read;
}
