/* Processes that left their run's group, and so outlived it. Only Linux lets us find them. */
#ifndef CLI_ORPHANS_H
#define CLI_ORPHANS_H

/* From now on, orphans among our descendants become our children. */
void adopt_orphans(void);

/* Call it only while no run is under way. */
void kill_orphans(void);

#endif
