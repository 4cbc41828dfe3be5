#include "allowance.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__unix__) || defined(__APPLE__)
#define HAS_RESOURCE_LIMITS
#include <sys/resource.h>
#include <unistd.h>
#endif

enum { PATH_SIZE = 1024 };

static uint64_t least(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

/* The first or second word of a file, if it is a number above 0. No limit is "max", or -1. */
static uint64_t number_in(const char *folder, const char *name, uint32_t word) {
    char text[2 * PATH_SIZE];
    (void)snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *const file = fopen(text, "r");
    if (file == NULL) {
        return UINT64_MAX;
    }
    const char *start = fgets(text, sizeof text, file);
    (void)fclose(file);
    start = start != NULL && word > 0 ? strchr(start, ' ') : start;
    const long long number = start != NULL ? strtoll(start, NULL, 10) : 0;
    return number > 0 ? (uint64_t)number : UINT64_MAX;
}

static uint64_t cores_for(uint64_t quota, uint64_t period) {
    return quota == UINT64_MAX || period == UINT64_MAX ? UINT64_MAX : (quota - 1) / period + 1;
}

static void read_group(const char *folder, cgroup_limits *limits) {
    limits->bytes = least(limits->bytes, least(number_in(folder, "memory.max", 0),
                                               number_in(folder, "memory.limit_in_bytes", 0)));
    limits->cores =
        least(limits->cores,
              least(cores_for(number_in(folder, "cpu.max", 0), number_in(folder, "cpu.max", 1)),
                    cores_for(number_in(folder, "cpu.cfs_quota_us", 0),
                              number_in(folder, "cpu.cfs_period_us", 0))));
}

/* A line is a number, the controllers and a path, parted by colons. Version 2 names no controller.
 */
static void read_hierarchy(const char *root, char *line, cgroup_limits *limits) {
    char *const controllers = strchr(line, ':');
    char *const path = controllers != NULL ? strchr(controllers + 1, ':') : NULL;
    if (path == NULL) {
        return;
    }
    *path = '\0';
    path[1 + strcspn(path + 1, "\n")] = '\0';
    for (char *end = path + 1 + strlen(path + 1); end != NULL; end = strrchr(path + 1, '/')) {
        char folder[PATH_SIZE];
        *end = '\0';
        if (snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, controllers + 1,
                     path + 1) < (int)sizeof folder) {
            read_group(folder, limits);
        }
    }
}

cgroup_limits cgroup_read(const char *root) {
    cgroup_limits limits = {UINT64_MAX, UINT64_MAX};
    char line[PATH_SIZE];
    (void)snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *const file = fopen(line, "r");
    if (file != NULL) {
        while (fgets(line, sizeof line, file) != NULL) {
            read_hierarchy(root, line, &limits);
        }
        (void)fclose(file);
    }
    return limits;
}

uint64_t memory_available(void) {
    uint64_t bytes = cgroup_read("").bytes;
#ifdef HAS_RESOURCE_LIMITS
    const long pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0) {
        bytes = least(bytes, (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE));
    }
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        bytes = least(bytes, limit.rlim_cur);
    }
    if (getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        bytes = least(bytes, limit.rlim_cur);
    }
#endif
    return bytes;
}
