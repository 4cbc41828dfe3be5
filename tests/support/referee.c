#include "referee.h"

#include <stdlib.h>
#include <string.h>

static uint32_t knight_moves(uint32_t position, referee_move *moves) {
    uint32_t count = 0;
    for (int number = 0; number < 81; number++) {
        const int from = number / 9;
        const int to = number % 9;
        const uint32_t knight = position >> from & 0x201;
        if (abs((from % 3 - to % 3) * (from / 3 - to / 3)) == 2 && knight != 0 &&
            (position >> to & 0x201) == 0) {
            moves[count++] = (referee_move){number,
                                            {(char)('a' + from % 3), (char)('3' - from / 3), '-',
                                             (char)('a' + to % 3), (char)('3' - to / 3)},
                                            position - (knight << from) + (knight << to)};
        }
    }
    return count;
}

static uint32_t ball_moves(uint32_t position, referee_move *moves) {
    static const int paths[3][9] = {{0, 1, 2, 8, 13, 12, 11, 7, 0},
                                    {2, 3, 4, 9, 15, 14, 13, 8, 2},
                                    {4, 5, 6, 10, 17, 16, 15, 9, 4}};
    for (int number = 0; number < 3; number++) {
        uint32_t after = position;
        for (const int *cell = paths[number]; cell < paths[number] + 8; cell++) {
            after = (after & ~(1U << cell[1])) | (position >> cell[0] & 1) << cell[1];
        }
        moves[number] = (referee_move){number, {"LMR"[number]}, after};
    }
    return 3;
}

uint32_t referee_moves(referee_game game, uint32_t position, referee_move *moves) {
    return game == KNIGHTS ? knight_moves(position, moves) : ball_moves(position, moves);
}

const referee_row *referee_search(referee_game game, uint32_t start) {
    static referee_row row;
    static uint32_t queue[REFEREE_POSITIONS];
    memset(row.distances, -1, sizeof row.distances);
    row.distances[start] = 0;
    row.ways[start] = 1;
    queue[0] = start;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        const uint32_t at = queue[head];
        referee_move moves[REFEREE_MOVES];
        const uint32_t count = referee_moves(game, at, moves);
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t next = moves[i].after;
            if (row.distances[next] < 0) {
                row.distances[next] = (int8_t)(row.distances[at] + 1);
                row.ways[next] = 0;
                queue[tail++] = next;
            }
            row.ways[next] += row.distances[next] == row.distances[at] + 1 ? row.ways[at] : 0;
        }
    }
    return &row;
}

char referee_letter(referee_game game, uint32_t position, uint32_t cell) {
    const uint32_t low = position >> cell & 1;
    return (char)(game == BALLS ? "wb"[low] : ".WB"[low + 2 * (position >> (9 + cell) & 1)]);
}

void referee_write(referee_game game, uint32_t start, uint32_t goal, text_buffer *to) {
    const char *form = game == KNIGHTS
                           ? "sss ggg\nsss ggg\nsss ggg\n\n"
                           : "sssssss\ns s s s\nsssssss\n\nggggggg\ng g g g\nggggggg\n\n";
    for (uint32_t start_cell = 0, goal_cell = 0; *form != '\0'; form++) {
        char next = *form;
        if (next == 's') {
            next = referee_letter(game, start, start_cell++);
        } else if (next == 'g') {
            next = referee_letter(game, goal, goal_cell++);
        }
        text_add_bytes(to, &next, 1);
    }
}

const char *referee_name(referee_game game) {
    return game == KNIGHTS ? "knights3x3" : "ballbox";
}
