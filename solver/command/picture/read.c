#include "command/picture/read.h"

#include "command/digits.h"
#include "command/input/glyph.h"
#include "command/input/reader.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_CELLS = 8 };
enum {
    CYRILLIC_BE = 0x411,
    CYRILLIC_SMALL_BE = 0x431,
    CYRILLIC_CHE = 0x427,
    CYRILLIC_SMALL_CHE = 0x447
};

typedef struct {
    uint32_t cells;
    uint32_t bits;   /* of the first MOST_CELLS cells */
    uint32_t spaces; /* bit i is set if a space comes after i cells */
    const char *end; /* of the line, or the first character that is no cell */
} picture_row;

static void prepare(picture_progress *progress, const picture_kind *kind) {
    const picture_style *style = kind->style();
    for (size_t character = 1; character < sizeof progress->letters; character++) {
        progress->letters[character] = (uint8_t)(picture_letter(style, (char)character) + 1);
    }
    memcpy(progress->bits + 1, style->bits, sizeof style->bits);
    for (uint32_t row = 0; row <= PICTURE_ROWS; row++) {
        progress->above[row] = picture_cells_above(kind, row);
    }
}

static inline picture_row scan_row(const picture_progress *progress, const char *text) {
    picture_row row = {0, 0, 0, text};
    for (;; row.end++) {
        const uint32_t letter = progress->letters[(uint8_t)*row.end];
        if (letter != 0) {
            row.bits |= progress->bits[letter] << row.cells % MOST_CELLS;
            row.cells++;
        } else if (*row.end == ' ') {
            row.spaces |= 1U << row.cells % MOST_CELLS;
        } else {
            return row;
        }
    }
}

static uint32_t cells_in(const picture_progress *progress, uint32_t row) {
    return progress->above[row + 1] - progress->above[row];
}

static uint32_t inner_spaces(const picture_row *row) {
    return row->spaces & ((1U << row->cells) - 2);
}

/* Closed up, in two halves, or cell by cell. Any other space hides a cell in the wrong picture. */
static bool is_evenly_grouped(const picture_row *row) {
    const uint32_t spaces = inner_spaces(row);
    return spaces == 0 || spaces == 1U << row->cells / 2 || spaces == (1U << row->cells) - 2;
}

static bool is_be(uint32_t code) {
    return code == CYRILLIC_BE || code == CYRILLIC_SMALL_BE;
}

static line_result refuse_letter(case_reader *reader, const picture_kind *kind, const char *at) {
    const text_line *line = &reader->line;
    if (!reader->begun && at == skip_spaces(line->text) && is_digit(*skip_sign(at))) {
        fault_set(&reader->problem, place_in(line, at),
                  "%s is not a count; expected digits alone, or a row of %s", quote_line(line).text,
                  kind->cell_letters);
    } else if (is_be(code_in(line, at))) {
        fault_set(&reader->problem, place_in(line, at),
                  "%s could mean either colour: it looks like black and stands for white; "
                  "expected %s",
                  quote_in(line, at, at + 1).text, kind->cell_letters);
    } else {
        fault_set(&reader->problem, place_in(line, at), "%s is not %s; expected %s",
                  quote_in(line, at, at + 1).text, kind->cell_contents, kind->cell_letters);
    }
    return LINE_REFUSED;
}

static line_result refuse_shape(case_reader *reader, const picture_kind *kind,
                                const picture_row *row, uint32_t expected) {
    static const char *const row_names[PICTURE_ROWS] = {"top", "middle", "bottom"};
    const picture_progress *progress = reader->progress;
    const text_line *line = &reader->line;
    const place where = place_in(line, skip_spaces(line->text));
    if (row->cells == expected) {
        fault_set(&reader->problem, where, "the %s of %s are grouped unevenly", kind->cell_names,
                  quote_line(line).text);
    } else {
        fault_set(&reader->problem, where, "the %s row, %s, has %" PRIu32 " %s",
                  row_names[progress->row % PICTURE_ROWS], quote_line(line).text, row->cells,
                  kind->cell_names);
    }
    if (kind->side_by_side) {
        fault_add(&reader->problem,
                  "; expected %" PRIu32 " of the start and %" PRIu32 " of the goal", expected / 2,
                  expected / 2);
        return LINE_REFUSED;
    }
    fault_add(&reader->problem, "; expected %" PRIu32, expected);
    if (row->cells == cells_in(progress, 0) || row->cells == cells_in(progress, 1)) {
        fault_add(&reader->problem, ", so a row may be missing or doubled");
        reader_doubt_earlier_cases(reader);
    }
    return LINE_REFUSED;
}

