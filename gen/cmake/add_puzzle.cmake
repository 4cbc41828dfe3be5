# fewest_add_puzzle(TARGET FILE [TO PATTERN] [MAX_SIZE MIB] [WHOLE | PATTERNS] [LEVELS FILE]) makes
# a static library of a definition, or of a game's levels, which brings fewest::table with it. Its
# header and its calls are named after TARGET, with _ for -.
#
# Installed, this file can be included by itself, whatever machine the project is built for.
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

function(fewest_runs_here result program)
  execute_process(COMMAND "${program}" --help OUTPUT_VARIABLE help ERROR_QUIET)
  if(NOT help MATCHES "NAME\\.puzzle")
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# A subproject builds its generator. An installed one comes with the package, unless that was
# built for another machine or without the commands.
function(fewest_find_generator result)
  get_property(fewest_program GLOBAL PROPERTY FEWEST_GENERATOR)
  if(NOT fewest_program)
    unset(fewest_program)
    set(search NAMES fewest-gen VALIDATOR fewest_runs_here NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    file(REAL_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" here)
    find_program(fewest_program ${search} PATHS "${here}/@config_to_bin@" NO_DEFAULT_PATH)
    find_program(fewest_program ${search})
  endif()
  if(NOT fewest_program)
    message(FATAL_ERROR "fewest_add_puzzle needs a fewest-gen that runs on this machine; "
                        "add its folder to PATH or to CMAKE_PROGRAM_PATH")
  endif()
  set(${result} "${fewest_program}" PARENT_SCOPE)
endfunction()

function(fewest_add_puzzle target file)
  cmake_parse_arguments(PARSE_ARGV 2 puzzle "WHOLE;PATTERNS" "TO;MAX_SIZE;LEVELS" "")
  set(usage "TARGET FILE [TO PATTERN] [MAX_SIZE MIB] [WHOLE | PATTERNS] [LEVELS FILE]")
  if(DEFINED puzzle_UNPARSED_ARGUMENTS OR DEFINED puzzle_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "fewest_add_puzzle cannot use "
                        "'${puzzle_UNPARSED_ARGUMENTS}${puzzle_KEYWORDS_MISSING_VALUES}'; "
                        "expected ${usage}")
  endif()
  # cmake_parse_arguments drops an empty value without a word.
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    if("${ARGV${index}}" STREQUAL "")
      message(FATAL_ERROR "fewest_add_puzzle cannot use an empty argument; expected ${usage}")
    endif()
  endforeach()
  if(NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "fewest_add_puzzle needs C among the languages of project()")
  endif()
  fewest_find_generator(generator)
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  string(REPLACE "-" "_" name "${target}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/fewest_puzzles/${target}")

  set(command "${generator}" "${file}" "--out=${folder}" "--name=${name}")
  if(DEFINED puzzle_MAX_SIZE)
    list(APPEND command "--max-size=${puzzle_MAX_SIZE}")
  endif()
  if(puzzle_WHOLE)
    list(APPEND command --whole)
  endif()
  if(puzzle_PATTERNS)
    list(APPEND command --patterns)
  endif()
  if(DEFINED puzzle_LEVELS)
    if(NOT TARGET fewest::table)
      message(FATAL_ERROR "fewest_add_puzzle needs fewest::table for LEVELS; "
                          "call find_package(fewest) first")
    endif()
    cmake_path(ABSOLUTE_PATH puzzle_LEVELS NORMALIZE)
    list(APPEND command "--levels=${puzzle_LEVELS}")
  endif()
  if(DEFINED puzzle_TO)
    # Symbols may be characters that mean something to CMake or to Make, and no quoting protects
    # $(a). So the pattern travels in hexadecimal, to this file run as a script.
    string(REGEX REPLACE "[\r\n]+" "/" pattern "${puzzle_TO}")
    string(HEX "${pattern}" pattern)
    if(TARGET "${generator}")
      list(TRANSFORM command REPLACE ".+" "$<TARGET_FILE:${generator}>" AT 0)
    endif()
    list(JOIN command "$<SEMICOLON>" joined)
    set(command "${CMAKE_COMMAND}" "-DSEARCH=${joined}" "-DHEX_PATTERN=${pattern}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  endif()
  # Make judges a rule by its first output, so that is the one the generator writes last.
  add_custom_command(
    OUTPUT "${folder}/${name}.c" "${folder}/${name}.h"
    COMMAND ${command}
    DEPENDS "${generator}" "${file}" ${puzzle_LEVELS}
    COMMENT "Searching the puzzle ${target}" VERBATIM)

  add_library(${target} STATIC "${folder}/${name}.c" "${folder}/${name}.h")
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
  set_target_properties(${target} PROPERTIES C_STANDARD 11 UNITY_BUILD OFF)
  if(DEFINED puzzle_LEVELS)
    target_link_libraries(${target} PUBLIC fewest::table)
  endif()
  if(TARGET fewest_host_generator)
    add_dependencies(${target} fewest_host_generator)
  endif()
  fewest_optimise_by_default(${target})
  fewest_position_independent(${target})
endfunction()

# A project with no build type has not asked for slow lookups.
function(fewest_optimise_by_default target)
  get_directory_property(inherited COMPILE_OPTIONS)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND
     NOT "${CMAKE_C_FLAGS};${inherited}" MATCHES "(^|[ ;:])-O")
    target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O2>")
  endif()
endfunction()

# So that a static library can go into a user's shared one.
function(fewest_position_independent target)
  if(UNIX AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
endfunction()

if(CMAKE_SCRIPT_MODE_FILE AND DEFINED HEX_PATTERN)
  string(REGEX MATCHALL ".." bytes "${HEX_PATTERN}")
  foreach(byte IN LISTS bytes)
    math(EXPR code "0x${byte}")
    string(ASCII ${code} character)
    string(APPEND pattern "${character}")
  endforeach()
  execute_process(COMMAND ${SEARCH} "--to=${pattern}" COMMAND_ERROR_IS_FATAL ANY)
endif()

cmake_policy(POP)
