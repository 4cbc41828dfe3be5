# Copies the file FROM to TO, with each of the project's files that it includes written in place,
# once. Includes that match KEEP stay as they are. GENERATED is a further folder to look in.
# With TERSE, the included files lose the comments that have lines to themselves.
# Leaves the files that it read in the global property `joined_files`.
cmake_minimum_required(VERSION 3.25)

function(locate name beside result)
  foreach(folder "${beside}" "${ROOT}/tables" "${ROOT}/solver" "${ROOT}/solver/include"
                 "${GENERATED}")
    if(EXISTS "${folder}/${name}")
      file(REAL_PATH "${folder}/${name}" path)
      set(${result} "${path}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "cannot find ${name}, which a file in ${beside} includes")
endfunction()

function(expand path result)
  get_property(written GLOBAL PROPERTY "written ${path}" SET)
  set(text "")
  set(rest "")
  if(NOT written)
    set_property(GLOBAL PROPERTY "written ${path}" ON)
    set_property(GLOBAL APPEND PROPERTY joined_files "${path}")
    file(READ "${path}" rest)
    if(TERSE AND NOT path STREQUAL FROM)
      string(REGEX REPLACE "\n */\\*[^*]*\\*+([^/*][^*]*\\*+)*/\n" "\n" rest "\n${rest}")
    endif()
  endif()
  cmake_path(GET path PARENT_PATH folder)
  while("${rest}" MATCHES "#include \"([^\"]+)\"[^\n]*\n")
    set(line "${CMAKE_MATCH_0}")
    set(name "${CMAKE_MATCH_1}")
    string(FIND "${rest}" "${line}" at)
    string(LENGTH "${line}" length)
    math(EXPR after "${at} + ${length}")
    string(SUBSTRING "${rest}" 0 ${at} before)
    string(SUBSTRING "${rest}" ${after} -1 rest)
    if(NOT KEEP OR NOT name MATCHES "${KEEP}")
      locate("${name}" "${folder}" included)
      expand("${included}" line)
    endif()
    string(APPEND text "${before}${line}")
  endwhile()
  set(${result} "${text}${rest}" PARENT_SCOPE)
endfunction()

expand("${FROM}" joined)
set(preamble "/* Assembled from the sources of fewest. Do not edit. */\n")
# clang warns of a header's unused inline functions once they stand in a .c file.
if(NOT FROM MATCHES "\\.h(\\.in)?$")
  string(APPEND preamble "#ifdef __clang__
#pragma clang diagnostic ignored \"-Wunused-function\"
#endif
")
endif()
file(WRITE "${TO}" "${preamble}\n${joined}")
