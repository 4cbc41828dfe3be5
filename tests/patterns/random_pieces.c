#include "random_pieces.h"

enum { MOST_CELLS = 24 };

static const char SYMBOLS[] = "abcdefghijklmnopqrstuvwx";

static void add_position(text_buffer *text, const char *words, const uint8_t *position,
                         uint32_t cells) {
    text_add(text, "%s ", words);
    for (uint32_t cell = 0; cell < cells; cell++) {
        text_add(text, "%c", SYMBOLS[position[cell]]);
    }
    text_add(text, "\n");
}

/* All but the moves. `like` and `any` are only for a few cells. */
static void add_statements(dice *random, text_buffer *text, uint8_t *sample, uint32_t cells) {
    uint32_t symbols = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        symbols = sample[cell] < symbols ? symbols : sample[cell] + 1U;
    }
    text_add(text, "board %ux1\nsymbols", cells);
    for (uint32_t symbol = 0; symbol < symbols || symbol < 2; symbol++) {
        text_add(text, " %c", SYMBOLS[symbol]);
    }
    text_add(text, "\n");
    const bool reached = cells > 7 || one_in(random, 2);
    if (reached || cells > 5 || !one_in(random, 4)) {
        add_position(text, reached ? "positions from" : "positions like", sample, cells);
    }
    if (!reached) {
        shuffle(random, sample, cells);
    }
    if (!one_in(random, 3)) {
        add_position(text, "goal", sample, cells);
    }
}

/* Gives the cells from `first` on their own symbols, or only a few. Returns MADE_ALIKE or 0. */
static uint32_t choose_symbols(dice *random, uint8_t *sample, uint32_t first, uint32_t cells) {
    const bool alike = one_in(random, 3);
    const uint32_t kinds = 2 + roll32(random, 3);
    for (uint32_t cell = 0; cell < cells; cell++) {
        sample[cell] = (uint8_t)(alike && cell >= first ? first + roll32(random, kinds) : cell);
    }
    return alike ? MADE_ALIKE : 0;
}

/* The gap is the symbol `a`. Some steps have a rule for each tile, in an order of their own. */
static void add_gap_step(dice *random, text_buffer *text, uint32_t from, uint32_t to,
                         uint32_t tiles) {
    if (!one_in(random, 8)) {
        text_add(text, "move m%zu = %c1 %c1: a ?t -> ?t a\n", text->size, 'a' + from, 'a' + to);
        return;
    }
    for (uint32_t tile = 1; tile < MOST_CELLS; tile++) {
        if ((tiles >> tile & 1) != 0) {
            text_add(text, "move m%zu = %c1 %c1: a %c -> %c a\n", text->size, 'a' + from, 'a' + to,
                     SYMBOLS[tile], SYMBOLS[tile]);
        }
    }
}

uint32_t random_gap_puzzle(dice *random, text_buffer *text) {
    const uint32_t cells = 4 + roll32(random, 4);
    uint8_t sample[MOST_CELLS] = {0};
    uint32_t made = choose_symbols(random, sample, 1, cells);
    uint32_t tiles = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        tiles |= 1U << sample[cell];
    }
    shuffle(random, sample, cells);
    add_statements(random, text, sample, cells);
    /* A circle through most cells, some chords, and a tail or a cell that is cut off. */
    const uint32_t circle = cells - roll32(random, 2);
    const bool one_way = one_in(random, 3);
    const uint32_t edges = cells + roll32(random, 3);
    for (uint32_t edge = 0; edge < edges; edge++) {
        const uint32_t from = edge < cells ? edge : roll32(random, circle);
        const uint32_t to = edge < circle ? (edge + 1) % circle : roll32(random, circle);
        if (from == to || (from == circle && one_in(random, 3))) {
            continue;
        }
        add_gap_step(random, text, from, to, tiles);
        if (one_way && one_in(random, 2)) {
            made |= MADE_ONE_WAY;
        } else {
            add_gap_step(random, text, to, from, tiles);
        }
    }
    return made;
}

