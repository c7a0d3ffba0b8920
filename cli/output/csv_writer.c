#include "output/csv_writer.h"

#include "input/number.h"
#include "output/files.h"
#include "output/listing.h"
#include "text/errors.h"
#include "text/unicode.h"

static text_buffer row;
static bool needs_comma;

void csv_start(void)
{
    text_append(&row, "\xEF\xBB\xBF", 3);
}

static bool could_run(const char *text, size_t size)
{
    size_t at = strspn(text, " \n");
    if (at >= size || (*text == '-' && size > 1 && are_digits(text + 1, size - 1))) return false;
    return is_one_of(text[at], "=+-@\t\r") ||
           is_one_of(plain_form(first_character(text + at, size - at).code), "=+-@");
}

void csv_text(const char *bytes, size_t size)
{
    bool quoted = strcspn(bytes, ",;\t\r\n\"") < size;
    if (needs_comma) text_append(&row, ",", 1);
    if (quoted) text_append(&row, "\"", 1);
    needs_comma = true;
    if (could_run(bytes, size)) text_append(&row, "'", 1);
    for (const char *quote; quoted && (quote = memchr(bytes, '"', size)); bytes = quote + 1) {
        text_append(&row, bytes, (size_t)(quote + 1 - bytes));
        text_append(&row, "\"", 1);
        size -= (size_t)(quote + 1 - bytes);
    }
    text_append(&row, bytes, size);
    if (quoted) text_append(&row, "\"", 1);
}

void csv_string(const char *string)
{
    csv_text(string, strlen(string));
}

void csv_number(uint64_t value)
{
    char digits[LONGEST_NUMBER + 4];
    *(value == DECANT_NONE ? digits : put_number(digits, value)) = '\0';
    csv_string(digits);
}

void csv_end_row(void)
{
    text_append(&row, "\n", 1);
    put_bytes(main_output(), row.bytes, row.size);
    row.size = 0;
    needs_comma = false;
    check_output();
}
