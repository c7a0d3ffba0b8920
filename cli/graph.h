/* The graph of states and moves, in Graphviz's language. */
#ifndef CLI_GRAPH_H
#define CLI_GRAPH_H

#include "watch.h"

void print_graph(const decant_puzzle *puzzle, search_watch *watch);

#endif