static void add_cycles(text_buffer *text, const uint8_t *targets, uint32_t cells, bool repeated) {
    bool done[MOST_CELLS] = {false};
    bool any = false;
    for (uint32_t first = 0; first < cells; first++) {
        if (done[first] || targets[first] == first) {
            continue;
        }
        if (!any) {
            text_add(text, "move m%zux = ", text->size);
        }
        any = true;
        for (uint32_t cell = first; !done[cell]; cell = targets[cell]) {
            text_add(text, "%c%u", cell == first ? '(' : ',', cell + 1);
            done[cell] = true;
        }
        text_add(text, ")");
    }
    text_add(text, "%s\n", any && repeated ? " repeated" : "");
}

/* A stack whose pieces have one side or two. */
static uint32_t add_stack(dice *random, text_buffer *text) {
    const uint32_t sides = 1 + roll32(random, 2);
    const uint32_t cells = sides * ((sides == 1 ? 5 : 3) + roll32(random, 3));
    uint8_t sample[MOST_CELLS] = {0};
    const uint32_t made = choose_symbols(random, sample, roll32(random, cells), cells);
    add_statements(random, text, sample, cells);
    for (uint32_t flipped = 2; flipped <= cells; flipped += sides) {
        uint8_t targets[MOST_CELLS];
        for (uint32_t cell = 0; cell < cells; cell++) {
            targets[cell] = (uint8_t)(cell < flipped ? flipped - 1 - cell : cell);
        }
        add_cycles(text, targets, cells, false);
    }
    return made | (sides > 1 ? MADE_TWISTS : 0);
}

/* Permutes some of an orbit's slots, and turns or mirrors the pieces in them. */
static void move_orbit(dice *random, uint32_t first, uint32_t slots, uint32_t stickers,
                       uint8_t *targets) {
    uint8_t order[MOST_CELLS] = {0, 1, 2, 3, 4, 5, 6, 7};
    shuffle(random, order, slots);
    const uint32_t moved = 2 + roll32(random, slots - 1);
    for (uint32_t i = 0; i < slots; i++) {
        const uint32_t to = i < moved ? order[(i + 1) % moved] : order[i];
        const uint32_t turn = i < moved ? roll32(random, stickers) : 0;
        const uint32_t stride = i < moved && one_in(random, 12) ? stickers - 1 : 1;
        for (uint32_t sticker = 0; sticker < stickers; sticker++) {
            targets[first + order[i] * stickers + sticker] =
                (uint8_t)(first + to * stickers + (sticker * stride + turn) % stickers);
        }
    }
}

uint32_t random_cycle_puzzle(dice *random, text_buffer *text) {
    if (one_in(random, 5)) {
        return add_stack(random, text);
    }
    const uint32_t stickers = 1 + roll32(random, 3);
    const uint32_t others = one_in(random, 3) ? 2 + roll32(random, 2) : 0;
    const uint32_t slots =
        (stickers == 1 ? 5 : 3) + roll32(random, stickers == 3 ? 2 : 3) - (others > 0);
    const uint32_t cells = slots * stickers + others;
    uint8_t sample[MOST_CELLS] = {0};
    uint32_t made = choose_symbols(random, sample, roll32(random, 3), cells);
    add_statements(random, text, sample, cells);
    for (uint32_t move = 2 + roll32(random, 3); move > 0; move--) {
        uint8_t targets[MOST_CELLS] = {0};
        move_orbit(random, 0, slots, stickers, targets);
        if (others > 0) {
            move_orbit(random, slots * stickers, others, 1, targets);
        }
        const bool repeated = one_in(random, 2);
        add_cycles(text, targets, cells, repeated);
        made |= repeated ? 0 : MADE_ONE_WAY;
    }
    return made | (stickers > 1 ? MADE_TWISTS : 0);
}
