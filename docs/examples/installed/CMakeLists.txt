# cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.25)
project(installed C CXX)

find_package(fewest 1.0 REQUIRED)

add_executable(hint ../hint.c)
target_link_libraries(hint PRIVATE fewest::ballbox)

add_executable(compare ../compare.c)
target_link_libraries(compare PRIVATE fewest::fewest)

add_executable(path ../path.cpp)
target_link_libraries(path PRIVATE fewest::knightpath)
