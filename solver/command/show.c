#include "command/show.h"

#include "command/digits.h"
#include "command/output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 64, GUTTER = 2 };

/* Black on yellow sets both colours, so it reads on a light and on a dark terminal. */
static const char MARK_ON[] = "\033[30;103m";
static const char MARK_OFF[] = "\033[0m";

typedef struct {
    any_move made;
    spelling caption;
} frame;

typedef struct {
    const puzzle_case *posed;
    sketch_plan plan;
    bool coloured;
    size_t margin;      /* the columns for a row's label */
    size_t pitch;       /* the columns for a cell */
    size_t frame_width; /* with its gutter */
    size_t column;      /* how far the current line has been written */
} easel;

bool show_admits(const puzzle_case *posed, fault *problem) {
    const sketch_plan plan = family_of(posed)->plan_sketch(posed);
    if (plan.width > LONGEST_SIDE || plan.height > LONGEST_SIDE) {
        fault_set(problem, (place){posed->line, 1},
                  "the board is too large for --show; expected at most 64×64");
        return false;
    }
    return true;
}

/* Spaces are written only when something follows them, so no line ends in one. */
static void draw_at(easel *page, size_t column, const char *text, bool marked) {
    put_repeated(' ', column > page->column ? column - page->column : 0);
    put_text(marked && page->coloured ? MARK_ON : "");
    put_text(text);
    put_text(marked && page->coloured ? MARK_OFF : "");
    page->column = (column > page->column ? column : page->column) + strlen(text);
}

static void end_line(easel *page) {
    put_char('\n');
    page->column = 0;
}

static size_t column_of(const easel *page, size_t slot, int64_t x) {
    return slot * page->frame_width + page->margin + 1 + (size_t)x * page->pitch;
}

static void draw_row(easel *page, const frame *shown, size_t slot, int64_t y) {
    char label[NUMBER_TEXT_SIZE] = "";
    const size_t length = (size_t)(spell_number(label, y + page->plan.first_number) - label);
    draw_at(page, slot * page->frame_width + page->margin - length, label, false);
    for (int64_t x = 0; x < page->plan.width; x++) {
        const sketch_cell cell = family_of(page->posed)->sketch(page->posed, &shown->made, x, y);
        const size_t column = column_of(page, slot, x);
        if (cell.marked && page->plan.brackets) {
            draw_at(page, column - 1, (char[]){'[', cell.symbol, ']', '\0'}, true);
        } else {
            draw_at(page, column, (char[]){cell.symbol, '\0'}, cell.marked);
        }
    }
}

/* A column's number is written downward: its tens, if `unit` is 10, or its ones. */
static void draw_axis(easel *page, size_t count, int64_t unit) {
    for (size_t slot = 0; slot < count; slot++) {
        for (int64_t x = 0; x < page->plan.width; x++) {
            const int64_t number = x + page->plan.first_number;
            char label[] = {(char)('0' + number / unit % 10), '\0'};
            if (page->plan.letters != NULL) {
                label[0] = page->plan.letters[x];
            }
            if (label[0] != ' ' && (unit == 1 || number >= unit)) {
                draw_at(page, column_of(page, slot, x), label, false);
            }
        }
    }
    end_line(page);
}

static void draw_band(easel *page, const frame *frames, size_t count) {
    for (int64_t y = page->plan.height - 1; y >= 0; y--) {
        for (size_t slot = 0; slot < count; slot++) {
            draw_row(page, &frames[slot], slot, y);
        }
        end_line(page);
    }
    if (page->plan.letters == NULL && page->plan.width - 1 + page->plan.first_number >= 10) {
        draw_axis(page, count, 10);
    }
    draw_axis(page, count, 1);
    for (size_t slot = 0; slot < count; slot++) {
        draw_at(page, column_of(page, slot, 0), frames[slot].caption.text, false);
    }
    end_line(page);
    end_line(page);
}

static easel set_up(const puzzle_case *posed, size_t columns) {
    const char *const terminal = getenv("TERM");
    easel page = {.posed = posed, .plan = family_of(posed)->plan_sketch(posed), .pitch = 3};
    page.coloured = output_is_terminal() && getenv("NO_COLOR") == NULL &&
                    (terminal == NULL || strcmp(terminal, "dumb") != 0);
    page.margin = page.plan.height - 1 + page.plan.first_number >= 10 ? 2 : 1;
    const size_t cells = (size_t)page.plan.width;
    if (!page.plan.brackets) {
        page.pitch = page.margin + 2 * cells <= columns ? 2 : 1;
    }
    const size_t drawn = cells * page.pitch + 1;
    const size_t caption = sizeof " 32: 64,64" - 1;
    page.frame_width = page.margin + (drawn > caption ? drawn : caption) + GUTTER;
    return page;
}

static frame standing_at(any_position at, spelling caption) {
    return (frame){{at, at, -1}, caption};
}

void show_solution(const oracle *source, const puzzle_case *posed, int64_t distance) {
    const size_t columns = output_columns();
    easel page = set_up(posed, columns);
    const size_t count = distance < 0 ? 2 : (size_t)distance + 1;
    frame *const frames = allocate(count, sizeof *frames);
    frames[0] = standing_at(posed->start, (spelling){"start"});
    if (distance < 0) {
        put_text("-1: no moves lead from the start to the goal");
        frames[1] = standing_at(posed->goal, (spelling){"goal"});
    } else {
        put_format("%" PRId64 " move%s", distance, distance == 1 ? "" : "s");
    }
    put_format("%s\n\n", distance > 0 || !page.plan.brackets ? page.plan.key : "");
    /* Captions name squares as the axes do. */
    puzzle_case captioned = *posed;
    captioned.in_chess = page.plan.letters != NULL;
    for (int64_t made = 1; made <= distance; made++) {
        frame *const next = &frames[made];
        next->made = oracle_best_move(source, posed, next[-1].made.after, distance - made);
        char *const text = spell_number(next->caption.text, made);
        const spelling spelt = family_of(posed)->spell_move(&captioned, &next->made);
        memcpy(text, ": ", sizeof ": ");
        memcpy(text + 2, spelt.text, strlen(spelt.text) + 1);
    }

    const size_t fitting = (columns + GUTTER) / page.frame_width;
    const size_t abreast = fitting > 0 ? fitting : 1;
    for (size_t first = 0; first < count; first += abreast) {
        draw_band(&page, frames + first, count - first < abreast ? count - first : abreast);
    }
    free(frames);
}
