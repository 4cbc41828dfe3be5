/* Prints a case's answer, as a line of text or of JSON. */
#ifndef FEWEST_COMMAND_SOLUTIONS_H
#define FEWEST_COMMAND_SOLUTIONS_H

#include "command/oracle.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON } answer_format;

void put_distance(answer_format format, const puzzle_case *posed, int64_t distance);

/* These two need oracle_survey first. The first takes constant memory. */
void put_solution(answer_format format, const oracle *source, const puzzle_case *posed,
                  int64_t distance);
void put_all_solutions(answer_format format, const oracle *source, const puzzle_case *posed,
                       int64_t distance);

#endif
