#include "build/source.h"

#include "build/java.h"
#include "build/support_files.h"
#include "output/files.h"
#include "run/streams.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SOURCE = 16 << 20, BUILD_SECONDS = 300 };

bool is_source_file(const char *word)
{
    if (!language_of(word, NULL)) return false;
    char *path = os_find_program(word);
    text_buffer head = {0};
    bool runs = path && read_file(path, 0, &head) &&
                (strncmp(head.bytes, "#!", 2) == 0 || memchr(head.bytes, '\0', head.size));
    free(head.bytes);
    free(path);
    return !runs;
}

/* Gives the next part of a list, or returns false. An empty list has one empty part. */
static bool take_part(const char **list, const char *separator, char *part, size_t room)
{
    if (!*list) return false;
    int length = (int)strcspn(*list, separator);
    snprintf(part, room, "%.*s", length, *list);
    *list = (*list)[length] ? *list + length + 1 : NULL;
    return true;
}

static void add_words(program *into, const char *list)
{
    for (char word[4096]; take_part(&list, " ", word, sizeof word);)
        if (*word) add_word(into, format_string("%s", word));
}

static size_t misencoded_line(const language *kind, text_buffer code)
{
    size_t valid = valid_utf8_length(code.bytes, code.size), line = 1;
    bool is_utf16 = memchr(code.bytes, '\0', code.size);
    if (valid == code.size || !(kind->needs_utf8 || is_utf16)) return 0;
    for (size_t at = 0; at < valid; at++) line += code.bytes[at] == '\n';
    return line;
}

source_file open_source(const char *path)
{
    source_file source = {.path = path, .language = language_of(path, NULL), .output = "solution"};
    text_buffer *code = &source.code;
    if (!read_file(path, LONGEST_SOURCE, code) || code->size > LONGEST_SOURCE)
        refuse(code->size        ? SOURCE_TOO_LONG
               : os_exists(path) ? SOURCE_UNREADABLE
                                 : SOURCE_MISSING,
               shown(path).text);
    source.misencoded_line = misencoded_line(source.language, *code);
    if (strncmp(code->bytes, "\xEF\xBB\xBF", 3) == 0) /* javac refuses a BOM */
        memmove(code->bytes, code->bytes + 3, (code->size -= 3) + 1);

    bool is_java = source.language->package == PACKAGE_JAVA;
    text_buffer plain = is_java ? with_ascii_names(*code) : (text_buffer){0};
    java_names names = is_java ? find_java_names(plain) : (java_names){0};
    source.main_class = names.main_class;
    source.copy = format_string("%s%s", is_java ? names.file : "solution", strrchr(path, '.'));
    for (char *at = strrchr(source.copy, '.'); *at; at++) *at = (char)tolower((unsigned char)*at);
    create_file(workspace(), source.copy, is_java ? plain : *code);
    write_support_files(source.language->package);
    free(names.file);
    free(plain.bytes);
    return source;
}

/* Turns a command of toolchains.h into words. */
static void expand(const source_file *source, const char *command, program *into)
{
    bool runs = into->place == IN_OWN_FOLDER;
    for (char word[64]; take_part(&command, " ", word, sizeof word);) {
        if (!strcmp(word, "{tool}"))
            for (char **part = source->tool.words; *part; part++)
                add_word(into, format_string("%s", *part));
        else if (!strcmp(word, "{java}"))
            add_word(into, format_string("%s", source->java));
        else if (!strcmp(word, "{source}"))
            add_word(into, format_string("%s%s", runs ? "../" : "", source->copy));
        else if (!strcmp(word, "{program}"))
            add_word(into, format_string("%s/%s%s", runs ? workspace() : ".", source->output,
                                         os.program_suffix));
        else
            add_words(into, !strcmp(word, "{dialect}")  ? source->dialect
                            : !strcmp(word, "{system}") ? source->system
                            : !strcmp(word, "{class}")  ? source->main_class
                                                        : word);
    }
}

program build_command(const source_file *source, const char *options)
{
    program tool = {.place = AS_COMPILER, .timeout = BUILD_SECONDS};
    expand(source, source->language->build, &tool);
    add_words(&tool, options);
    return tool;
}

