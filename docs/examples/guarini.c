/* Guarini's puzzle, from the knights' table alone. */
#include <fewest/knights3x3.h>

#include <stdio.h>

int main(void) {
    uint32_t start = 0;
    uint32_t goal = 0;
    if (fewest_knights3x3_parse("W.W/.../B.B", &start) != 0 ||
        fewest_knights3x3_parse("B.B/.../W.W", &goal) != 0) {
        return 1;
    }
    printf("%d moves\n", fewest_knights3x3_distance(start, goal));
    return 0;
}
