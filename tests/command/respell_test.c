/* Random cases, spelled in many accepted ways at once, read as the clean ones. */
#include "support/memory.h"
#include "support/random.h"
#include "support/referee.h"
#include "support/suite.h"

#include "text/glyph.h"

#include <inttypes.h>
#include <string.h>

enum { FILES = 4000, MOST_CASES = 5 };

typedef struct {
    dice *random;
    text_buffer out;
    const char *line_end;
} typist;

static const char *choose(dice *random, const char *const *choices, size_t count) {
    return choices[roll(random, count)];
}

#define CHOOSE(pen, ...)                                                                           \
    choose((pen)->random, (const char *const[]){__VA_ARGS__},                                      \
           COUNT(((const char *const[]){__VA_ARGS__})))
#define TYPE(pen, ...) text_add(&(pen)->out, "%s", CHOOSE(pen, __VA_ARGS__))

static void type_space(typist *pen) {
    TYPE(pen, " ", " ", "   ", "\t", "\u00A0", " \u202F\t");
}

static void type_margin(typist *pen) {
    if (one_in(pen->random, 3)) {
        type_space(pen);
    }
}

static void end_line(typist *pen) {
    type_margin(pen);
    TYPE(pen, pen->line_end);
    while (one_in(pen->random, 8)) {
        type_margin(pen);
        TYPE(pen, "#", "# WBB ..W", "###\t8 2 3 6 7", "#\u00A0заметка 😀");
        TYPE(pen, pen->line_end);
    }
}

static void type_blank_lines(typist *pen, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        TYPE(pen, "", "", "```", "-----", "= = =", ",,,,", "\"\";\"\"", "−−");
        end_line(pen);
    }
}

static void type_letter(typist *pen, char letter) {
    static const char *const twins[128][2] = {['a'] = {"а", "А"},
                                              ['b'] = {"в", "В"},
                                              ['c'] = {"с", "С"},
                                              ['e'] = {"е", "Е"},
                                              ['x'] = {"х", "Х"}};
    const char lower = lower_case(letter);
    const uint32_t upper = roll32(pen->random, 2);
    if (twins[(int)lower][0] != NULL && one_in(pen->random, 4)) {
        TYPE(pen, twins[(int)lower][upper]);
    } else {
        text_add(&pen->out, "%c", upper && lower != '.' ? lower - ('a' - 'A') : lower);
    }
}

/* Types `count` cells with a space after every `group` of them. */
static void type_row(typist *pen, const char *cells, size_t count, size_t group) {
    type_margin(pen);
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && i % group == 0) {
            type_space(pen);
        }
        if (i % group + 3 <= group && strncmp(cells + i, "...", 3) == 0 && one_in(pen->random, 2)) {
            TYPE(pen, "…");
            i += 2;
        } else {
            type_letter(pen, cells[i]);
        }
    }
    end_line(pen);
}

static void type_picture(typist *pen, referee_game puzzle, uint32_t left, uint32_t right) {
    static const uint32_t firsts[2][4] = {{0, 3, 6, 9}, {0, 7, 11, 18}};
    const uint32_t gap = roll32(pen->random, 4) / 2;
    for (size_t row = 0; row < 3; row++) {
        char cells[16] = "";
        const uint32_t first = firsts[puzzle][row];
        const uint32_t width = firsts[puzzle][row + 1] - first;
        const uint32_t count = puzzle == KNIGHTS ? 2 * width : width;
        for (uint32_t i = 0; i < count; i++) {
            cells[i] = referee_letter(puzzle, i < width ? left : right, first + i % width);
        }
        type_blank_lines(pen, row == 0 ? roll32(pen->random, 3) : gap);
        type_row(pen, cells, count, (uint32_t[]){1, width, count}[roll(pen->random, 3)]);
    }
}

static void type_picture_case(typist *pen, referee_game puzzle, plain_case *query) {
    query->start.picture =
        puzzle == KNIGHTS ? roll_knights(pen->random) : roll32(pen->random, 1 << 18);
    query->goal.picture =
        puzzle == KNIGHTS ? roll_knights(pen->random) : roll32(pen->random, 1 << 18);
    type_picture(pen, puzzle, query->start.picture, query->goal.picture);
    if (puzzle == BALLS) {
        type_picture(pen, puzzle, query->goal.picture, 0);
    }
}

