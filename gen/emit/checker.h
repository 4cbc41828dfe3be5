/* Writes a contest checker: the program in templates/checker, followed by a puzzle's rules. */
#ifndef FEWEST_GEN_EMIT_CHECKER_H
#define FEWEST_GEN_EMIT_CHECKER_H

#include "definition/definition.h"
#include "emit/c_file.h"

typedef enum { CHECKER_TESTLIB, CHECKER_KATTIS } checker_system;

/* With `counted`, a test's first line is for certain the count of its cases. */
void checker_write(c_file *file, const definition *puzzle, checker_system system, bool counted);

#endif
