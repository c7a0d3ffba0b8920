#include "os/sysinfo.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATH_SIZE = 4096 };

/* The number after `label` at the start of a line of the file, or `otherwise`. */
static uint64_t number_in_file(const char *folder, const char *name, const char *label,
                               uint64_t otherwise)
{
    char path[PATH_SIZE + 64], line[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file) return otherwise;
    uint64_t value = otherwise;
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, label, strlen(label)) != 0) continue;
        char *digits = line + strlen(label), *end;
        uint64_t found = strtoull(digits, &end, 10);
        if (end > digits) value = found;
        break;
    }
    fclose(file);
    return value;
}

typedef struct {
    const char *marker, *root, *limit, *usage, *cache;
} cgroup_version;

static const cgroup_version cgroup_versions[] = {
    {"0::", "/sys/fs/cgroup", "memory.max", "memory.current", "inactive_file "},
    {":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
     "total_inactive_file "},
};

/* A limit on any group above ours binds us too. */
static uint64_t within_group(uint64_t room, const cgroup_version *kind, const char *group)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s%.*s", kind->root, (int)strcspn(group, "\n"), group);
    for (; strlen(folder) >= strlen(kind->root); *strrchr(folder, '/') = '\0') {
        uint64_t limit = number_in_file(folder, kind->limit, "", UINT64_MAX);
        uint64_t used = number_in_file(folder, kind->usage, "", 0);
        uint64_t cache = number_in_file(folder, "memory.stat", kind->cache, 0);
        used = used > cache ? used - cache : 0;
        uint64_t left = limit > used ? limit - used : 0;
        if (left < room) room = left;
    }
    return room;
}

uint64_t available_memory(void)
{
    uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t room = number_in_file("/proc", "meminfo", "MemAvailable:", installed / 2048) * 1024;
    FILE *groups = fopen("/proc/self/cgroup", "r");
    if (!groups) return room;
    for (char line[PATH_SIZE / 2]; fgets(line, sizeof line, groups);) {
        for (size_t i = 0; i < sizeof cgroup_versions / sizeof *cgroup_versions; i++) {
            const cgroup_version *kind = &cgroup_versions[i];
            const char *found = strstr(line, kind->marker);
            if (found) room = within_group(room, kind, found + strlen(kind->marker));
        }
    }
    fclose(groups);
    return room;
}

unsigned available_processors(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return (unsigned)CPU_COUNT(&allowed);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}
