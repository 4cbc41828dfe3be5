#include "pieces/block_graph.h"

#include <stdlib.h>

enum { JOB_STATES = 1 << 17 };

uint16_t *block_inverse_maps(const block_graph *graph) {
    uint16_t *const inverses = calloc(graph->map_count + 1, graph->width * sizeof *inverses);
    for (size_t map = 0; inverses != NULL && map < graph->map_count; map++) {
        for (uint32_t entry = 0; entry < graph->width; entry++) {
            inverses[map * graph->width + graph->maps[map * graph->width + entry]] =
                (uint16_t)entry;
        }
    }
    return inverses;
}

static uint32_t blocks_in_a_job(const block_graph *graph) {
    return (JOB_STATES / 8 / graph->width + 1) * 8;
}

uint32_t block_job_start(const block_graph *graph, uint32_t job) {
    const uint64_t start = (uint64_t)job * blocks_in_a_job(graph);
    return start < graph->blocks ? (uint32_t)start : graph->blocks;
}

void block_jobs_run(const block_graph *graph, job_list jobs, const stage_control *control) {
    jobs.count = (graph->blocks - 1) / blocks_in_a_job(graph) + 1;
    (void)threads_run(&jobs, control->workers < jobs.count ? control->workers : jobs.count);
}
