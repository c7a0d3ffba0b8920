/* The nearest amounts, after a verdict that took no search. That answer should stay quick, so this
 * search is cut short, and names only what it can prove. */
#ifndef DECANT_BRIEF_SEARCH_H
#define DECANT_BRIEF_SEARCH_H

#include "solver.h"

INTERNAL method brief_search_nearest;

#endif
