#include "os/posix/posix.h"

#include <fcntl.h>
#include <libproc.h>
#include <mach/mach.h>
#include <unistd.h>

#define TOOLS "run: xcode-select --install"
#define BREW(package) "with Homebrew: brew install " package

const os_conventions os = {
    .end_of_input = "Ctrl-D",
    .path_list_separator = ':',
    .program_suffix = "",
    .pythons = "python3 python",
    .c_link_options = "-Wl,-stack_size,0x10000000", /* setrlimit gives at most 64 MiB */
    .rust_link_options = "-Clink-arg=-Wl,-stack_size,0x10000000",
    .how_to_install = {TOOLS, TOOLS, TOOLS, BREW("--cask temurin"), BREW("node"), BREW("rust"),
                       BREW("go"), BREW("kotlin"), TOOLS},
};

const uint64_t rusage_memory_unit = 1;

/* The pages that are free, or that the system takes back without swapping. */
os_resources os_available(void)
{
    vm_statistics64_data_t pages;
    mach_msg_type_number_t size = HOST_VM_INFO64_COUNT;
    uint64_t spare = (uint64_t)sysconf(_SC_PHYS_PAGES) / 2;
    if (host_statistics64(mach_host_self(), HOST_VM_INFO64, (host_info64_t)&pages, &size) ==
        KERN_SUCCESS)
        spare = (uint64_t)pages.free_count - pages.speculative_count + pages.external_page_count +
                pages.purgeable_count;
    return (os_resources){spare * (uint64_t)sysconf(_SC_PAGESIZE),
                          (unsigned)sysconf(_SC_NPROCESSORS_ONLN)};
}

int open_anonymous_file(void)
{
    FILE *unnamed = tmpfile();
    int file = unnamed ? fcntl(fileno(unnamed), F_DUPFD_CLOEXEC, 0) : -1;
    if (unnamed) fclose(unnamed);
    return file;
}

uint64_t os_memory_so_far(const os_process *process)
{
    struct proc_taskinfo task;
    bool known = proc_pidinfo(process->pid, PROC_PIDTASKINFO, 0, &task, sizeof task) == sizeof task;
    return known ? task.pti_resident_size : 0;
}

/* macOS has no way to inherit orphans, so a child that leaves its group is not found. */
void adopt_orphans(void)
{
}

void os_kill_orphans(void)
{
}
