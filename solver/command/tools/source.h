/* The cases that a tool goes through: those of some files, or one for each level of a game. */
#ifndef FEWEST_COMMAND_TOOLS_SOURCE_H
#define FEWEST_COMMAND_TOOLS_SOURCE_H

#include "command/cases/reader.h"
#include "command/load/levels.h"

/* All zeros at first, but for the first four. */
typedef struct {
    any_puzzle *named; /* as on the command line */
    const options *given;
    size_t file_count; /* among its words; with none, standard input is read */
    /* NULL, or called before a read that may block, a message about a case, and the end. */
    void (*answer_waiting)(const any_puzzle *puzzle);

    any_puzzle *puzzle; /* of the case at hand; for a level that has no table, `named` */
    case_reader reader; /* its state has that case as `draft`, and any error */
    size_t files_opened;
    input_file file;
    loaded_level level;
    bool stopped;       /* at an error */
    exit_status status; /* EXIT_TROUBLE then, or if a case was passed over */
} case_source;

/* Goes on to the next case. When there is none, it has closed all that it opened. */
bool next_case(case_source *cases);

/* Complains of the error that the case at hand met. True if later cases go on all the same, as they
 * do after a level or a guided search that is past a limit. */
bool pass_over_case(case_source *cases);

#endif
