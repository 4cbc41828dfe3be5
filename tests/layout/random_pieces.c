#include "random_pieces.h"

#include <string.h>

enum { MOST_CELLS = 26, MOST_MOVES = 24, MOST_STICKERS = 4 };

typedef struct {
    dice *random;
    uint32_t cells, symbols, move_count;
    bool like, has_gap, has_costs;
    uint8_t sample[MOST_CELLS];
    uint8_t moves[MOST_MOVES][MOST_CELLS]; /* where each cell's symbol goes */
    uint8_t gap_from[MOST_MOVES];          /* with a gap, which is symbol 0 */
} draft;

static void count_up(uint8_t *items, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (uint8_t)i;
    }
}

/* A piece is twisted either round, or in any way at all. */
static void draw_orbit(draft *made, const uint8_t *cells, uint32_t slots, uint32_t stickers) {
    const bool round = !one_in(made->random, 4);
    for (uint32_t move = 0; move < made->move_count; move++) {
        uint8_t targets[MOST_CELLS];
        count_up(targets, slots);
        shuffle(made->random, targets, slots);
        for (uint32_t slot = 0; slot < slots; slot++) {
            uint8_t twist[MOST_CELLS];
            const uint32_t turn = roll32(made->random, stickers);
            count_up(twist, stickers);
            shuffle(made->random, twist, round ? 0 : stickers);
            for (uint32_t sticker = 0; sticker < stickers; sticker++) {
                made->moves[move][cells[slot * stickers + sticker]] =
                    cells[targets[slot] * stickers + twist[(sticker + turn) % stickers]];
            }
        }
    }
}

static void draw_cycles(draft *made) {
    uint32_t slots[3];
    uint32_t stickers[3];
    const uint32_t orbits = 1 + roll32(made->random, 3);
    const uint32_t room = made->like ? 7 : 20;
    for (uint32_t orbit = 0; orbit < orbits; orbit++) {
        stickers[orbit] = 1 + roll32(made->random, made->like ? 2 : MOST_STICKERS);
        slots[orbit] = (orbit == 0 ? 2U : 1U) + roll32(made->random, 6 / stickers[orbit] + 1);
        while (made->cells + slots[orbit] * stickers[orbit] > room) {
            slots[orbit]--;
        }
        made->cells += slots[orbit] * stickers[orbit];
    }
    made->cells += roll32(made->random, made->like ? 1 : 3);
    made->move_count = 1 + roll32(made->random, 3);
    for (uint32_t move = 0; move < made->move_count; move++) {
        count_up(made->moves[move], made->cells);
    }
    uint8_t cells[MOST_CELLS] = {0};
    count_up(cells, made->cells);
    shuffle(made->random, cells, made->cells);
    for (uint32_t orbit = 0, used = 0; orbit < orbits; orbit++) {
        draw_orbit(made, cells + used, slots[orbit], stickers[orbit]);
        used += slots[orbit] * stickers[orbit];
    }
}

static void add_step(draft *made, uint32_t from, uint32_t to) {
    uint8_t *const move = made->moves[made->move_count];
    count_up(move, made->cells);
    move[from] = (uint8_t)to;
    move[to] = (uint8_t)from;
    made->gap_from[made->move_count++] = (uint8_t)from;
}

/* A circle of cells, perhaps broken, with a few chords. */
static void draw_steps(draft *made) {
    made->cells = 3 + roll32(made->random, 5);
    const bool one_way = one_in(made->random, 3);
    for (uint32_t link = one_in(made->random, 4); link < made->cells + 2; link++) {
        const uint32_t from = link < made->cells ? link : roll32(made->random, made->cells);
        const uint32_t span = link < made->cells ? 1 : 1 + roll32(made->random, made->cells - 1);
        add_step(made, from, (from + span) % made->cells);
        if (!one_way || one_in(made->random, 2)) {
            add_step(made, (from + span) % made->cells, from);
        }
    }
}

