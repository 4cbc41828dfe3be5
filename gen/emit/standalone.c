#include "emit/standalone.h"

#include "embedded/levels_header.h"
#include "embedded/levels_source.h"
#include "embedded/standalone_header.h"
#include "embedded/standalone_source.h"
#include "emit/name.h"
#include "emit/template.h"

#include "format/pack.h"
#include "format/patterns.h"
#include "format/rows.h"
#include "text/cells.h"

#include <stdlib.h>
#include <string.h>

/* No C compiler may refuse a string of this length. */
enum { LONGEST_STRING = 4095 };

static const char *const LAYOUT_WORDS[] = {[LAYOUT_ONE_ROW] = "GOAL",
                                           [LAYOUT_RELABELLING] = "RELABELLING",
                                           [LAYOUT_TRANSLATION] = "TRANSLATION",
                                           [LAYOUT_PIECES] = "PIECES",
                                           [LAYOUT_FLAT] = "FLAT",
                                           [LAYOUT_LABELS] = "LABELS"};

static uint32_t text_size(const puzzle_board *board) {
    uint8_t longest = 0;
    for (uint8_t symbol = 0; symbol < board->symbol_count; symbol++) {
        if (strlen(board->symbols[symbol]) > strlen(board->symbols[longest])) {
            longest = symbol;
        }
    }
    uint8_t position[BOARD_MAX_CELLS];
    memset(position, longest, sizeof position);
    return (uint32_t)cells_format(board, position, NULL) + 1;
}

/* In rows of equal width, so that little of the last one is padding. */
static void write_bytes(c_file *source, const void *bytes, size_t size) {
    const size_t rows = (size + LONGEST_STRING - 1) / LONGEST_STRING;
    const size_t width = (size + rows - 1) / rows;
    c_file_print(source, "\n");
    c_file_allow_full_strings(source);
    c_file_print(source, "static const _Alignas(64) uint8_t own_bytes[%u][%u] = {\n",
                 (unsigned)rows, (unsigned)width);
    c_file_strings(source, bytes, size, width);
    c_file_print(source, "};\n\n"
                         "static const void *own_data(void) {\n"
                         "    return &own_bytes;\n"
                         "}\n");
}

static void write_calls_of_table(const fewest_table *table, const char *name, c_file *header,
                                 c_file *source) {
    const puzzle_rules *const rules = table_rules(table);
    /* Pattern tables relate a start to a goal as one of the other layouts does. */
    const bool searches = table_layout_of(table) == LAYOUT_PATTERNS;
    const uint32_t layout = searches ? patterns_header(table)->symmetry : table_layout_of(table);
    const template_value values[] = {{"VALUE_OF_SCRATCH_SIZE", searches ? PATTERN_SCRATCH_SIZE : 1},
                                     {"VALUE_OF_CELLS", board_cells(&rules->board)},
                                     {"VALUE_OF_TEXT_SIZE", text_size(&rules->board)},
                                     {"VALUE_OF_MAX_DISTANCE", table_diameter(table)},
                                     {"VALUE_OF_MAX_MOVES", rows_most_moves(table)},
                                     {"VALUE_OF_LAYOUT", table_layout_of(table)},
                                     {NULL, 0}};
    const char *const parts[] = {LAYOUT_WORDS[layout], searches ? "PATTERNS" : "",
                                 rules_have(rules, RULES_EXTENDED) ? "EXTENSION" : "",
                                 table_has_piece_index(table) ? "PIECE_INDEX" : "", NULL};
    const template_filling filling = {name, standalone_header, parts, values};
    template_write(header, standalone_header, &filling);
    template_write(source, standalone_source, &filling);
}

static void write_calls_of_pack(const pack_header *pack, size_t size, const char *name,
                                c_file *header, c_file *source) {
    const template_value values[] = {
        {"VALUE_OF_LEVELS", pack_levels(pack)}, {"VALUE_OF_SIZE", (uint32_t)size}, {NULL, 0}};
    const char *const parts[] = {NULL};
    const template_filling filling = {name, levels_header, parts, values};
    template_write(header, levels_header, &filling);
    template_write(source, levels_source, &filling);
}

void standalone_write(const void *bytes, size_t size, const char *name, c_file *header,
                      c_file *source) {
    if (pack_refusal(bytes, size) == NULL) {
        write_calls_of_pack(bytes, size, name, header, source);
    } else {
        write_calls_of_table(bytes, name, header, source);
    }
    write_bytes(source, bytes, size);
}

#ifndef _WIN32
static void open_in_memory(c_file *file, char **text, size_t *size) {
    *file = (c_file){.stream = open_memstream(text, size)};
    output_check(file, file->stream != NULL);
    c_file_banner(file);
}

static bool close_in_memory(c_file *file) {
    return file->stream != NULL && fclose(file->stream) == 0 && file->error == 0;
}

bool standalone_in_memory(const void *table, size_t size, const char *name, standalone_texts *texts,
                          input_error *error) {
    const place whole = {0, 0};
    *texts = (standalone_texts){0};
    if (name_refusal(name) != NULL) {
        error_set(error, whole, "the name %s %s", quote_text(name).text, name_refusal(name));
        return false;
    }
    const char *const refusal = table_refusal(table, size);
    if (pack_refusal(table, size) != NULL &&
        (refusal != NULL || table_layout_of(table) == LAYOUT_RULES_ONLY)) {
        error_set(error, whole, "%s", refusal != NULL ? refusal : "the table has no distances");
        return false;
    }
    c_file header;
    c_file source;
    open_in_memory(&header, &texts->header, &texts->header_size);
    open_in_memory(&source, &texts->source, &texts->source_size);
    standalone_write(table, size, name, &header, &source);
    const bool header_whole = close_in_memory(&header);
    if (close_in_memory(&source) && header_whole) {
        return true;
    }
    free(texts->header);
    free(texts->source);
    *texts = (standalone_texts){0};
    error_set(error, whole, "out of memory");
    return false;
}
#endif
