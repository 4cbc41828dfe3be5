/* Distances and best moves, from the tables or, with --live, from search alone. */
#ifndef FEWEST_COMMAND_ORACLE_H
#define FEWEST_COMMAND_ORACLE_H

#include "command/puzzle.h"

#include "flood.h"

/* All zeros at first, but for `live`. */
typedef struct {
    bool live;
    void *scratch;
    size_t scratch_size;
    flood field;
} oracle;

/* False, with the problem set, if the case is too large to search and `live` is set. */
bool oracle_admits(const oracle *source, const puzzle_case *posed, fault *problem);

int64_t oracle_distance(oracle *source, const puzzle_case *posed);

/* The distance too; and gets ready for oracle_helps on this case. */
int64_t oracle_survey(oracle *source, const puzzle_case *posed);

/* Whether a move leaves `left` moves to go. */
bool oracle_helps(const oracle *source, const puzzle_case *posed, const any_move *made,
                  int64_t left);

/* The lowest move from `at` that leaves `left` to go. */
any_move oracle_best_move(const oracle *source, const puzzle_case *posed, any_position at,
                          int64_t left);

void oracle_close(oracle *source);

/* Searches the case's whole board. */
void flood_from_start(flood *field, const puzzle_case *posed);

#endif