static void type_number(typist *pen, int64_t number) {
    if (number < 0) {
        TYPE(pen, "-", "−");
    } else {
        TYPE(pen, "", "", "", "+");
    }
    text_add(&pen->out, "%" PRId64, number < 0 ? -number : number);
    TYPE(pen, "", "", "", ".0", ".00");
}

static void type_between(typist *pen, bool may_break) {
    if (may_break && one_in(pen->random, 4)) {
        end_line(pen);
        type_blank_lines(pen, roll32(pen->random, 2));
    } else if (one_in(pen->random, 2)) {
        type_space(pen);
    } else {
        TYPE(pen, ",", ", ", ";", "\";\"", ") (", "], [", "->", " → ", ")→(");
    }
}

static void type_square(typist *pen, const plain_case *query, fewest_square square, bool singly) {
    const int64_t base = query->board.width == FEWEST_OPEN ? 0 : query->setup->base;
    if (query->in_chess) {
        type_letter(pen, (char)('a' + square.x));
        text_add(&pen->out, "%" PRId64, square.y + 1);
        return;
    }
    type_number(pen, square.x + base);
    singly ? end_line(pen) : type_between(pen, false);
    type_number(pen, square.y + base);
}

static fewest_square roll_square(dice *random, fewest_board board) {
    if (board.width == FEWEST_OPEN) {
        return (fewest_square){(int64_t)roll(random, 4001) - 2000, (int64_t)roll(random, 9) - 4};
    }
    const int64_t x = (int64_t)roll(random, (uint64_t)board.width);
    return (fewest_square){x, (int64_t)roll(random, (uint64_t)board.height)};
}

static void type_board(typist *pen, bool singly, plain_case *query) {
    query->board.width = 1 + (int64_t)roll(pen->random, one_in(pen->random, 2) ? 30 : 1ULL << 59);
    query->board.height = one_in(pen->random, 2) ? query->board.width : 100;
    type_number(pen, query->board.width);
    if (query->setup->rectangles) {
        singly ? end_line(pen) : type_between(pen, false);
        type_number(pen, query->board.height);
    } else if (query->board.height != query->board.width || one_in(pen->random, 5)) {
        TYPE(pen, "x", "X", " x ", "×", " × ", "х", "\u00A0x", "x ");
        type_number(pen, query->board.height);
    }
}

static void type_path_case(typist *pen, bool singly, plain_case *query) {
    const case_setup *setup = query->setup;
    query->in_chess = !singly && setup->board.width != FEWEST_OPEN && one_in(pen->random, 4);
    query->board = setup->has_board ? setup->board : (fewest_board){8, 8};
    TYPE(pen, "", "", " ", "(", "[[", "\"", "{'");
    if (!setup->has_board && !query->in_chess) {
        type_board(pen, singly, query);
        singly ? end_line(pen) : type_between(pen, true);
    }
    query->start.square = setup->has_start ? setup->start : roll_square(pen->random, query->board);
    query->goal.square = roll_square(pen->random, query->board);
    if (!setup->has_start) {
        type_square(pen, query, query->start.square, singly);
        if (query->in_chess && one_in(pen->random, 2)) {
            TYPE(pen, "-", "−", " - ");
        } else {
            singly ? end_line(pen) : type_between(pen, true);
        }
    }
    type_square(pen, query, query->goal.square, singly);
    TYPE(pen, "", "", ")", "]],", "\"", ";;");
    end_line(pen);
}

static void add_unit(text_buffer *to, uint32_t unit, bool big) {
    const char bytes[] = {(char)(unit >> 8), (char)unit, (char)(unit >> 8)};
    text_add_bytes(to, bytes + !big, 2);
}

/* Saves the text as an editor might. */
static text_buffer save(typist *pen) {
    text_buffer saved = {0};
    if (one_in(pen->random, 3)) {
        pen->out.size -= strlen(pen->line_end);
    }
    TYPE(pen, "", "", "", "\032");
    if (one_in(pen->random, 2)) {
        text_add(&saved, "%s%s", CHOOSE(pen, "", "\uFEFF"), pen->out.bytes);
        return saved;
    }
    const bool big = one_in(pen->random, 2);
    add_unit(&saved, 0xFEFF, big);
    for (size_t at = 0; at < pen->out.size;) {
        const glyph next = glyph_at(pen->out.bytes + at, pen->out.size - at);
        if (next.code > 0xFFFF) {
            add_unit(&saved, 0xD7C0 + (next.code >> 10), big);
        }
        add_unit(&saved, next.code > 0xFFFF ? 0xDC00 + next.code % 1024 : next.code, big);
        at += next.size;
    }
    return saved;
}