void set_run_command(const source_file *source, program *subject)
{
    subject->words = NULL;
    subject->place = IN_OWN_FOLDER;
    expand(source, source->language->run, subject);
}

static void note_command(source_file *source, phrase label, char *const *words)
{
    writer out = to_buffer(&source->commands);
    say(out, label);
    os_print_command(out, words, NULL);
    put_text(out, "\n");
}

/* The result's verdict is PASSED if the tool succeeded. */
static run_result run_tool(const program *tool)
{
    task only = {.subject = tool};
    set_activity(BUILDING, 0);
    run_tasks(&only, 1, 1, NULL, NULL);
    return only.result;
}

/* Takes over the words. */
static bool succeeds(program tool)
{
    run_result result = run_tool(&tool);
    bool good = result.verdict == PASSED;
    free_result(&result);
    free_words(&tool);
    return good;
}

/* Keeps the command and the messages of an attempt that works, or else of the first that blames
 * the source. Returns the tool's verdict, or COMPILE_ERROR if it does blame the source. */
static verdict attempt_build(source_file *source)
{
    program tool = build_command(source, "");
    run_result result = run_tool(&tool);
    os_end_if_interrupted();
    verdict ending = result.verdict;
    if (ending == PASSED || !text_find(source->messages, source->copy)) {
        source->commands.size = source->messages.size = 0;
        note_command(source, BUILT_WITH, tool.words);
        text_append(&source->messages, result.output.bytes, result.output.size);
    }
    if (ending == CRASH && text_find(result.output, source->copy)) ending = COMPILE_ERROR;
    free_result(&result);
    free_words(&tool);
    return ending;
}

static bool build_in_some_dialect(source_file *source)
{
    const language *kind = source->language;
    const char *dialects = kind->dialects ? kind->dialects : "";
    for (char **word = source->tool.words; *word; word++)
        if (strncmp(*word, "-std=", 5) == 0) dialects = ""; /* the user's own */
    source->messages.size = 0;
    verdict ending = COMPILE_ERROR;
    while ((ending == COMPILE_ERROR || ending == CRASH) &&
           take_part(&dialects, "|", source->dialect, sizeof source->dialect)) {
        const char *options = kind->options[os.family] ? kind->options[os.family] : "";
        for (ending = CRASH;
             ending == CRASH && take_part(&options, "|", source->system, sizeof source->system);)
            ending = attempt_build(source);
    }
    return ending == PASSED;
}

/* Windows and macOS have stand-ins for tools that only say where to get them, and a compiler may
 * lack its headers or its linker. None of that is the student's fault. */
static bool builds_empty_program(const source_file *source)
{
    source_file empty = *source;
    empty.commands = empty.messages = (text_buffer){0};
    empty.copy = format_string("empty_%s", strrchr(source->copy, '.'));
    char *path = format_string("%s/%s", workspace(), empty.copy);
    if (!os_exists(path)) write_support_file(empty.copy, source->language->empty);
    bool built = build_in_some_dialect(&empty);
    free(path);
    free(empty.copy);
    free(empty.commands.bytes);
    free(empty.messages.bytes);
    return built;
}

static _Noreturn void refuse_missing(const source_file *source, const char *tool, package wanted)
{
    os_end_if_interrupted();
    const char *said = source->messages.bytes;
    if (source->messages.size) note(TOOL_SAID, excerpt_of(said, strcspn(said, "\r\n"), 100).text);
    refuse(TOOL_MISSING, source->language->name, shown(tool).text, how_to_install(wanted).text);
}

/* The compiler's own comes first: an old Java could not load what a newer one has made. */
static void find_java(source_file *source)
{
    const char *tool = source->tool.words[0], *home = os_get_variable("JAVA_HOME");
    char *list = format_string("%.*s%c%s%s%c%s", (int)(os_file_name(tool) - tool - 1), tool,
                               os.path_list_separator, home ? home : "", home ? "/bin" : "",
                               os.path_list_separator, os_search_path());
    const char *folders = list;
    free(source->java);
    while ((source->java = os_next_program("java", &folders))) {
        program version = {.place = AS_COMPILER, .timeout = BUILD_SECONDS};
        expand(source, "{java} -version", &version);
        if (succeeds(version)) break;
        free(source->java);
    }
    free(list);
    if (!source->java) refuse_missing(source, "java", PACKAGE_JAVA);
}

