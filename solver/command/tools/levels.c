#include "command/tools/levels.h"

#include "command/board/board.h"

bool open_next_level(level_cursor *cursor) {
    if (cursor->level.table != NULL) {
        puzzle_close(cursor->puzzle);
    }
    cursor->found = next_level(cursor->source, &cursor->level);
    cursor->unknown.name = cursor->source->name;
    cursor->puzzle = &cursor->unknown;
    if (cursor->found == READ_ONE && cursor->level.table != NULL) {
        cursor->puzzle = board_open(cursor->level.table, cursor->source->name, cursor->given);
        memcpy(cursor->query.start.cells, cursor->puzzle->engine.rules->sample, BOARD_MAX_CELLS);
    }
    cursor->puzzle->level = cursor->level.number;
    return cursor->found == READ_ONE;
}
