// A knight's way across a chessboard, from C++.
#include <fewest/fewest.h>

#include <iostream>

int main() {
    const fewest_board board{8, 8};
    const fewest_square goal{7, 7};
    fewest_square at{0, 0};
    std::cout << "a1";
    while (fewest_knightpath_hint(board, at, goal, &at) > 0) {
        std::cout << ' ' << static_cast<char>('a' + at.x) << at.y + 1;
    }
    std::cout << '\n';
}
