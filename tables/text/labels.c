#include "text/labels.h"

#include "text/digits.h"

#include <string.h>
#include <strings.h>

/* On a smaller board, a title such as "Size: 3 3" could pass for a position with a label. */
enum { FEWEST_UNMISTAKABLE_CELLS = 3 };

typedef struct {
    const cell_scanner *scanner;
    const text_line *line;
    char *text; /* the line's, which is being stripped */
    case_end due;
    bool labelled, names_an_end;
    bool parts_a_position; /* a label stands among its cells, as in "rows = 1, gap = 0" */
    input_error *error;
} stripping;

static bool means_nothing(const cell_scanner *scanner, char character) {
    const puzzle_board *board = scanner->board;
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        if (strchr(board->symbols[symbol], character) != NULL) {
            return false;
        }
    }
    return scanner->meanings[(uint8_t)character] >= BOARD_MAX_SYMBOLS &&
           scanner->meanings[(uint8_t)character] != RULES_ANY;
}

static void scan_over_bars(const cell_scanner *scanner, const char *text, cell_line *found) {
    cell_scanner with_bars = *scanner;
    with_bars.meanings['|'] = CELLS_PUNCTUATION;
    cells_scan(&with_bars, text, found);
}

/* The same, but no farther than `end`. */
static void scan_until(const cell_scanner *scanner, const char *text, char *end, cell_line *found) {
    const char kept = *end;
    *end = '\0';
    scan_over_bars(scanner, text, found);
    *end = kept;
}

const char *find_remark(const char *text) {
    for (const char *mark = strchr(skip_spaces(text), '#'); mark != NULL;
         mark = strchr(mark + 1, '#')) {
        const char after = mark[strspn(mark, "#")];
        if (mark > skip_spaces(text) && mark[-1] == ' ' && (after == ' ' || after == '\0')) {
            return mark;
        }
        mark += strspn(mark, "#") - 1;
    }
    return NULL;
}

/* Where '#' draws a gap, a remark can follow only a whole position. Elsewhere it may touch a word,
 * as in "#easy", if that could not be a position with a slip. */
static void cut_remark(const stripping *work) {
    const cell_scanner *scanner = work->scanner;
    const bool draws_gaps = scanner->meanings['#'] == CELLS_GAP;
    const char *mark = means_nothing(scanner, '#') ? find_remark(work->text) : NULL;
    for (cell_line before; draws_gaps && mark != NULL; mark = find_remark(mark)) {
        scan_until(scanner, work->text, work->text + (mark - work->text), &before);
        if (before.count >= board_cells(scanner->board)) {
            break;
        }
    }
    const char *const tag = strstr(skip_spaces(work->text), " #");
    if (!draws_gaps && tag != NULL && means_nothing(scanner, '#') && is_latin_letter(tag[2]) &&
        means_nothing(scanner, tag[2]) && (mark == NULL || tag < mark)) {
        mark = tag;
    }
    if (mark != NULL) {
        work->text[mark - work->text] = '\0';
    }
}

/* Where '-' is a symbol, only a '+' tells a rule from a row. */
static bool is_rule(const cell_scanner *scanner, const char *text) {
    return text[strspn(text, "+-=|: ")] == '\0' &&
           (strstr(text, "--") != NULL || strstr(text, "==") != NULL ||
            strstr(text, "+-+") != NULL) &&
           ((means_nothing(scanner, '-') && means_nothing(scanner, '=')) ||
            strchr(text, '+') != NULL) &&
           (means_nothing(scanner, '+') || strchr(text, '+') == NULL);
}

static case_end end_named(const char *word, size_t length) {
    static const struct {
        const char *name;
        case_end end;
    } names[] = {
        {"start", END_START}, {"initial", END_START}, {"goal", END_GOAL}, {"target", END_GOAL}};
    for (; length > 0; word++, length--) {
        for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
            const size_t size = strlen(names[i].name);
            if (size <= length && strncasecmp(word, names[i].name, size) == 0) {
                return names[i].end;
            }
        }
    }
    return END_EITHER;
}

/* Holds the label from `label` to `mark` against the board and the end that is due. */
static bool label_fits(stripping *work, const char *label, const char *mark) {
    const puzzle_board *board = work->scanner->board;
    const digit_run width = scan_digits(label);
    const digit_run height = scan_digits(width.end + (lower_case(*width.end) == 'x'));
    const case_end named = end_named(label, (size_t)(mark - label));
    const place where = place_in(work->line, label);
    if (width.end > label && height.end > width.end + 1 &&
        (width.value != board->width || height.value != board->height)) {
        error_set(work->error, where, "%s is the size of another board; expected %dx%d",
                  quote_in(work->line, label, height.end).text, board->width, board->height);
        return false;
    }
    if (named != END_EITHER && work->due != END_EITHER && named != work->due) {
        error_set(work->error, where, "%s names the wrong end of a case; expected a %s here",
                  quote_in(work->line, label, mark + 1).text,
                  work->due == END_START ? "start" : "goal");
        return false;
    }
    work->labelled = true;
    work->names_an_end |= named != END_EITHER;
    work->due = named == END_START && work->due == END_START ? END_GOAL : work->due;
    return true;
}

