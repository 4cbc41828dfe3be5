/* What the searches of a block graph share. */
#ifndef FEWEST_GEN_PIECES_BLOCK_GRAPH_H
#define FEWEST_GEN_PIECES_BLOCK_GRAPH_H

#include "search/control.h"

#include "format/block_graph.h"
#include "jobs.h"

/* The inverse of each map, or NULL if memory runs out. Release them with free(). */
uint16_t *block_inverse_maps(const block_graph *graph);

/* Work on all the blocks is cut into jobs. This is the first block of one, and so the end of the
 * one before. It is a multiple of 8, or the count of blocks. */
uint32_t block_job_start(const block_graph *graph, uint32_t job);

/* Runs those jobs, whose count it sets. */
void block_jobs_run(const block_graph *graph, job_list jobs, const stage_control *control);

#endif
