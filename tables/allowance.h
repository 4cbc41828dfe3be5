/* How much of the machine this process may use. In a container, that is less than the machine has.
 */
#ifndef FEWEST_TABLES_ALLOWANCE_H
#define FEWEST_TABLES_ALLOWANCE_H

#include <stdint.h>

/* The least of the machine's memory and the limits on this process; UINT64_MAX if none is known. */
uint64_t memory_available(void);

typedef struct {
    uint64_t bytes, cores; /* the cores are rounded up */
} cgroup_limits;

/* The least limits of this process's control groups and their parents, of version 1 or 2; each is
 * UINT64_MAX where there is none. /proc and /sys are looked for under `root`, which is usually "".
 */
cgroup_limits cgroup_read(const char *root);

#endif
