/* decant_draw: stacks the parts of a picture, once to measure them and once to write them. */
#include "draw/captions.h"
#include "draw/levels.h"
#include "rules/goal.h"
#include "rules/puzzle.h"

#include <stdlib.h>

typedef enum { TITLE, DIAGRAM, KEY, LEVELS, BLOCKS } block;

typedef struct {
    const decant_puzzle *puzzle;
    const decant_picture *picture;
    diagram *plot; /* NULL if not wanted */
    int width;     /* within the margins */
} drawing;

/* Returns the size, which is zero for a block that is not wanted. */
static point draw_block(svg *out, const drawing *job, block which)
{
    unsigned parts = job->picture->parts;
    if (which == TITLE && parts & DECANT_CAPTIONS)
        return draw_title(out, job->puzzle, job->picture, job->width);
    if (which == KEY && parts & DECANT_CAPTIONS && job->plot)
        return draw_key(out, job->plot, job->puzzle, job->picture, job->width);
    if (which == LEVELS && parts & DECANT_LEVELS)
        return draw_levels(out, job->puzzle, job->picture, job->width);
    if (which != DIAGRAM || !job->plot) return (point){0};
    if (out->picture) draw_diagram(out, job->plot, job->puzzle, job->picture);
    return job->plot->table.size;
}

static decant_status stack_blocks(const drawing *job)
{
    int margin =
        job->picture->parts == DECANT_DIAGRAM ? 0 : MARGIN; /* it has a border of its own */
    decant_language language = (decant_language)job->picture->language;
    point sizes[BLOCKS], all = {0, margin};
    for (block each = 0; each < BLOCKS; each++) {
        sizes[each] = draw_block(&(svg){.language = language}, job, each);
        if (sizes[each].y)
            all =
                (point){larger(all.x, sizes[each].x + 2 * margin), all.y + sizes[each].y + margin};
    }
    svg out = {.picture = job->picture, .language = language};
    svg_open(&out, all);
    if (job->picture->parts & DECANT_CAPTIONS) name_picture(&out, job->puzzle, job->picture);
    int top = margin;
    for (block each = 0; each < BLOCKS; each++) {
        if (!sizes[each].y) continue;
        svg_print(&out, "<g transform=\"translate(%d %d)\">\n", (all.x - sizes[each].x) / 2, top);
        top += draw_block(&out, job, each).y + margin;
        svg_print(&out, "</g>\n");
    }
    svg_print(&out, "</svg>\n");
    return out.cancelled ? DECANT_CANCELLED : DECANT_OK;
}

static decant_status check_picture(const decant_puzzle *puzzle, const decant_picture *picture)
{
    unsigned pictures = DECANT_DIAGRAM | DECANT_LEVELS;
    if (!puzzle_is_valid(puzzle) || !RESERVED_IS_ZERO(picture) || !picture->write ||
        !(picture->parts & pictures) || picture->parts & ~(pictures | DECANT_CAPTIONS) ||
        (picture->moves && !picture->steps) || picture->language > DECANT_KOREAN ||
        (picture->goal && !goal_is_valid(puzzle, picture->goal)))
        return DECANT_INVALID;
    if (picture->moves > DECANT_MAX_DRAWN_MOVES) return DECANT_TOO_LARGE;
    decant_puzzle now = *puzzle;
    for (size_t i = 0; i < picture->moves; i++)
        if (!decant_pour(puzzle, now.start, picture->steps[i].from, picture->steps[i].to))
            return DECANT_INVALID;
    return DECANT_OK;
}

decant_status decant_draw(const decant_puzzle *puzzle, const decant_picture *picture)
{
    enum { USUAL_WIDTH = 720, NARROWEST = 240, WIDEST = 10000 };
    TRY(check_picture(puzzle, picture));
    int width =
        picture->width ? larger((int)lesser(picture->width, WIDEST), NARROWEST) : USUAL_WIDTH;
    drawing job = {puzzle, picture, .width = width - 2 * MARGIN};
    if (!(picture->parts & DECANT_DIAGRAM)) return stack_blocks(&job);

    job.plot = calloc(1, sizeof *job.plot);
    if (!job.plot) return DECANT_NO_MEMORY;
    decant_status status = diagram_open(job.plot, puzzle, picture,
                                        picture->parts == DECANT_DIAGRAM ? width : job.width);
    if (status == DECANT_OK) {
        job.width = larger(job.width, job.plot->table.size.x);
        status = stack_blocks(&job);
    }
    free(job.plot);
    return status;
}
