/* A game's par score and its hint button, pressed until the level is solved. */
#include <fewest/ballbox.h>

#include <stdio.h>

int main(void) {
    uint32_t box = 0;
    uint32_t goal = 0;
    if (fewest_ballbox_parse("bwwwbww/wwwb/wwbwbww", &box) != 0 ||
        fewest_ballbox_parse("wwbwbww/wwwb/bwwwbww", &goal) != 0) {
        return 1;
    }
    printf("par %d\n", fewest_ballbox_distance(box, goal));
    for (int move = 0; fewest_ballbox_hint(box, goal, &move) > 0;) {
        char text[FEWEST_BALLBOX_TEXT_SIZE];
        fewest_ballbox_apply(&box, move);
        fewest_ballbox_format(box, text, sizeof text);
        printf("%c gives %s\n", "LMR"[move], text);
    }
    return 0;
}
