/* The things that `fewest` does. main.c has checked the puzzle, and which options apply. */
#ifndef FEWEST_COMMAND_COMMANDS_H
#define FEWEST_COMMAND_COMMANDS_H

#include "command/request.h"

exit_status run_answer(const request *asked);
exit_status run_grid(const request *asked);
exit_status run_check(const request *asked);
exit_status run_stats(const request *asked);
exit_status run_pick(const request *asked);
exit_status run_verify(const request *asked);

extern const char MAIN_HELP[], ANSWER_HELP[], CHECK_HELP[], STATS_HELP[], PICK_HELP[],
    VERIFY_HELP[];

#endif
