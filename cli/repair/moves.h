/* Edits that move a statement a few lines, or in Python change the indentation of one or several.
 */
#ifndef CLI_MOVES_H
#define CLI_MOVES_H

#include "repair/edits.h"

void add_moves(edit_list *list);

#endif
