#include "build/source.h"

#include "build/java.h"
#include "build/support_files.h"
#include "output/files.h"
#include "output/terminal.h"
#include "run/streams.h"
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
    size_t valid = utf8_length(code), line = 1;
    bool is_utf16 = memchr(code.bytes, '\0', code.size);
    if (valid == code.size || !(kind->needs_utf8 || is_utf16)) return 0;
    for (size_t at = 0; at < valid; at++) line += code.bytes[at] == '\n';
    return line;
}

source_file open_source(const char *path)
{
    source_file source = {.path = path, .language = language_of(path, NULL)};
    text_buffer code = {0};
    if (!read_file(path, LONGEST_SOURCE, &code) || code.size > LONGEST_SOURCE)
        refuse(code.size         ? SOURCE_TOO_LONG
               : os_exists(path) ? SOURCE_UNREADABLE
                                 : SOURCE_MISSING,
               shown(path).text);
    source.misencoded_line = misencoded_line(source.language, code);

    size_t mark = strncmp(code.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; /* javac refuses a BOM */
    text_buffer plain = {code.bytes + mark, code.size - mark};
    java_names names = {0};
    if (source.language->package == PACKAGE_JAVA) {
        plain = with_ascii_names(plain);
        free(code.bytes);
        code = plain;
        names = find_java_names(plain);
    }
    source.main_class = names.main_class;
    source.copy = format_string("%s%s", names.file ? names.file : "solution", strrchr(path, '.'));
    for (char *at = strrchr(source.copy, '.'); *at; at++) *at = (char)tolower((unsigned char)*at);
    create_file(workspace(), source.copy, plain);
    write_support_files(source.language->package);
    free(names.file);
    free(code.bytes);
    return source;
}

/* Turns a command of toolchains.h into words. `output` is the name for {program}. */
static void expand(const source_file *source, const char *command, const char *output,
                   program *into)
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
            add_word(into,
                     format_string("%s/%s%s", runs ? workspace() : ".", output, os.program_suffix));
        else
            add_words(into, !strcmp(word, "{variant}") ? source->variant
                            : !strcmp(word, "{stack}") ? source->stack
                            : !strcmp(word, "{class}") ? source->main_class
                                                       : word);
    }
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
    run_result result = {.verdict = TIME_LIMIT};
    for (run *job = start_run(tool, (text_buffer){0}); !poll_run(job, &result); await_runs()) {
        show_progress("%s", text_of(BUILDING));
        if (!os_interrupted()) continue;
        abandon_run(job);
        break;
    }
    clear_progress();
    return result;
}

static program tool_for(const source_file *source, const char *command, const char *output)
{
    program tool = {.place = AS_COMPILER, .timeout = BUILD_SECONDS};
    expand(source, command, output, &tool);
    return tool;
}

static bool succeeds(const source_file *source, const char *command, const char *output)
{
    program tool = tool_for(source, command, output);
    run_result result = run_tool(&tool);
    bool good = result.verdict == PASSED;
    free_result(&result);
    free_words(&tool);
    return good;
}

/* Keeps the command and the result of the attempt that works, or else of the first. Returns
 * whether another attempt is of any use. */
static bool attempt_build(source_file *source, run_result *kept)
{
    program tool = tool_for(source, source->language->build, "solution");
    run_result result = run_tool(&tool);
    os_end_if_interrupted();
    verdict ending = result.verdict;
    if (ending == PASSED || !source->commands.size) {
        source->commands.size = 0;
        note_command(source, BUILT_WITH, tool.words);
        free_result(kept);
        *kept = result;
    } else {
        free_result(&result);
    }
    free_words(&tool);
    return ending == CRASH;
}

static void build_some_variant(source_file *source, run_result *result)
{
    const language *kind = source->language;
    const char *stacks = kind->stack[os.family] ? kind->stack[os.family] : "";
    source->commands.size = 0;
    while (take_part(&stacks, "|", source->stack, sizeof source->stack)) {
        const char *variants = kind->variants ? kind->variants : "";
        while (take_part(&variants, "|", source->variant, sizeof source->variant))
            if (!attempt_build(source, result)) return;
    }
}

static _Noreturn void refuse_missing(const source_file *source, const char *tool, package wanted)
{
    os_end_if_interrupted();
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
    do {
        free(source->java);
        source->java = os_next_program("java", &folders);
    } while (source->java && !succeeds(source, "{java} -version", NULL));
    free(list);
    if (!source->java) refuse_missing(source, "java", PACKAGE_JAVA);
}

/* Takes over `path`, which may be NULL. Returns whether the tool works, whatever it made of the
 * source: Windows and macOS have stand-ins for Python and Java that only say where to get them. */
static bool try_tool(source_file *source, char *path, const char *arguments, run_result *result)
{
    if (!path) return false;
    free_words(&source->tool);
    add_word(&source->tool, path);
    add_words(&source->tool, arguments);
    if (strstr(source->language->run, "{java}")) find_java(source);
    build_some_variant(source, result);
    return result->verdict == PASSED || restore_name(source, &result->output) ||
           succeeds(source, source->language->version, NULL);
}

/* As make has it, CC may be a command with arguments. */
static bool try_chosen_tool(source_file *source, const char *command, run_result *result)
{
    char name[4096], *path = os_find_program(command);
    if (path) return try_tool(source, path, "", result);
    take_part(&command, " ", name, sizeof name);
    return try_tool(source, os_find_program(name), command, result);
}

static bool try_usual_tools(source_file *source, run_result *result)
{
    const language *first = source->language;
    for (; source->language; source->language = language_of(source->path, source->language)) {
        const char *names = source->language->tools;
        for (char name[16]; take_part(&names, " ", name, sizeof name);)
            for (const char *folders = os_search_path(); *folders;)
                if (try_tool(source, os_next_program(name, &folders), "", result)) return true;
    }
    source->language = first;
    return false;
}

bool build_source(source_file *source, program *subject, run_result *failure)
{
    const language *kind = source->language;
    const char *chosen = kind->variable ? os_get_variable(kind->variable) : NULL;
    if (chosen ? !try_chosen_tool(source, chosen, failure) : !try_usual_tools(source, failure)) {
        char name[4096];
        take_part(&(const char *){chosen ? chosen : kind->tools}, " ", name, sizeof name);
        refuse_missing(source, name, kind->package);
    }
    if (failure->verdict != PASSED) return false;
    free_result(failure);
    source->misencoded_line = 0;

    subject->language = source->language;
    subject->place = IN_OWN_FOLDER;
    subject->needs_decant = true;
    expand(source, source->language->run, "solution", subject);
    if (subject->words[1]) note_command(source, RUN_WITH, subject->words);
    return true;
}

bool rebuild_source(source_file *source, const char *options, program *subject)
{
    char *command = format_string("%s %s", source->language->build, options);
    bool built = succeeds(source, command, "sanitized");
    free(command);
    if (built) expand(source, source->language->run, "sanitized", subject);
    return built;
}

bool restore_name(const source_file *source, text_buffer *message)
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
    if (!restored.bytes) return false;
    text_append(&restored, rest.bytes, rest.size);
    free(message->bytes);
    *message = restored;
    if (source->main_class) restore_java_names(message);
    return true;
}

void note_source(const source_file *source)
{
    if (source->misencoded_line)
        note(SOURCE_NOT_UTF8, NUMBER(source->misencoded_line), shown(source->path).text);
    if (has_paused()) note(SOURCE_PAUSES);
}

void close_source(source_file *source)
{
    free(source->copy);
    free(source->main_class);
    free(source->java);
    free(source->commands.bytes);
    free_words(&source->tool);
}
