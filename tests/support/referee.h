/* The rules of the two picture puzzles, written again with no code from the product. */
#ifndef FEWEST_TESTS_REFEREE_H
#define FEWEST_TESTS_REFEREE_H

#include "text.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { KNIGHTS, BALLS } referee_game;

enum { REFEREE_POSITIONS = 1 << 18, REFEREE_MOVES = 16 };

typedef struct {
    int number;
    char name[6];
    uint32_t after;
} referee_move;

/* The legal moves, lowest first. */
uint32_t referee_moves(referee_game game, uint32_t position, referee_move *moves);

/* Fills in, by position, the distance from `start` or -1, and how many shortest ways there are.
 * Good until the next call. */
typedef struct {
    int8_t distances[REFEREE_POSITIONS];
    uint64_t ways[REFEREE_POSITIONS];
} referee_row;
const referee_row *referee_search(referee_game game, uint32_t start);

char referee_letter(referee_game game, uint32_t position, uint32_t cell);

/* Adds a case in the samples' layout, and a blank line. */
void referee_write(referee_game game, uint32_t start, uint32_t goal, text_buffer *to);

const char *referee_name(referee_game game);

#endif
