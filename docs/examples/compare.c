/* A test that holds the table against live search. */
#include <fewest/fewest.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const size_t size = fewest_ballbox_live_size();
    void *const scratch = malloc(size);
    const uint32_t start = 0x1F;
    int wrong = 0;
    for (uint32_t goal = 0; goal < UINT32_C(1) << 18; goal++) {
        wrong += fewest_ballbox_distance(start, goal) !=
                 fewest_ballbox_live_distance(start, goal, scratch, size);
    }
    free(scratch);
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
