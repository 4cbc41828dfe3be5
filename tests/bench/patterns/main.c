/* Answers cases by search, and prints the mean milliseconds and nodes of one. For patterns.sh.
 *
 *     fewest_bench_patterns distance|moves|scramble|manhattan TABLE < CASES
 *
 * A line of CASES is the right answer, a tab and a start; and another tab and a goal, where the
 * table has none. With `scramble`, the start is given as moves from the goal. */
#include "bench/patterns/manhattan.h"

#include "../../../solver/lookup/table/search.h"
#include "format/inspect.h"
#include "rules/moves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_MOVES = 1024 };

typedef struct {
    int answer;
    uint8_t start[BOARD_MAX_CELLS], goal[BOARD_MAX_CELLS];
    bool has_goal;
} known_case;

static void require(bool holds, const char *otherwise) {
    if (!holds) {
        (void)fprintf(stderr, "fewest_bench_patterns: %s\n", otherwise);
        exit(1);
    }
}

static const fewest_table *read_table(const char *path) {
    FILE *const file = fopen(path, "rb");
    require(file != NULL && fseek(file, 0, SEEK_END) == 0, "cannot open the table");
    const size_t size = (size_t)ftell(file);
    void *const bytes = malloc(size);
    require(bytes != NULL && fseek(file, 0, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size &&
                fclose(file) == 0 && fewest_table_open(bytes, size) != NULL,
            "cannot read the table");
    return bytes;
}

static void play_scramble(const fewest_table *table, char *names, uint8_t *position) {
    const puzzle_rules *const rules = table_rules(table);
    memcpy(position, rules_pattern(rules, 0), fewest_table_cells(table));
    for (const char *name = strtok(names, " "); name != NULL; name = strtok(NULL, " ")) {
        uint8_t after[BOARD_MAX_CELLS];
        require(rules_apply_named(rules, name, position, after), "a scramble has a bad move");
        memcpy(position, after, fewest_table_cells(table));
    }
}

static known_case read_case(const fewest_table *table, bool is_scramble, char *line) {
    char *start = NULL;
    known_case read = {.answer = (int)strtol(line, &start, 10)};
    start = strtok(start, "\t\n");
    const char *const goal = strtok(NULL, "\t\n");
    read.has_goal = goal != NULL;
    if (is_scramble) {
        play_scramble(table, start, read.start);
    }
    require((is_scramble || fewest_table_parse(table, start, read.start) == 0) &&
                (goal == NULL || fewest_table_parse(table, goal, read.goal) == 0),
            "a case has a bad position");
    return read;
}

static void check_solution(const fewest_table *table, known_case *asked, const int *moves) {
    for (int step = 0; step < asked->answer; step++) {
        require(fewest_table_apply(table, asked->start, moves[step]) == 0, "a move is not legal");
    }
    require(memcmp(asked->start,
                   asked->has_goal ? asked->goal : rules_pattern(table_rules(table), 0),
                   fewest_table_cells(table)) == 0,
            "a solution misses its goal");
}

static double cpu_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
    require(count == 3, "expected a mode and a table");
    const char *const mode = arguments[1];
    const fewest_table *const table = read_table(arguments[2]);
    static uint8_t scratch[1 << 16];
    static int moves[MOST_MOVES];
    int *const wanted = strcmp(mode, "moves") == 0 ? moves : NULL;
    uint64_t nodes = 0;
    double milliseconds = 0;
    double cases = 0;
    char line[2 * BOARD_TEXT_SIZE];
    while (fgets(line, sizeof line, stdin) != NULL) {
        known_case asked = read_case(table, strcmp(mode, "scramble") == 0, line);
        const double before = cpu_milliseconds();
        const int found =
            strcmp(mode, "manhattan") == 0
                ? manhattan_distance(asked.start, &nodes)
                : fewest_table_search(table, asked.start, asked.has_goal ? asked.goal : NULL,
                                      wanted, MOST_MOVES, 0, scratch);
        milliseconds += cpu_milliseconds() - before;
        nodes += fewest_table_nodes(scratch);
        cases++;
        require(found == asked.answer, "a case got the wrong answer");
        if (wanted != NULL) {
            check_solution(table, &asked, moves);
        }
    }
    require(cases > 0, "there are no cases");
    printf("%.6f %.0f\n", milliseconds / cases, (double)nodes / cases);
    return 0;
}
