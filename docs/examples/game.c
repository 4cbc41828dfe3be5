/* One level, with no library. Its table comes from
 *     fewest-gen ballbox --to wwbwbww/wwwb/bwwwbww --name level --out DIR */
#include "level.h"

#include <stdio.h>

int main(void) {
    const uint32_t start = 0xA411; /* bwwwbww/wwwb/wwbwbww */
    int move = 0;
    const int par = level_hint(start, &move);
    printf("par %d, begin with %c\n", par, "LMR"[move]);
    return 0;
}