static void add_cycles(text_buffer *text, const draft *made, const uint8_t *move) {
    bool written[MOST_CELLS] = {false};
    for (uint32_t first = 0; first < made->cells; first++) {
        if (!written[first] && move[first] != first) {
            text_add(text, " (");
            for (uint32_t cell = first; !written[cell]; cell = move[cell]) {
                text_add(text, "%s%c1", cell == first ? "" : " ", 'a' + (int)cell);
                written[cell] = true;
            }
            text_add(text, ")");
        }
    }
}

static void add_moves(text_buffer *text, const draft *made) {
    uint8_t still[MOST_CELLS];
    count_up(still, made->cells);
    for (uint32_t number = 0; number < made->move_count; number++) {
        const uint8_t *const move = made->moves[number];
        text_add(text, "move m%c =", 'a' + (int)number);
        if (made->has_gap) {
            const uint8_t from = made->gap_from[number];
            text_add(text, " %c1 %c1: A ?t -> ?t A", 'a' + from, 'a' + move[from]);
        } else if (memcmp(move, still, made->cells) == 0) {
            text_add(text, " (a1 b1)");
        } else {
            add_cycles(text, made, move);
            text_add(text, "%s", one_in(made->random, 2) ? " both-ways" : "");
        }
        if (made->has_costs) {
            text_add(text, " cost %u", (unsigned)roll(made->random, 5));
        }
        text_add(text, "\n");
    }
}

/* About one cell in `hidden` is a wildcard; none if that is 0. */
static void add_position(text_buffer *text, const draft *made, const char *before,
                         const uint8_t *position, uint32_t hidden) {
    text_add(text, "%s", before);
    for (uint32_t cell = 0; cell < made->cells; cell++) {
        const bool wild = hidden > 0 && cell > 0 && one_in(made->random, hidden);
        text_add(text, "%c", wild ? '?' : 'A' + position[cell]);
    }
    text_add(text, "\n");
}

static void add_goal(text_buffer *text, const draft *made) {
    uint8_t goal[MOST_CELLS];
    memcpy(goal, made->sample, made->cells);
    shuffle(made->random, goal, made->like ? made->cells : 0);
    for (uint32_t step = 0; step < 40; step++) {
        const uint32_t move = roll32(made->random, made->move_count);
        uint8_t before[MOST_CELLS];
        memcpy(before, goal, made->cells);
        for (uint32_t cell = 0; cell < made->cells; cell++) {
            if (!made->has_gap || before[made->gap_from[move]] == 0) {
                goal[made->moves[move][cell]] = before[cell];
            }
        }
    }
    add_position(text, made, "goal ", goal, roll32(made->random, 2) * 2);
}

void add_random_pieces(text_buffer *text, dice *random) {
    draft made = {.random = random, .like = one_in(random, 3)};
    made.has_gap = one_in(random, 4);
    (made.has_gap ? draw_steps : draw_cycles)(&made);
    const bool distinct = made.like || made.has_gap || one_in(random, 3);
    made.symbols = distinct ? made.cells : 4 + roll32(random, 12);
    count_up(made.sample, made.cells);
    shuffle(random, made.sample, made.cells);
    text_add(text, "board %ux1\nsymbols", (unsigned)made.cells);
    for (uint32_t symbol = 0; symbol < made.symbols; symbol++) {
        text_add(text, " %c", 'A' + (int)symbol);
    }
    for (uint32_t cell = 0; made.symbols > 0 && cell < made.cells; cell++) {
        made.sample[cell] = (uint8_t)(made.sample[cell] % made.symbols);
    }
    add_position(text, &made, made.like ? "\npositions like " : "\npositions from ", made.sample,
                 0);
    const uint32_t goals = one_in(random, 3) ? 0 : 1 + (uint32_t)one_in(random, 4);
    for (uint32_t goal = 0; goal < goals; goal++) {
        add_goal(text, &made);
    }
    made.has_costs = goals > 0 && one_in(random, 4);
    add_moves(text, &made);
}
