/* The variables that compilers and programs see. */
#ifndef CLI_ENVIRONMENT_H
#define CLI_ENVIRONMENT_H

#include <stdbool.h>

/* Left alone, a JVM on a large machine fills over 1 GiB with garbage before it collects any, and
 * reads and writes numbers as the user's country does. */
#define JVM_OPTIONS "-Xms64m -Xmn32m -XX:+UseSerialGC -Duser.language=en -Duser.country=US"
#define JVM_VARIABLE "JAVA_TOOL_OPTIONS"

/* Removes the settings that a judge would not have, and that could change a verdict. */
void use_judges_environment(void);

/* To name lines takes a report many times as long as the run. */
void set_sanitizer_options(bool names_lines);

#endif
