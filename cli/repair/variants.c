/* Compilers are the cost. So the copies of a C or C++ file go into one program, which runs the one
 * that its argument names, and one javac takes many copies, each in a package. The compiler's
 * messages say which copies to leave out. */
#include "repair/variants.h"

#include "base/hash_table.h"
#include "build/java.h"
#include "output/files.h"

#include <stdlib.h>
#include <string.h>

/* The end of the last #include; or of all the declarations before the first function, so that large
 * arrays and the code of templates are there only once. */
static size_t shared_part(const code *original, bool only_includes)
{
    const char *start = original->lines[1].text, *end = start;
    for (const code_token *token = original->tokens + 1; token->kind; token += token->span) {
        if (is_any(token, "#")) {
            if (!only_includes || is_any(token + 1, "include"))
                end = original->lines[token->line + 1].text;
            while (token[1].kind && token[1].line == token->line) token++;
        } else if (is_any(token, ";") && !only_includes) {
            end = end_of(token);
        } else if (is_any(token, "(") && !only_includes) {
            break;
        }
    }
    return (size_t)(end - start);
}

variant_builder builder_for(const source_file *source, const code *original, unsigned jobs)
{
    static const size_t batches[][2] = {[PACKAGE_C] = {64, 256},
                                        [PACKAGE_CPP] = {24, 128},
                                        [PACKAGE_JAVA] = {12, 64},
                                        [PACKAGE_PYTHON] = {16, 16},
                                        [PACKAGE_NODE] = {16, 16}};
    const size_t *batch = batches[source->language->package];
    return (variant_builder){
        source, original, jobs, NULL, batch[0], batch[1], shared_part(original, false), 0};
}

source_file write_variant(variant_builder *builder, text_buffer text)
{
    source_file edited = *builder->source;
    edited.copy = format_string("edit%u%s", ++builder->made, strrchr(edited.copy, '.'));
    create_file(workspace(), edited.copy, text);
    return edited;
}

static void write_java(variant_builder *builder, variant *one)
{
    text_buffer plain = with_ascii_names(one->text), text = {0};
    code_token *tokens = tokenize(plain.bytes, false);
    bool has_package = is_any(tokens + 1, "package");
    one->number = ++builder->made;
    put_format(to_buffer(&text), "package edit%u%s%s", one->number, has_package ? "." : ";",
               tokens[1 + has_package].text);
    char *folder = format_string("%s/edit%u", workspace(), one->number);
    os_make_folder(folder); /* if this fails, so does what follows */
    create_file(folder, builder->source->copy, text);
    free(folder);
    free(tokens);
    free(text.bytes);
    free(plain.bytes);
}

/* The names that C code declares outside its functions. */
static hash_table declared_names(const code_token *token)
{
    hash_table names = {0};
    bool is_enum = false, is_value = false;
    for (int directive = 0; token->kind; token++) {
        if (is_any(token, "#")) directive = token->line;
        if (token->line == directive || token->depth > is_enum) continue;
        if (!token->depth)
            is_enum =
                is_any(token, "{") && (is_any(token - 1, "enum") || is_any(token - 2, "enum"));
        is_value = is_any(token, "=") || (is_value && !is_any(token, ", ; }"));
        if (token->kind == CODE_NAME && !is_value && is_any(token + 1, "( [ = , ; { }") &&
            !is_any(token, "struct union enum"))
            table_add(&names, hash_of(token->text, (size_t)token->length), 1);
    }
    return names;
}

/* In C++ a copy has a namespace. In C its names get a prefix. */
static void put_copy(writer out, writer calls, const char *text, unsigned number, bool is_c)
{
    code_token *tokens = tokenize(text, false);
    hash_table renamed = is_c ? declared_names(tokens + 1) : (hash_table){0};
    const code_token *end_of_main = NULL;
    put_format(out, is_c ? "#line 1 \"edit%u\"\n" : "#line 1 \"edit%u\"\nnamespace edit%u {\n",
               number, number);
    for (const code_token *token = tokens + 1; token->kind; token++) {
        put_bytes(out, end_of(token - 1), (size_t)(token->text - end_of(token - 1)));
        if (token == end_of_main) put_text(out, "return 0;"); /* only the real main needs none */
        if (table_find(&renamed, hash_of(token->text, (size_t)token->length)))
            put_format(out, "edit%u_", number);
        put_bytes(out, token->text, (size_t)token->length);
        if (token->depth || !is_any(token, "main") || !is_any(token + 1, "(")) continue;
        const code_token *body = token + 1 + token[1].span;
        end_of_main = body + body->span - 1;
        put_format(calls,
                   "#line 1 \"edit%u\"\nif (!__builtin_strcmp(words_[1], \"%u\")) return "
                   "edit%u%smain(%s);\n",
                   number, number, number,
                   is_c ? "_" : "::", is_any(token + 2, ") void") ? "" : "1, words_");
    }
    put_text(out, is_c ? "\n" : "\n}\n");
    free(renamed.slots);
    free(tokens);
}

/* Loading the site's packages can be most of a run, and a judge has none. */
static void skip_python_site(program *subject)
{
    static const char script[] =
        "import builtins, sys; builtins.exit = builtins.quit = sys.exit; del sys.argv[0]; "
        "exec(open(sys.argv[0], 'rb').read(), {'__name__': '__main__', '__file__': sys.argv[0]})";
    char **last = subject->words;
    while (last[1]) last++;
    char *file = *last;
    *last = format_string("-Sc");
    add_word(subject, format_string("%s", script));
    add_word(subject, file);
}

