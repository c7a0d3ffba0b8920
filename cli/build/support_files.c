#include "build/support_files.h"

#include "output/files.h"
#include "run/process.h"

#include <stdlib.h>

/* Baekjoon ran Linux, from the root folder, so solutions read /dev/stdin with or without its first
 * slash. Many read a file of their own unless process.platform is "linux". Node.js's own modules
 * must be told the truth, or they lose the output on Windows. */
static const char node_prelude[] =
    "const fs = require('fs');\n"
    "const isInput = (path) => /^(\\.?\\/)?dev\\/stdin$/.test(path);\n"
    "const { readFile, readFileSync, createReadStream } = fs;\n"
    "fs.readFile = (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest);\n"
    "fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);\n"
    "const { readFile: readLater } = fs.promises;\n"
    "fs.promises.readFile = async (path, ...rest) =>\n"
    "  isInput(path) ? readFileSync(0, ...rest) : readLater(path, ...rest);\n"
    "fs.createReadStream = (path, ...rest) =>\n"
    "  isInput(path) ? process.stdin : createReadStream(path, ...rest);\n"
    "const { platform } = process;\n"
    "Object.defineProperty(process, 'platform', {\n"
    "  get: () => (/[( ]node:/.test(new Error().stack.split('\\n')[2]) ? platform : 'linux'),\n"
    "});\n"
    "require('os').platform = () => 'linux';\n";

/* py_compile would pass a comment in the wrong encoding, which a run does not. */
static const char python_parser[] = "import sys, tokenize\n"
                                    "sys.tracebacklimit = 0\n"
                                    "with tokenize.open(sys.argv[1]) as source:\n"
                                    "    compile(source.read(), source.name, 'exec')\n"
                                    "with open('" PYTHON_PATH "', 'w', encoding='utf-8') as path:\n"
                                    "    path.write(sys.executable)\n";

/* It is compiled as C or as C++, and prints what UBSan would. */
static const char bounds_handler[] =
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "struct place { const char *file; int line, column; };\n"
    "#ifdef __cplusplus\n"
    "extern \"C\"\n"
    "#endif\n"
    "void __ubsan_handle_out_of_bounds_abort(void *data, void *index) {\n"
    "    struct place *at = (struct place *)data;\n"
    "    fprintf(stderr, \"%s:%d:%d: runtime error: index %d out of bounds\\n\",\n"
    "            at->file, at->line, at->column, (int)(size_t)index);\n"
    "    exit(1);\n"
    "}\n";

/* Only GCC's library has <bits/stdc++.h>, and most solutions include it. */
static const char *const usual_headers[] = {
    "algorithm",     "array",     "bit",      "bitset",  "cassert",      "cctype",  "cfloat",
    "chrono",        "cinttypes", "climits",  "cmath",   "complex",      "cstdint", "cstdio",
    "cstdlib",       "cstring",   "ctime",    "deque",   "forward_list", "fstream", "functional",
    "iomanip",       "iostream",  "iterator", "limits",  "list",         "map",     "memory",
    "numeric",       "optional",  "queue",    "random",  "ranges",       "regex",   "set",
    "span",          "sstream",   "stack",    "string",  "string_view",  "tuple",   "unordered_map",
    "unordered_set", "utility",   "valarray", "variant", "vector"};

/* Clang's library has a __gcd of its own, which refuses signed numbers. */
static const char gcc_extensions[] =
    "#define __gcd __gcd_as_in_gcc\n"
    "namespace std {\n"
    "template <class T> constexpr T __gcd(T a, T b) { return b ? __gcd<T>(b, a % b) : a; }\n"
    "template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }\n"
    "}\n";

void write_support_file(const char *name, const char *text)
{
    text_buffer contents = {0};
    put_text(to_buffer(&contents), text);
    create_file(workspace(), name, contents);
    free(contents.bytes);
}

static void write_all_headers(void)
{
    text_buffer contents = {0};
    writer out = to_buffer(&contents);
    put_text(out, "#pragma once\n");
    for (size_t i = 0; i < LENGTH(usual_headers); i++)
        put_format(out, "#if __has_include(<%s>)\n#include <%s>\n#endif\n", usual_headers[i],
                   usual_headers[i]);
    put_text(out, gcc_extensions);
    char *bits = format_string("%s/bits", workspace());
    os_make_folder(bits); /* if this fails, so does what follows */
    create_file(bits, "stdc++.h", contents);
    free(bits);
    free(contents.bytes);
}

void write_support_files(package kind)
{
    if (kind == PACKAGE_C || kind == PACKAGE_CPP)
        write_support_file(BOUNDS_HANDLER, bounds_handler);
    if (kind == PACKAGE_CPP) write_all_headers();
    if (kind == PACKAGE_PYTHON) write_support_file(PYTHON_PARSER, python_parser);
    if (kind == PACKAGE_NODE) write_support_file(NODE_PRELUDE, node_prelude);
    /* One in a folder above, such as the user's home, could make the file a module. */
    if (kind == PACKAGE_NODE) write_support_file("package.json", "{}");
}
