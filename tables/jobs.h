/* Runs numbered jobs on several threads, or on one where the platform has no more. */
#ifndef FEWEST_TABLES_JOBS_H
#define FEWEST_TABLES_JOBS_H

#include <stdbool.h>
#include <stdint.h>

enum { THREADS_MAX = 64 };

typedef struct {
    uint32_t count;
    void *context;
    /* `worker` is below THREADS_MAX, and never the same in two calls at once. False stops all. */
    bool (*run)(void *context, uint32_t job, uint32_t worker);
    /* Called by worker 0 between its jobs. May be NULL. */
    void (*progress)(void *context, uint32_t done, uint32_t count);
} job_list;

/* The cores that this process may use, from 1 to THREADS_MAX. */
uint32_t cores_available(void);

/* Starts the jobs in order on up to `workers` threads. True if every one returned true. */
bool threads_run(const job_list *jobs, uint32_t workers);

#endif
