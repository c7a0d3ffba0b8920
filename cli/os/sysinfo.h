/* What this machine can spare. */
#ifndef CLI_SYSINFO_H
#define CLI_SYSINFO_H

#include <stdint.h>

/* The bytes that this process can take before the system would swap or kill. */
uint64_t available_memory(void);

unsigned available_processors(void);

#endif