typedef struct {
    variant *first, *end; /* of which those that are not refused count */
    size_t count;
    source_file file;
    char output[32];
    program compiler;
} batch;

/* Copies that differ in the shared part come last, and whole, as their macros would leak. */
static text_buffer joined_copies(const variant_builder *builder, const batch *part)
{
    const char *original = builder->source->code.bytes;
    text_buffer text = {0}, calls = {0};
    writer out = to_buffer(&text);
    put_format(out, "%.*s\n", (int)builder->shared, original);
    for (int whole = 0; whole < 2; whole++)
        for (const variant *one = part->first; one < part->end; one++)
            if (!one->is_refused &&
                (strncmp(one->text.bytes, original, builder->shared) != 0) == whole)
                put_copy(out, to_buffer(&calls), one->text.bytes + (whole ? 0 : builder->shared),
                         one->number, builder->source->language->package == PACKAGE_C);
    put_format(out, "signed main(signed count_, char **words_) {\n%sreturn 1; }\n",
               calls.size ? calls.bytes : "");
    free(calls.bytes);
    return text;
}

static void prepare_batch(variant_builder *builder, batch *part)
{
    text_buffer options = {0};
    writer out = to_buffer(&options);
    const variant *last = NULL;
    for (const variant *one = part->first; one < part->end; one++)
        if (!one->is_refused) last = one;
    assert(last);
    if (builder->source->main_class) {
        part->file = *builder->source;
        part->file.copy = format_string("edit%u/%s", last->number, builder->source->copy);
        put_text(out, "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -proc:none");
        for (const variant *one = part->first; one < last; one++)
            if (!one->is_refused) put_format(out, " edit%u/%s", one->number, builder->source->copy);
    } else {
        text_buffer joined = part->count > 1 ? joined_copies(builder, part) : (text_buffer){0};
        part->file = write_variant(builder, part->count > 1 ? joined : last->text);
        snprintf(part->output, sizeof part->output, "batch%u", builder->made);
        part->file.output = part->output;
        put_text(out, builder->options ? builder->options : "-O0 -w");
        free(joined.bytes);
    }
    part->compiler = build_command(&part->file, options.bytes);
    free(options.bytes);
}

static void accept_batch(const variant_builder *builder, batch *part)
{
    const char *main_class = builder->source->main_class;
    for (variant *one = part->first; one < part->end; one++) {
        if (one->is_refused) continue;
        part->file.main_class =
            format_string("edit%u.%s", one->number, main_class ? main_class : "");
        set_run_command(&part->file, &one->subject);
        if (!main_class) add_word(&one->subject, format_string("%u", one->number));
        free(part->file.main_class);
    }
    part->count = 0;
}

/* If the messages blame no copy, or all, then joining them is what failed. */
static void refuse_copies(variant_builder *builder, batch *part, char *messages)
{
    const size_t before = part->count;
    for (char *line = strtok(messages, "\n"); line; line = strtok(NULL, "\n")) {
        bool is_aside =
            strstr(line, ": warning") || (strstr(line, ": note") && !strstr(line, "instantiation"));
        const char *name = is_aside ? NULL : strstr(line, "edit");
        unsigned long number = name ? strtoul(name + strlen("edit"), NULL, 10) : 0;
        for (variant *one = part->first; one < part->end; one++) {
            if (one->is_refused || (one->number != number && before > 1)) continue;
            one->is_refused = true;
            part->count--;
        }
    }
    if (part->count < before && (part->count > 0 || before < 8)) return;
    for (variant *one = part->first; one < part->end; one++) one->is_refused &= part->count > 0;
    size_t includes = shared_part(builder->original, true);
    if (builder->shared == includes) builder->most = part->count ? before / 8 + 1 : builder->jobs;
    builder->shared = includes;
    part->count = 0;
}

void build_variants(variant_builder *builder, variant *variants, size_t count)
{
    const source_file *source = builder->source;
    bool is_compiled = source->main_class || source->language->has_sanitizers;
    for (variant *one = variants; one < variants + count; one++) {
        if (source->main_class) {
            write_java(builder, one);
        } else if (is_compiled) {
            one->number = ++builder->made;
        } else {
            source_file edited = write_variant(builder, one->text);
            set_run_command(&edited, &one->subject);
            if (builder->original->is_python) skip_python_site(&one->subject);
            free(edited.copy);
        }
    }
    batch parts[MOST_JOBS], *pending[MOST_JOBS];
    for (size_t i = 0; i < builder->jobs; i++) {
        parts[i] = (batch){.first = variants + count * i / builder->jobs,
                           .end = variants + count * (i + 1) / builder->jobs};
        parts[i].count = is_compiled ? (size_t)(parts[i].end - parts[i].first) : 0;
    }
    for (size_t busy = 1; busy && !must_stop();) {
        task tasks[MOST_JOBS];
        busy = 0;
        for (batch *part = parts; part < parts + builder->jobs; part++) {
            if (!part->count) continue;
            prepare_batch(builder, part);
            tasks[busy] = (task){.subject = &part->compiler};
            pending[busy++] = part;
        }
        run_tasks(tasks, busy, builder->jobs, NULL, NULL);
        for (size_t i = 0; i < busy; i++) {
            run_result *result = &tasks[i].result;
            if (result->verdict == PASSED)
                accept_batch(builder, pending[i]);
            else if (result->verdict != UNFINISHED)
                refuse_copies(builder, pending[i], result->output.bytes);
            free_result(result);
            free_words(&pending[i]->compiler);
            free(pending[i]->file.copy);
        }
    }
    builder->batch = 2 * builder->batch < builder->most ? 2 * builder->batch : builder->most;
}
