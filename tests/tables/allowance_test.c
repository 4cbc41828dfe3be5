#include "support/shell.h"

#include "allowance.h"

#include <stdlib.h>

/* Makes /proc/self/cgroup with these lines, and then runs the script in /sys/fs/cgroup. */
static cgroup_limits limits_after(const char *lines, const char *script) {
    shell(lines,
          "cd $SCRATCH; rm -rf proc sys; mkdir -p proc/self sys/fs/cgroup; cat >proc/self/cgroup; "
          "cd sys/fs/cgroup; %s",
          script);
    expect_outcome(0, "");
    return cgroup_read(getenv("SCRATCH"));
}

TEST(a_parents_limit_binds_in_version_2) {
    const cgroup_limits limits = limits_after(
        "0::/a/b\n", "mkdir -p a/b; echo max >a/b/memory.max; echo 5000 >a/memory.max; "
                     "echo max 100000 >a/cpu.max; echo 250000 100000 >a/b/cpu.max");
    assert_number(limits.bytes, 5000);
    assert_number(limits.cores, 3);
}

TEST(in_a_container_of_version_1_the_group_is_the_mounted_one) {
    const cgroup_limits limits = limits_after(
        "4:memory:/docker/1f\n2:cpu,cpuacct:/docker/1f\nnonsense\n",
        "mkdir memory cpu,cpuacct; echo 7000 >memory/memory.limit_in_bytes; cd cpu,cpuacct; "
        "echo 50000 >cpu.cfs_quota_us; echo 100000 >cpu.cfs_period_us");
    assert_number(limits.bytes, 7000);
    assert_number(limits.cores, 1);
}

TEST(without_a_limit_there_is_none) {
    const cgroup_limits limits = limits_after(
        "1:cpu:/\n",
        "mkdir cpu; echo -1 >cpu/cpu.cfs_quota_us; echo 100000 >cpu/cpu.cfs_period_us");
    assert_true(limits.bytes == UINT64_MAX && limits.cores == UINT64_MAX);
}

TEST(the_generator_refuses_at_once_what_its_memory_limit_rules_out) {
    if (SANITIZED) {
        skip(); /* a sanitizer reserves more address space than any limit allows */
    }
    expect_refusal("",
                   "ulimit -v 200000; fewest-gen \"$PUZZLES/large/pancakes12.puzzle\" --whole "
                   "--table $SCRATCH/large.table",
                   "", "and 195 MiB are available");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_parents_limit_binds_in_version_2),
        cmocka_unit_test(in_a_container_of_version_1_the_group_is_the_mounted_one),
        cmocka_unit_test(without_a_limit_there_is_none),
        cmocka_unit_test(the_generator_refuses_at_once_what_its_memory_limit_rules_out),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
