# fewest_embed(NAME FILE [JOIN]) puts the text of FILE, a path from the top of the
# project, into the generator. "embedded/NAME.h" declares it as NAME and NAME_size. With JOIN, the
# text is FILE with its includes written in place, less their comments.
function(fewest_embed name file)
  cmake_parse_arguments(PARSE_ARGV 2 embed "JOIN" "" "")
  set(stem "${PROJECT_BINARY_DIR}/gen/embedded/${name}")
  set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  file(CONFIGURE OUTPUT "${stem}.h" @ONLY CONTENT [[
/* The text of @file@. */
#include <stddef.h>

extern const char @name@[];
extern const size_t @name@_size;
]])
  add_custom_command(
    OUTPUT "${stem}.c"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFROM=${PROJECT_SOURCE_DIR}/${file}"
            "-DSTEM=${stem}" "-DJOIN=${embed_JOIN}" -DTERSE=ON
            -P "${scripts}/text_to_c.cmake"
    DEPENDS "${PROJECT_SOURCE_DIR}/${file}" "${scripts}/text_to_c.cmake" "${scripts}/join.cmake"
    DEPFILE "${stem}.d"
    COMMENT "Embedding ${file}" VERBATIM)
  # A command belongs to the targets of its own folder, which need not be the generator's.
  add_custom_target(fewest_embed_${name} DEPENDS "${stem}.c")
  add_dependencies(fewest_generator fewest_embed_${name})
  target_sources(fewest_generator PRIVATE "${stem}.c")
endfunction()

target_include_directories(fewest_generator PUBLIC "${PROJECT_BINARY_DIR}/gen")
