#include "draw/svg.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void svg_write(svg *out, const char *text)
{
    if (out->picture && !out->cancelled)
        out->cancelled = !out->picture->write(out->picture->context, text, strlen(text));
}

void svg_print(svg *out, const char *format, ...)
{
    if (!out->picture) return;
    char text[DECANT_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    svg_write(out, text);
}

void svg_line(svg *out, const char *style, point from, point to)
{
    svg_print(out, "<path class=\"%s\" d=\"M%d %dL%d %d\"/>", style, from.x, from.y, to.x, to.y);
}

void svg_number(svg *out, point at, const char *style, uint64_t number)
{
    svg_print(out, "<text class=\"%s\" x=\"%d\" y=\"%d\">%" PRIu64 "</text>\n", style, at.x,
              at.y + 5, number);
}

void svg_box(svg *out, point at, const char *style, point size, bool rounded)
{
    svg_print(out, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>",
              style, at.x - size.x / 2, at.y - size.y / 2, size.x, size.y,
              rounded ? size.y / 2 : 1);
}

/* The picture brings its own paper, so it is legible on any background. Every rule is scoped,
 * because a style inside a page applies to the whole page. */
static const char style_sheet[] =
    "<style>\n"
    ".decant text{font:13px 'DejaVu Sans',Verdana,sans-serif;text-anchor:middle;fill:#1d2733}\n"
    ".decant .left{text-anchor:start}\n"
    ".decant .bold,.decant .name{font-weight:bold}\n"
    ".decant .name{font-size:16px}\n"
    ".decant .quiet{fill:#566373}\n"
    ".decant .paper{fill:#fff}\n"
    ".decant .table{fill:#eef5fb;stroke:#566373;stroke-width:1.5;stroke-linejoin:round}\n"
    ".decant .grid{fill:none;stroke:#c3d0dd}\n"
    ".decant .tick,.decant .glass{fill:none;stroke:#566373}\n"
    ".decant .glass{stroke-width:1.5}\n"
    ".decant .water{fill:#5aa9e6}\n"
    ".decant .state{fill:#1d2733}\n"
    ".decant .move{stroke:#1769aa;fill:#1769aa}\n"
    ".decant .step{stroke:#b8430b;fill:#b8430b}\n"
    ".decant .badge{fill:#fff;stroke:#b8430b;stroke-width:1.5}\n"
    ".decant .start{fill:#fff;stroke:#1d2733;stroke-width:2}\n"
    ".decant .end{fill:#b8430b}\n"
    ".decant .leader{stroke:#1d2733}\n"
    ".decant .goal{fill:none;stroke:#17903f;stroke-width:2.5}\n"
    ".decant .inverse{fill:#fff}\n"
    "@media(prefers-color-scheme:dark){\n"
    ".decant text,.decant .state{fill:#e6edf3}\n"
    ".decant .quiet{fill:#a3b1c0}\n"
    ".decant .paper,.decant .badge,.decant .start,.decant .inverse{fill:#171e26}\n"
    ".decant .table{fill:#1d2a38}\n"
    ".decant .table,.decant .tick,.decant .glass{stroke:#a3b1c0}\n"
    ".decant .grid{stroke:#3a4a5c}\n"
    ".decant .water{fill:#3d8fd1}\n"
    ".decant .move{stroke:#6cb8f5;fill:#6cb8f5}\n"
    ".decant .step,.decant .badge{stroke:#ffa866}\n"
    ".decant .step,.decant .end{fill:#ffa866}\n"
    ".decant .start,.decant .leader{stroke:#e6edf3}\n"
    ".decant .goal{stroke:#6fd596}\n"
    "}\n"
    "</style>\n";

static const char korean_fonts[] =
    "<style>.decant text{font-family:'DejaVu Sans',Verdana,'Malgun Gothic','Apple SD Gothic Neo',"
    "'Noto Sans CJK KR',sans-serif}</style>\n";

void svg_open(svg *out, point size)
{
    svg_print(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"decant\" role=\"img\" width=\"%d\" "
        "height=\"%d\" viewBox=\"0 0 %d %d\">\n",
        size.x, size.y, size.x, size.y);
    svg_write(out, style_sheet);
    if (out->language == DECANT_KOREAN) svg_write(out, korean_fonts);
    svg_print(out, "<rect class=\"paper\" width=\"%d\" height=\"%d\" rx=\"10\"/>\n", size.x,
              size.y);
}

int digits_of(uint64_t number)
{
    int digits = 1;
    for (; number >= 10; number /= 10) digits++;
    return digits;
}
