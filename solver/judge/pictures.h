/* The contests' format for puzzles drawn in letters: an optional count, then the cases. */
#ifndef FEWEST_SOLVER_JUDGE_PICTURES_H
#define FEWEST_SOLVER_JUDGE_PICTURES_H

#include "judge.h"

#include "picture.h"

/* Reads the cells from `first` up to `end`, and returns their bits. */
static inline uint32_t judge_cells(const picture_style *style, uint32_t first, uint32_t end) {
    uint32_t bits = 0;
    for (uint32_t cell = first; cell < end; cell++) {
        const int letter = judge_peek() == EOF ? -1 : picture_letter(style, (char)getchar());
        if (letter < 0) {
            judge_refuse("expected a cell of the picture");
        }
        bits |= style->bits[letter] << cell;
    }
    return bits;
}

static inline int judge_pictures(int (*answer_next_case)(void)) {
    const int64_t promised = isdigit(judge_peek()) ? judge_number() : -1;
    int64_t found = 0;
    for (; judge_peek() != EOF; found++) {
        (void)printf("%d\n", answer_next_case());
    }
    if (promised >= 0 && promised != found) {
        judge_refuse("the count disagrees with the number of cases");
    }
    return judge_finish();
}

#endif
