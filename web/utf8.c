/* The one part of cli/os that the command's reader needs. */
#include "os/os.h"

#include <locale.h>
#include <uchar.h>

size_t os_decode_utf8(const char *bytes, size_t size, uint32_t *code)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    size_t used = mbrtoc32(code, bytes, size, &(mbstate_t){0});
    return used <= size ? used : 0;
}
