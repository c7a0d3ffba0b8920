/* What --help prints. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

extern const char main_help[], solve_help[], amounts_help[], states_help[], draw_help[],
    verify_help[], generate_help[], judge_help[], check_help[];

#endif