/* Where the label begins in the text from `from` to `mark`: at its last word, if cells stand before
 * that. NULL if taking any of it for a label might lose cells. */
static char *find_label(stripping *work, char *from, char *mark) {
    const cell_scanner *scanner = work->scanner;
    cell_line found;
    char *word = mark;
    while (word > from && strchr(" \"'", word[-1]) != NULL) {
        word--;
    }
    while (word > from && (is_latin_letter(word[-1]) || is_digit(word[-1]) || word[-1] == '_')) {
        word--;
    }
    scan_until(scanner, from, mark, &found);
    if (found.end == mark) {
        const bool numbers_a_case = from == work->text && word == skip_spaces(from) &&
                                    found.count < board_cells(scanner->board) &&
                                    *skip_spaces(mark + 1) != '\0';
        return found.count == 0 || numbers_a_case ? from : NULL;
    }
    scan_until(scanner, from, word, &found);
    if (found.end == word && found.count > 0) {
        work->due = work->due == END_START ? END_GOAL : work->due;
        return is_latin_letter(*word) ? word : NULL;
    }
    /* Words that hold no slash and few digits are no position with a slip in it. */
    size_t digits = 0;
    for (const char *next = from; next < word; next++) {
        digits += is_digit(*next) + (*next == '/' ? FEWEST_UNMISTAKABLE_CELLS : 0U);
    }
    return digits < FEWEST_UNMISTAKABLE_CELLS ? from : NULL;
}

static bool blank_labels(stripping *work) {
    char *from = work->text;
    for (char *mark = strpbrk(from, ":="); mark != NULL; mark = strpbrk(mark + 1, ":=")) {
        char *const label =
            means_nothing(work->scanner, *mark) ? find_label(work, from, mark) : NULL;
        if (label != NULL) {
            if (!label_fits(work, skip_spaces(label), mark)) {
                return false;
            }
            memset(label, ' ', (size_t)(mark + 1 - label));
            cell_line before;
            scan_until(work->scanner, from, mark, &before);
            work->parts_a_position |= before.count % board_cells(work->scanner->board) != 0;
            from = mark + 1;
        }
    }
    return true;
}

/* In a whole position, bars part the rows, unless there are enough to part the cells. */
static void replace_bars(const stripping *work) {
    const uint32_t cells = board_cells(work->scanner->board);
    char *const text = work->text;
    uint32_t bars = 0;
    for (const char *bar = strchr(text, '|'); bar != NULL; bar = strchr(bar + 1, '|')) {
        bars++;
    }
    cell_line found;
    scan_over_bars(work->scanner, text, &found);
    const bool part_rows =
        found.count >= cells && bars + 1 < found.count && work->scanner->board->height > 1;
    for (char *bar = strchr(text, '|'); bar != NULL; bar = strchr(bar, '|')) {
        *bar = part_rows ? '/' : ' ';
    }
}

static strip_result strip(stripping *work, text_line *line, stripped_text *room, cell_line *found) {
    const cell_scanner *scanner = work->scanner;
    cells_scan(scanner, line->text, found);
    if (*found->end == '\0' || strlen(line->text) >= sizeof room->text) {
        return STRIPPED;
    }
    line->text = work->text = memcpy(room->text, line->text, strlen(line->text) + 1);
    work->line = line;
    cut_remark(work);
    if (is_rule(scanner, work->text)) {
        return STRIPPED_TO_NOTHING;
    }
    if (!blank_labels(work)) {
        return STRIP_REFUSED;
    }
    replace_bars(work);
    cells_scan(scanner, work->text, found);
    return work->labelled && found->count == 0 && *found->end == '\0' ? STRIPPED_TO_NOTHING
                                                                      : STRIPPED;
}

strip_result scan_stripped(const cell_scanner *scanner, case_end due, text_line *line,
                           stripped_text *room, cell_line *found, input_error *error) {
    return strip(&(stripping){.scanner = scanner, .due = due, .error = error}, line, room, found);
}

bool hides_a_position(const cell_scanner *scanner, const text_line *line) {
    const uint32_t cells = board_cells(scanner->board);
    cell_line found = {0};
    if (line->kind != LINE_TEXT) {
        scan_over_bars(scanner, line->text, &found);
        const bool row = *found.end == '\0' && found.count == scanner->board->width;
        const bool whole = found.count >= cells && cells_fit_rows(scanner->board, &found, 0);
        return (row || whole) && (found.before[0] & CELLS_AFTER_GAP) == 0;
    }
    stripped_text room;
    text_line copy = *line;
    input_error unused;
    stripping work = {.scanner = scanner, .error = &unused};
    return strip(&work, &copy, &room, &found) == STRIPPED && *found.end == '\0' &&
           (found.count == cells || found.count == 2 * cells) && !work.parts_a_position &&
           (!work.labelled || work.names_an_end || cells >= FEWEST_UNMISTAKABLE_CELLS);
}
