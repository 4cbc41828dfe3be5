/* `fewest PUZZLE`: answers each case. */
#include "command/tools/solutions.h"
#include "command/tools/source.h"
#include "command/tools/tools.h"

#include "text/digits.h"

/* Cases that need only their distance are looked up together. */
static puzzle_case batch[CASE_BATCH];
static size_t waiting;

static void answer_waiting(const any_puzzle *puzzle) {
    int64_t distances[CASE_BATCH];
    char text[CASE_BATCH * NUMBER_TEXT_SIZE];
    char *end = text;
    engine_distances(&puzzle->engine, batch, distances, waiting);
    for (size_t i = 0; i < waiting; i++) {
        end = spell_number(end, distances[i]);
        *end++ = '\n';
    }
    waiting = 0;
    put_bytes(text, (size_t)(end - text));
}

exit_status run_answer(any_puzzle *puzzle, const options *given) {
    const bool guided = puzzle->engine.guided && !puzzle->engine.live;
    const bool alone = guided || puzzle->levels != NULL ||
                       has(given, SOLUTION_OPTIONS | OPTION(LIVE) | OPTION(JSON));
    if (puzzle->answer_itself != NULL) {
        return puzzle->answer_itself(puzzle, given);
    }
    if (guided && has(given, OPTION(ALL) | OPTION(COUNT_SOLUTIONS))) {
        return refuse_patterns(puzzle, has(given, OPTION(ALL)) ? "--all" : "--count-solutions");
    }
    case_source cases = {puzzle, given, given->word_count,
                         .answer_waiting = alone ? NULL : answer_waiting};
    reading *const state = &cases.reader.state;
    while (next_case(&cases)) {
        if (!alone) {
            copy_case(&puzzle->engine, &batch[waiting++], &state->draft);
        } else if (!put_answer(cases.puzzle, &state->draft, given, &state->error) &&
                   pass_over_case(&cases)) {
            put_unknown(cases.puzzle, &state->draft, given);
        }
        if (waiting == CASE_BATCH) {
            answer_waiting(puzzle);
        }
    }
    return cases.status;
}
