#include "jobs.h"

#include "allowance.h"

#include <stdatomic.h>
#include <stddef.h>

#ifdef FEWEST_HAVE_PTHREADS
#include <pthread.h>
#include <sched.h>
#include <unistd.h>
#endif

typedef struct {
    const job_list *jobs;
    atomic_uint next;
    atomic_uint done;
    atomic_bool failed;
} job_queue;

static void work(job_queue *queue, uint32_t worker) {
    const job_list *jobs = queue->jobs;
    while (!atomic_load(&queue->failed)) {
        const uint32_t job = atomic_fetch_add(&queue->next, 1);
        if (job >= jobs->count) {
            return;
        }
        if (!jobs->run(jobs->context, job, worker)) {
            atomic_store(&queue->failed, true);
        }
        const uint32_t done = atomic_fetch_add(&queue->done, 1) + 1;
        if (worker == 0 && jobs->progress != NULL) {
            jobs->progress(jobs->context, done, jobs->count);
        }
    }
}

#ifdef FEWEST_HAVE_PTHREADS

typedef struct {
    pthread_t thread;
    job_queue *queue;
    uint32_t worker;
} helper;

static void *help(void *argument) {
    const helper *self = argument;
    work(self->queue, self->worker);
    return NULL;
}

/* A thread that cannot start is no failure: the others take its share. */
static void work_together(job_queue *queue, uint32_t workers) {
    helper helpers[THREADS_MAX];
    uint32_t started = 1;
    for (; started < workers && started < THREADS_MAX; started++) {
        helpers[started] = (helper){.queue = queue, .worker = started};
        if (pthread_create(&helpers[started].thread, NULL, help, &helpers[started]) != 0) {
            break;
        }
    }
    work(queue, 0);
    for (uint32_t i = 1; i < started; i++) {
        pthread_join(helpers[i].thread, NULL);
    }
}

static long count_cores(void) {
#ifdef _WIN32
    return pthread_num_processors_np();
#else
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        const uint64_t quota = cgroup_read("").cores;
        return quota < (uint64_t)CPU_COUNT(&allowed) ? (long)quota : CPU_COUNT(&allowed);
    }
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

#else

static void work_together(job_queue *queue, uint32_t workers) {
    (void)workers;
    work(queue, 0);
}

static long count_cores(void) {
    return 1;
}

#endif

uint32_t cores_available(void) {
    const long cores = count_cores();
    if (cores < 1) {
        return 1;
    }
    return cores < THREADS_MAX ? (uint32_t)cores : THREADS_MAX;
}

bool threads_run(const job_list *jobs, uint32_t workers) {
    job_queue queue = {.jobs = jobs};
    work_together(&queue, workers);
    return !atomic_load(&queue.failed);
}
