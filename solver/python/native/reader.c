#include "reader.h"

#include <string.h>

void reader_prepare(position_reader *reader, const puzzle_board *board) {
    *reader = (position_reader){.length = SIZE_MAX};
    cells_prepare(&reader->scanner, board, false);
    if ((board->flags & BOARD_LONG_SYMBOLS) != 0) {
        return;
    }
    const uint8_t any_position[BOARD_MAX_CELLS] = {0};
    char text[BOARD_TEXT_SIZE];
    const size_t length = cells_format(board, any_position, text);
    uint32_t cells = 0;
    for (size_t at = 0; at < length; at++) {
        if (text[at] == '/' && reader->slash_count < BOARD_MAX_SIDE) {
            reader->slash_at[reader->slash_count++] = (uint16_t)at;
        } else if (cells < BOARD_MAX_CELLS) {
            reader->cell_at[cells++] = (uint16_t)at;
        }
    }
    reader->length = length;
}

static bool read_in_known_places(const position_reader *reader, const char *text,
                                 uint8_t *restrict position) {
    const uint32_t cells = board_cells(reader->scanner.board);
    uint32_t meanings = 0;
    uint32_t other_than_slashes = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        position[cell] = reader->scanner.meanings[(uint8_t)text[reader->cell_at[cell]]];
        meanings |= position[cell];
    }
    for (uint32_t slash = 0; slash < reader->slash_count; slash++) {
        other_than_slashes |= (uint8_t)text[reader->slash_at[slash]] ^ (uint32_t)'/';
    }
    return meanings < BOARD_MAX_SYMBOLS && other_than_slashes == 0;
}

/* Long symbols have no known places. But one scan is enough for text that has only cells. */
static bool read_in_one_scan(const cell_scanner *scanner, const char *text, size_t length,
                             uint8_t *position) {
    cell_line found = {0};
    cells_scan(scanner, text, &found);
    if (found.end != text + length || found.count != board_cells(scanner->board) ||
        (found.between & CELLS_AFTER_GAP) != 0 || !cells_fit_rows(scanner->board, &found, 0)) {
        return false;
    }
    memcpy(position, found.cells, found.count);
    return true;
}

bool reader_read(const position_reader *reader, const char *text, size_t length, uint8_t *position,
                 input_error *error) {
    if ((length == reader->length && read_in_known_places(reader, text, position)) ||
        read_in_one_scan(&reader->scanner, text, length, position)) {
        return true;
    }
    if (strlen(text) != length) {
        error_set(error, (place){0, 0}, "%s has a null character", quote(text, length).text);
        return false;
    }
    return position_read_argument(&reader->scanner, text, position, error);
}
