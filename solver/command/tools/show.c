/* The one drawer: lays the positions along a solution side by side, with their axes. */
#include "command/io/terminal.h"
#include "command/tools/solutions.h"

#include "engine/solutions.h"
#include "text/digits.h"

#include <inttypes.h>
#include <stdio.h>

enum { GUTTER = 2, CAPTION_SIZE = 40 };

/* Black on yellow sets both colours, so it reads on a light and on a dark terminal. */
static const char MARK_ON[] = "\033[30;103m";
static const char MARK_OFF[] = "\033[0m";

typedef struct {
    const any_position *before;
    any_move made;
    char caption[CAPTION_SIZE];
} frame;

typedef struct {
    const any_puzzle *puzzle;
    const puzzle_case *query;
    drawing_plan plan;
    bool coloured;
    size_t margin;      /* the columns for a row's label */
    size_t pitch;       /* the columns for a cell */
    size_t frame_width; /* with its gutter */
    size_t column;      /* how far the current line has been written */
} canvas;

/* Spaces are written only when something follows them, so no line ends in one. */
static void draw_at(canvas *page, size_t column, const char *text, bool marked) {
    put_repeated(' ', column > page->column ? column - page->column : 0);
    put_text(marked && page->coloured ? MARK_ON : "");
    put_text(text);
    put_text(marked && page->coloured ? MARK_OFF : "");
    page->column = (column > page->column ? column : page->column) + strlen(text);
}

static void end_line(canvas *page) {
    put_char('\n');
    page->column = 0;
}

static size_t column_of(const canvas *page, size_t slot, int64_t x) {
    return slot * page->frame_width + page->margin + 1 + (size_t)x * page->pitch;
}

static void draw_row(canvas *page, const frame *shown, size_t slot, int64_t y) {
    char label[NUMBER_TEXT_SIZE] = "";
    const size_t length = (size_t)(spell_number(label, y + page->plan.first_number) - label);
    draw_at(page, slot * page->frame_width + page->margin - length, label, false);
    for (int64_t x = 0; x < page->plan.width; x++) {
        const drawn_cell cell = page->puzzle->notation->draw_cell(
            page->puzzle, page->query, shown->before, &shown->made, x, y);
        const bool bracketed = cell.marked && page->plan.brackets;
        char text[BOARD_SYMBOL_SIZE + 2];
        (void)snprintf(text, sizeof text, bracketed ? "[%s]" : "%s", cell.text);
        draw_at(page, column_of(page, slot, x) - bracketed, text, cell.marked);
    }
}

/* A column's number is written downward: its tens, if `unit` is 10, or its ones. */
static void draw_axis(canvas *page, size_t count, int64_t unit) {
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

static void draw_band(canvas *page, const frame *frames, size_t count) {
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
        draw_at(page, column_of(page, slot, 0), frames[slot].caption, false);
    }
    end_line(page);
    end_line(page);
}

static void measure(canvas *page, const frame *frames, size_t count, size_t columns) {
    page->margin = page->plan.height - 1 + page->plan.first_number >= 10 ? 2 : 1;
    const size_t cells = (size_t)page->plan.width;
    page->pitch = page->plan.cell_width + 2;
    if (!page->plan.brackets) {
        page->pitch = page->margin + 2 * cells <= columns ? 2 : 1;
    }
    size_t widest = cells * page->pitch + 1;
    for (size_t i = 0; i <= count; i++) {
        const size_t caption = 1 + strlen(i < count ? frames[i].caption : "32: 64,64");
        widest = caption > widest ? caption : widest;
    }
    page->frame_width = page->margin + widest + GUTTER;
}

static void caption_move(const canvas *page, frame *shown, size_t number) {
    /* Captions name squares as the axes do. */
    const spelling_style style =
        page->plan.letters != NULL ? SPELL_WITH_LETTERS : SPELL_WITH_NUMBERS;
    spelling room;
    (void)snprintf(shown->caption, sizeof shown->caption, "%" PRIu32 ": %.24s", (uint32_t)number,
                   page->puzzle->notation->spell_move(page->puzzle, &shown->made, style, &room));
}

bool show_solution(any_puzzle *puzzle, const puzzle_case *query, engine_way way,
                   input_error *error) {
    const int64_t distance = way.moves;
    const size_t count = distance >= 0 ? (size_t)distance + 1 : 2 - (size_t)puzzle->engine.own_goal;
    frame *const frames = allocate(count + 1, sizeof *frames);
    canvas page = {puzzle, query, puzzle->notation->plan_drawing(puzzle, query),
                   .coloured = output_takes_colour()};
    frames[0] = (frame){&query->start, {NO_MOVE, query->start}, "start"};
    frames[1] = (frame){&query->goal, {NO_MOVE, query->goal}, "goal"};
    solution_walk walk;
    walk_begin(&walk, &puzzle->engine, query, way);
    for (size_t made = 1; walk.left.moves > 0; made++) {
        if (!walk_step(&walk, error)) {
            free(frames);
            return false;
        }
        frames[made] = (frame){&frames[made - 1].made.after, walk.made, ""};
        caption_move(&page, &frames[made], made);
    }
    const size_t columns = output_columns();
    measure(&page, frames, count, columns);
    if (distance < 0) {
        put_text("-1: no moves lead from the start to the goal");
    } else {
        put_format("%" PRId64 " move%s", distance, plural((uint64_t)distance));
    }
    if (distance >= 0 && puzzle->engine.costs) {
        put_format(", at a cost of %" PRId64, way.cost);
    }
    put_format("%s\n\n", distance > 0 || !page.plan.brackets ? page.plan.key : "");

    const size_t fitting = (columns + GUTTER) / page.frame_width;
    const size_t abreast = fitting > 0 ? fitting : 1;
    for (size_t first = 0; first < count; first += abreast) {
        draw_band(&page, frames + first, count - first < abreast ? count - first : abreast);
    }
    free(frames);
    return true;
}
