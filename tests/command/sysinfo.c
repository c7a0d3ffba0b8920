/* Linux's control groups, read from a tree that stands in for /proc and /sys. */
#include "support/shell.h"

#include "os/linux/sysinfo.h"

#define MIB (UINT64_C(1) << 20)

/* `files` is a list of PATH=LINE under /sys/fs/cgroup. */
static os_resources given(const char *groups, const char *files)
{
    shell_result made =
        shell("rm -rf root; mkdir -p root/proc/self root/sys/fs/cgroup; cd root;"
              "echo 'MemAvailable: 1048576 kB' > proc/meminfo; printf '%s' > proc/self/cgroup;"
              "cd sys/fs/cgroup; for file in %s; do mkdir -p $(dirname ${file%%=*});"
              "echo \"${file#*=}\" >> ${file%%=*}; done",
              groups, files);
    assert_int_equal(made.status, 0);
    return read_resources("root", (os_resources){.memory = 1, .processors = 8});
}

TEST(memory)
{
    assert_int_equal(given("0::/a\n", "a/memory.max=max").memory, 1024 * MIB);
    assert_int_equal(given("0::/a\n", "a/memory.max=8388608 a/memory.current=1048576").memory,
                     7 * MIB);
    assert_int_equal(given("0::/a\n", "a/memory.max=8388608 a/memory.high=4194304").memory,
                     4 * MIB);
    assert_int_equal(given("0::/a/b\n", "a/b/memory.max=max a/memory.max=2097152").memory, 2 * MIB);
    assert_int_equal(given("0::/outside\n", "memory.max=2097152").memory, 2 * MIB);
    assert_int_equal(given("0::/\n", "memory.high=1048576 memory.current=2097152").memory, 0);
    assert_int_equal(given("4:memory:/a\n", "memory/a/memory.limit_in_bytes=3145728").memory,
                     3 * MIB);
}

TEST(the_page_cache_counts_as_free)
{
    assert_int_equal(given("0::/\n", "memory.max=8388608 memory.current=8388608 "
                                     "'memory.stat=inactive_file 1048576' "
                                     "'memory.stat=active_file 4194304'")
                         .memory,
                     5 * MIB);
    assert_int_equal(given("4:memory:/\n", "memory/memory.limit_in_bytes=8388608 "
                                           "memory/memory.usage_in_bytes=8388608 "
                                           "'memory/memory.stat=total_active_file 4194304'")
                         .memory,
                     4 * MIB);
}

TEST(processors)
{
    assert_int_equal(given("0::/a\n", "'a/cpu.max=max 100000'").processors, 8);
    assert_int_equal(given("0::/a\n", "'a/cpu.max=150000 100000'").processors, 2);
    assert_int_equal(given("0::/a\n", "'cpu.max=1000 100000'").processors, 1);
    assert_int_equal(given("0::/a\n", "'a/cpu.max=900000 10000'").processors, 8);
    const char *version_1 = "2:cpu,cpuacct:/\n";
    assert_int_equal(given(version_1, "cpu,cpuacct/cpu.cfs_quota_us=300 "
                                      "cpu,cpuacct/cpu.cfs_period_us=100")
                         .processors,
                     3);
    assert_int_equal(given(version_1, "cpu,cpuacct/cpu.cfs_quota_us=-1 "
                                      "cpu,cpuacct/cpu.cfs_period_us=100")
                         .processors,
                     8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory),
        cmocka_unit_test(the_page_cache_counts_as_free),
        cmocka_unit_test(processors),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
