/* The graph of states and moves, in Graphviz's language. */
#ifndef CLI_DOT_H
#define CLI_DOT_H

#include "output/search_progress.h"

void print_dot(const decant_puzzle *puzzle, search_monitor *monitor);

#endif