static line_result refuse_gap(case_reader *reader, const puzzle_case *draft) {
    fault_set(&reader->problem, (place){reader->line.number, 1},
              "a row is missing or doubled in the case from line %" PRIu64
              ", since the gaps between its rows are uneven; expected three rows together",
              draft->line);
    reader_doubt_earlier_cases(reader);
    return LINE_REFUSED;
}

static bool is_count(const char *text) {
    return is_digit(*text) && *skip_spaces(scan_digits(text).end) == '\0';
}

static inline void add_row(const picture_progress *progress, const picture_kind *kind,
                           uint32_t bits, puzzle_case *draft) {
    const uint32_t row = progress->row % PICTURE_ROWS;
    if (kind->side_by_side) {
        const uint32_t cells = cells_in(progress, row);
        const uint32_t half = (progress->bits[2] | progress->bits[3]) * ((1U << cells) - 1);
        draft->start.picture |= (bits & half) << progress->above[row];
        draft->goal.picture |= (bits >> cells & half) << progress->above[row];
    } else if (progress->row < PICTURE_ROWS) {
        draft->start.picture |= bits << progress->above[row];
    } else {
        draft->goal.picture |= bits << progress->above[row];
    }
}

line_result picture_take_line(case_reader *reader, puzzle_case *draft) {
    const picture_kind *kind = reader->setup->game->picture;
    const text_line *line = &reader->line;
    picture_progress *const progress = reader->progress;
    if (!reader->begun) {
        const char *const first = skip_spaces(line->text);
        prepare(progress, kind);
        if (is_count(first)) {
            return reader_take_count(reader, first, scan_digits(first).value) ? LINE_TAKEN
                                                                              : LINE_REFUSED;
        }
    }

    const picture_row row = scan_row(progress, line->text);
    const uint32_t index = progress->row % PICTURE_ROWS;
    const uint32_t expected = cells_in(progress, index) << kind->side_by_side;
    if (*row.end != '\0') {
        return refuse_letter(reader, kind, row.end);
    }
    if (index == 2 && line->gap != progress->gap) {
        return refuse_gap(reader, draft);
    }
    if (row.cells != expected || (kind->side_by_side && !is_evenly_grouped(&row))) {
        return refuse_shape(reader, kind, &row, expected);
    }
    if (progress->row == 0) {
        *draft = (puzzle_case){.setup = reader->setup, .line = line->number};
    }
    progress->gap = line->gap;
    add_row(progress, kind, row.bits, draft);
    if (++progress->row < (kind->side_by_side ? PICTURE_ROWS : 2 * PICTURE_ROWS)) {
        return LINE_TAKEN;
    }
    progress->row = 0;
    return LINE_ENDS_CASE;
}

bool picture_may_end(case_reader *reader, const puzzle_case *draft) {
    const picture_progress *progress = reader->progress;
    if (progress->row == 0) {
        return true;
    }
    const place where = {draft->line, 1};
    if (progress->row == PICTURE_ROWS) {
        fault_set(&reader->problem, where,
                  "this start has no goal; expected three more rows before the end of the input");
    } else {
        fault_set(&reader->problem, where,
                  "a row is missing: the input ends after %" PRIu32
                  " of this case's rows; expected %s",
                  progress->row, reader->setup->game->layout(reader->setup));
    }
    reader_doubt_earlier_cases(reader);
    return false;
}

/* A row in the initials of the Russian for white and black is no title, and must be refused. */
static bool is_row_in_russian(const text_line *line) {
    for (size_t at = 0; at < line->raw_size;) {
        const glyph next = glyph_at(line->raw + at, line->raw_size - at);
        if (!is_be(next.code) && next.code != CYRILLIC_CHE && next.code != CYRILLIC_SMALL_CHE &&
            strchr("WBwb. \t", line->raw[at]) == NULL) {
            return false;
        }
        at += next.size;
    }
    return true;
}

bool picture_holds_data(const text_line *line) {
    uint32_t run = 0;
    for (const char *text = line->text; *text != '\0' && run < 3; text++) {
        if (*text != ' ') {
            run = strchr("WBwb.", *text) != NULL ? run + 1 : 0;
        }
    }
    return run == 3 || is_row_in_russian(line);
}

bool picture_resembles(const puzzle *game, const text_line *line) {
    const picture_kind *kind = game->picture;
    picture_progress progress = {0};
    prepare(&progress, kind);
    const picture_row row = scan_row(&progress, line->text);
    if (*row.end != '\0' || row.cells != cells_in(&progress, 0) << kind->side_by_side) {
        return false;
    }
    /* A row of another puzzle, with a cell too many or too few, must not pass for one of these. */
    const bool halved = inner_spaces(&row) == 1U << row.cells / 2;
    return is_evenly_grouped(&row) &&
           (kind->side_by_side ? halved || strchr(line->text, '.') != NULL : !halved);
}
