/* play NAME.pack: a game for the terminal, of whichever levels the pack holds.
 * Type moves by name; or ? to take the hint, ! to start again, and > for the next level. */
#include <fewest/table.h>

#include <stdio.h>
#include <string.h>

enum { MOST_CELLS = 256 };

/* Gaps are drawn as #, and the cells that the goal is about stand in brackets. */
static void draw(const fewest_table *level, const uint8_t *position) {
    /* The text has the symbols in the order of the cells. This game takes each for one character.
     */
    char text[9 * MOST_CELLS];
    (void)fewest_table_format(level, position, text, sizeof text);
    const char *symbol = text;
    for (int y = 0; y < fewest_table_height(level); y++) {
        for (int x = 0; x < fewest_table_width(level); x++) {
            const int cell = fewest_table_cell_at(level, x, y);
            if (cell < 0) {
                printf("###");
                continue;
            }
            symbol += strspn(symbol, "/ ");
            printf(fewest_table_goal_at(level, cell) >= 0 ? "[%c]" : " %c ", *symbol++);
        }
        printf("\n");
    }
}

/* Plays the move of that name, and returns its number; -1 if none is legal. */
static int play_move(const fewest_table *level, uint8_t *position, const char *name) {
    for (int move = 0; move < fewest_table_move_count(level); move++) {
        if (strcmp(fewest_table_move_name(level, move), name) == 0 &&
            fewest_table_apply(level, position, move) == 0) {
            return move;
        }
    }
    return -1;
}

/* False when the input ends. */
static bool play_level(const fewest_table *level, int number) {
    uint8_t position[MOST_CELLS];
    (void)fewest_table_start(level, position);
    const int par = fewest_table_distance(level, position, NULL);
    for (int score = 0;;) {
        int hint = -1;
        const int left = fewest_table_hint(level, position, NULL, &hint);
        draw(level, position);
        printf("level %d, par %d, score %d: ", number, par, score);
        if (left < 0) {
            printf("no way from here\n");
        } else if (hint < 0) {
            printf("solved\n");
            return true;
        } else {
            printf("%d left, try %s\n", left, fewest_table_move_name(level, hint));
        }

        char word[64];
        if (scanf("%63s", word) != 1 || strcmp(word, ">") == 0) {
            return !feof(stdin);
        }
        if (strcmp(word, "!") == 0) {
            (void)fewest_table_start(level, position);
            score = 0;
            continue;
        }
        const bool takes_hint = strcmp(word, "?") == 0 && hint >= 0;
        const int move =
            play_move(level, position, takes_hint ? fewest_table_move_name(level, hint) : word);
        if (move < 0) {
            printf("%s is no legal move\n", word);
        } else {
            score += fewest_table_move_cost(level, move);
        }
    }
}

int main(int argc, char **argv) {
    static char bytes[1 << 26];
    FILE *const file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    const size_t size = file == NULL ? 0 : fread(bytes, 1, sizeof bytes, file);
    if (file != NULL) {
        (void)fclose(file);
    }
    const int levels = fewest_pack_levels(bytes, size);
    if (levels < 0) {
        (void)fprintf(stderr, "usage: play NAME.pack, of up to 64 MiB\n");
        return 2;
    }
    for (int index = 0; index < levels; index++) {
        const fewest_table *const level = fewest_pack_level(bytes, size, index);
        if (level == NULL) {
            printf("level %d has no table\n", index + 1);
        } else if (!play_level(level, index + 1)) {
            break;
        }
    }
    return 0;
}
