#include "os/linux/sysinfo.h"
#include "os/posix/posix.h"

#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define APT(package) "on Debian or Ubuntu: sudo apt install " package

const os_conventions os = {
    .end_of_input = "Ctrl-D",
    .path_list_separator = ':',
    .program_suffix = "",
    .pythons = "python3 python",
    .c_link_options = "",
    .rust_link_options = "",
    .how_to_install = {APT("gcc"), APT("g++"), APT("python3"), APT("default-jdk"), APT("nodejs"),
                       APT("rustc"), APT("golang-go"), "see kotlinlang.org", "see swift.org"},
};

const uint64_t rusage_memory_unit = 1024;

os_resources os_available(void)
{
    cpu_set_t allowed;
    long processors = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                          ? CPU_COUNT(&allowed)
                          : sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return read_resources("", (os_resources){installed / 2, (unsigned)processors});
}

int open_anonymous_file(void)
{
    return memfd_create("input", MFD_CLOEXEC);
}

uint64_t os_memory_so_far(const os_process *process)
{
    char *folder = format_string("/proc/%d", process->pid);
    uint64_t peak = number_in_file(folder, "status", "VmHWM:", 0);
    free(folder);
    return peak * 1024;
}