/* Takes over `path`, which may be NULL. Returns PASSED or COMPILE_ERROR if the tool works. */
static verdict try_tool(source_file *source, char *path, const char *arguments)
{
    if (!path) return UNFINISHED;
    free_words(&source->tool);
    add_word(&source->tool, path);
    add_words(&source->tool, arguments);
    if (strstr(source->language->run, "{java}")) find_java(source);
    if (build_in_some_dialect(source)) return PASSED;
    return builds_empty_program(source) ? COMPILE_ERROR : UNFINISHED;
}

/* As make has it, CC may be a command with arguments. */
static verdict try_chosen_tool(source_file *source, const char *command)
{
    char name[4096], *path = os_find_program(command);
    if (path) return try_tool(source, path, "");
    take_part(&command, " ", name, sizeof name);
    return try_tool(source, os_find_program(name), command);
}

static verdict try_usual_tools(source_file *source)
{
    for (const language *kind = source->language; kind; kind = language_of(source->path, kind)) {
        source->language = kind;
        const char *names = kind->tools;
        for (char name[16]; take_part(&names, " ", name, sizeof name);) {
            for (const char *folders = os_search_path(); *folders;) {
                verdict ending = try_tool(source, os_next_program(name, &folders), "");
                if (ending != UNFINISHED) return ending;
            }
        }
    }
    return UNFINISHED;
}

/* A launcher, such as py.exe or pyenv's, can take longer than the program does. */
static void bypass_launcher(source_file *source)
{
    char *name = format_string("%s/" PYTHON_PATH, workspace());
    text_buffer path = {0};
    if (read_file(name, 4096, &path) && os_exists(path.bytes)) {
        free_words(&source->tool);
        add_word(&source->tool, format_string("%s", path.bytes));
    }
    free(path.bytes);
    free(name);
}

bool build_source(source_file *source, program *subject)
{
    const language *kind = source->language;
    const char *chosen = kind->variable ? os_get_variable(kind->variable) : NULL;
    verdict ending = chosen ? try_chosen_tool(source, chosen) : try_usual_tools(source);
    if (ending == UNFINISHED) {
        char name[4096];
        take_part(&(const char *){chosen ? chosen : kind->tools}, " ", name, sizeof name);
        source->language = kind;
        refuse_missing(source, name, kind->package);
    }
    restore_name(source, &source->messages);
    if (ending != PASSED) return false;
    source->misencoded_line = 0;
    if (kind->package == PACKAGE_PYTHON) bypass_launcher(source);
    set_run_command(source, subject);
    if (subject->words[1]) note_command(source, RUN_WITH, subject->words);
    return true;
}

bool rebuild_source(const source_file *source, const char *options, program *subject)
{
    bool built = succeeds(build_command(source, options));
    if (built) set_run_command(source, subject);
    return built;
}

void restore_name(const source_file *source, text_buffer *message)
{
    replace_text(message, workspace(), "."); /* so that no path has a space in it */
    text_buffer restored = {0}, rest = *message;
    for (const char *found; (found = text_find(rest, source->copy));) {
        const char *first = found; /* of the path that ends with the copy's name */
        while (first > rest.bytes && first[-1] && !strchr(" \t\n\"'(", first[-1])) first--;
        text_append(&restored, rest.bytes, (size_t)(first - rest.bytes));
        text_append(&restored, source->path, strlen(source->path));
        size_t taken = (size_t)(found - rest.bytes) + strlen(source->copy);
        rest = (text_buffer){rest.bytes + taken, rest.size - taken};
    }
    text_append(&restored, rest.bytes, rest.size);
    free(message->bytes);
    *message = restored;
    if (source->main_class) restore_java_names(message);
}

void note_source(const source_file *source)
{
    if (source->misencoded_line)
        note(SOURCE_NOT_UTF8, NUMBER(source->misencoded_line), shown(source->path).text);
    if (has_paused()) note(SOURCE_PAUSES);
}

void close_source(source_file *source)
{
    free(source->code.bytes);
    free(source->messages.bytes);
    free(source->copy);
    free(source->main_class);
    free(source->java);
    free(source->commands.bytes);
    free_words(&source->tool);
}
