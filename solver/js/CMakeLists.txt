# The npm package, in the build tree's folder `package`. The preset `web` builds it.

# Makes a target that copies these files of the current folder into another.
function(fewest_copy_files target folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE copies)
  foreach(file copy IN ZIP_LISTS ARGN copies)
    add_custom_command(OUTPUT "${copy}" DEPENDS "${file}" COMMENT "Copying ${file}" VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${file}" "${copy}")
  endforeach()
  add_custom_target(${target} DEPENDS ${copies})
endfunction()

set(package "${PROJECT_BINARY_DIR}/package")
add_executable(fewest_js binding.c heap.c)
fewest_hosted_target(fewest_js)
set_target_properties(fewest_js PROPERTIES SUFFIX .wasm)
# No message has a fraction, and the smaller printf saves 7 KiB of the package.
target_link_libraries(fewest_js PRIVATE fewest_engine c-printscan-no-floating-point)
# With the stack first, an overflow traps and cannot spoil the data.
set(calls __wrap_malloc __wrap_free
          fewest_table_cells fewest_table_width fewest_table_height fewest_table_cell_at)
list(TRANSFORM calls PREPEND LINKER:--export=)
target_link_options(fewest_js PRIVATE -nostartfiles ${calls}
                    LINKER:--wrap=malloc,--wrap=free,--wrap=calloc,--wrap=realloc
                    LINKER:--no-entry,--export-dynamic,--strip-all,--compress-relocations,--stack-first)
set_source_files_properties(heap.c PROPERTIES COMPILE_OPTIONS -fno-lto)

# Many files have a copy of the same inline function. Only the linker can keep just one.
foreach(target fewest_js fewest_engine fewest_table fewest_shared)
  target_compile_options(${target} PRIVATE -flto)
endforeach()
target_link_options(fewest_js PRIVATE LINKER:-mllvm,-enable-merge-functions)

# Only the searches and the lookup are worth more than the smallest code.
target_compile_options(fewest_js PRIVATE -Oz)
target_compile_options(fewest_engine PRIVATE -Oz)
foreach(target fewest_table fewest_shared)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "^text/|(inspect|open|position|drawing|intact)\\.c$")
  list(TRANSFORM sources PREPEND "${folder}/" REGEX "^(text|format)/")
  set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -Oz)
endforeach()

find_program(BASE64 base64 REQUIRED)
add_custom_command(OUTPUT "${package}/library.js" DEPENDS fewest_js embed.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DBASE64=${BASE64}" "-DFROM=$<TARGET_FILE:fewest_js>"
          "-DTO=${package}/library.js" -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake")
configure_file(package.json.in "${package}/package.json" @ONLY)
fewest_copy_files(npm_package "${package}" fewest.js index.d.ts README.md example/index.html)
target_sources(npm_package PRIVATE "${package}/library.js")
