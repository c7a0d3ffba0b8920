/* An edited program is still the user's code, but nobody has read it. */
#ifndef CLI_SIDE_EFFECTS_H
#define CLI_SIDE_EFFECTS_H

#include "repair/code.h"

/* The first that names a call which deletes files, starts a process or opens a socket; or 0. */
int line_with_side_effects(const code *program);

#endif