static void type_heading(typist *pen, bool counted, size_t count) {
    type_blank_lines(pen, roll32(pen->random, 2));
    while (one_in(pen->random, 3)) {
        TYPE(pen, "Sample Input 1:", "Входные данные", "Ввод", "N,x1,y1,x2,y2", "X Y", "输入样例",
             "예제 입력 1");
        end_line(pen);
    }
    if (counted) {
        type_margin(pen);
        text_add(&pen->out, "%zu", count);
        end_line(pen);
    }
}

static void type_ending(typist *pen, const case_setup *setup) {
    if (one_in(pen->random, 10)) {
        TYPE(pen, "END", " end ");
        end_line(pen);
    } else if (!setup->has_board && one_in(pen->random, 10)) {
        TYPE(pen, "0", "0 0 0 0 0");
        end_line(pen);
    }
}

static void expect_read_as(typist *pen, const plain_case *cases, size_t count) {
    static file_read read;
    text_buffer saved = save(pen);
    const size_t chunk = (size_t[]){1, 2, 7, SIZE_MAX}[roll(pen->random, 4)];
    read_memory(cases->setup, (memory_source){saved.bytes, saved.size, chunk}, &read);
    if (read.end != READ_END) {
        fail_msg("%s\n%" PRIu64 ": %s", pen->out.bytes, read.error.where.line, read.error.text);
    }
    assert_number(read.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_memory_equal(&read.cases[i].board, &cases[i].board, sizeof cases[i].board);
        assert_true(same_plain(read.cases[i].start, cases[i].start));
        assert_true(same_plain(read.cases[i].goal, cases[i].goal));
    }
    text_free(&saved);
    text_free(&pen->out);
}

static typist take_pen(dice *random) {
    typist pen = {random, {0}, NULL};
    pen.line_end = CHOOSE(&pen, "\n", "\r\n", "\r");
    return pen;
}

TEST(respelled_pictures_read_as_the_clean_ones) {
    dice random = {1};
    for (uint32_t file = 0; file < FILES; file++) {
        const referee_game puzzle = file % 2 == 0 ? KNIGHTS : BALLS;
        const case_setup setup = plain_setup(referee_name(puzzle));
        const size_t count = 1 + roll32(&random, MOST_CASES);
        plain_case cases[MOST_CASES];
        typist pen = take_pen(&random);
        type_heading(&pen, one_in(&random, 2), count);
        for (size_t i = 0; i < count; i++) {
            cases[i] = (plain_case){.setup = &setup};
            type_picture_case(&pen, puzzle, &cases[i]);
        }
        expect_read_as(&pen, cases, count);
    }
}

TEST(respelled_knightpath_cases_read_as_the_clean_ones) {
    static const fewest_board boards[] = {{0, 0}, {0, 0}, {26, 40}, {FEWEST_OPEN, FEWEST_OPEN}};
    dice random = {2};
    for (uint32_t file = 0; file < FILES; file++) {
        case_setup setup = plain_setup("knightpath");
        setup.board = boards[file % COUNT(boards)];
        setup.has_board = setup.board.width != 0;
        setup.has_start = one_in(&random, 4);
        setup.start = setup.has_board ? roll_square(&random, setup.board) : setup.start;
        setup.rectangles = !setup.has_board && one_in(&random, 3);
        setup.counted = one_in(&random, 3);
        setup.base = roll32(&random, 2);
        const bool singly = one_in(&random, 6);
        const size_t count = 1 + roll32(&random, MOST_CASES);
        plain_case cases[MOST_CASES];
        typist pen = take_pen(&random);
        type_heading(&pen, setup.counted, count);
        for (size_t i = 0; i < count; i++) {
            cases[i] = (plain_case){.setup = &setup};
            type_path_case(&pen, singly, &cases[i]);
        }
        type_ending(&pen, &setup);
        expect_read_as(&pen, cases, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(respelled_pictures_read_as_the_clean_ones),
        cmocka_unit_test(respelled_knightpath_cases_read_as_the_clean_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
