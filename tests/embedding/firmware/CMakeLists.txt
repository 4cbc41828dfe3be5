cmake_minimum_required(VERSION 3.25)
project(firmware C ASM)

add_compile_options(-ffunction-sections)
add_subdirectory(../../.. fewest)
fewest_add_puzzle(river ../../../docs/puzzles/river.puzzle)
fewest_add_puzzle(magic-squares ../../../docs/puzzles/magic-squares.puzzle)

get_property(generator GLOBAL PROPERTY FEWEST_GENERATOR)
add_custom_command(OUTPUT level.c level.h DEPENDS "${generator}"
                   COMMAND "${generator}" ballbox --to wwbwbww/wwwb/bwwwbww --name level --out .)

add_executable(firmware firmware.c exit.S level.c)
target_include_directories(firmware PRIVATE "${PROJECT_BINARY_DIR}")
target_link_libraries(firmware PRIVATE fewest::knights3x3 fewest::knightpath river magic-squares)
target_link_options(firmware PRIVATE -nostartfiles -Wl,--entry=reset)

# The 15-puzzle's tables within 4 MiB take 3.
fewest_add_puzzle(fifteen ../../../docs/puzzles/large/fifteen.puzzle MAX_SIZE 4)
add_executable(searcher searcher.c exit.S)
target_link_libraries(searcher PRIVATE fifteen)
target_link_options(searcher PRIVATE -nostartfiles -Wl,--entry=reset)
