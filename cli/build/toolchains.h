/* How a source file of each language is built and run. */
#ifndef CLI_TOOLCHAINS_H
#define CLI_TOOLCHAINS_H

#include "os/os.h"
#include "text/phrases.h"

typedef enum {
    PACKAGE_C,
    PACKAGE_CPP,
    PACKAGE_PYTHON,
    PACKAGE_JAVA,
    PACKAGE_NODE,
    PACKAGE_RUST,
    PACKAGE_GO,
    PACKAGE_KOTLIN,
    PACKAGE_SWIFT
} package;

/* A limit becomes `times` as much, and `plus` more. Zeros leave it as it is. */
typedef struct {
    unsigned times, plus;
} allowance;

/* A command is words with spaces between. A word in braces stands for something else:
 *
 *     {tool}     the compiler or interpreter         {source}   our copy of the source file
 *     {dialect}  one of `dialects`                   {program}  what the compiler makes
 *     {system}   one of this system's `options`      {class}    Java's main class
 *     {java}     the JVM
 *
 * A build runs in the workspace, and a run in a folder directly inside it. */
typedef struct {
    const char *name, *extensions;
    package package;
    bool has_sanitizers, needs_utf8;
    const char *variable; /* in the environment, that names the tool; may be NULL */
    const char *tools;    /* the names to try */
    const char *runners;  /* the names by which a command is known to run it; may be NULL */
    const char *empty;    /* a program that any working tool can build */
    const char *build, *run;
    /* Alternatives with | between, tried in turn as a student would try the judge's other
     * settings. Each may be NULL. */
    const char *dialects, *options[OS_WINDOWS + 1];
    const char *trace;            /* a line that writes a, b and c to standard error */
    allowance seconds, megabytes; /* Baekjoon's */
} language;

/* By the file's extension; or NULL. Given one, returns the next that could run the file. */
const language *language_of(const char *path, const language *after);

/* The language that a command such as python3 runs; or NULL. */
const language *language_run_by(const char *command);

sentence how_to_install(package wanted);

typedef struct {
    unsigned seconds, megabytes; /* 0 if unknown */
} judge_limits;

/* What Baekjoon made of a problem's limits for this language, which may be NULL. */
judge_limits baekjoon_limits(const language *kind, judge_limits stated);

#endif
