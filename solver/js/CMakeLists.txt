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

# The package is to be small, so it has its own build of the engine and of what that calls. Many
# files have a copy of the same inline function, and only the linker can keep just one.
add_executable(fewest_js binding.c heap.c)
fewest_hosted_target(fewest_js)
set_target_properties(fewest_js PROPERTIES SUFFIX .wasm)
foreach(library fewest_engine fewest_table fewest_shared)
  get_target_property(folder ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    target_sources(fewest_js PRIVATE "${source}")
  endforeach()
endforeach()
target_include_directories(fewest_js PRIVATE .. ../include)
target_compile_options(fewest_js PRIVATE -Oz -flto)
set_source_files_properties(heap.c PROPERTIES COMPILE_OPTIONS -fno-lto)
target_link_libraries(fewest_js PRIVATE c-printscan-no-floating-point)

set(calls cells width height cell_at)
list(TRANSFORM calls PREPEND LINKER:--export=fewest_table_)
# With the stack first, an overflow traps and cannot spoil the data.
target_link_options(fewest_js PRIVATE -nostartfiles ${calls}
  LINKER:--wrap=malloc,--wrap=free,--wrap=calloc,--wrap=realloc
  LINKER:--export=__wrap_malloc,--export=__wrap_free,-mllvm,-enable-merge-functions
  LINKER:--no-entry,--export-dynamic,--strip-all,--compress-relocations,--stack-first)

find_program(BASE64 base64 REQUIRED)
add_custom_command(OUTPUT "${package}/library.js" DEPENDS fewest_js embed.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DBASE64=${BASE64}" "-DFROM=$<TARGET_FILE:fewest_js>"
          "-DTO=${package}/library.js" -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake")
configure_file(package.json.in "${package}/package.json" @ONLY)
fewest_copy_files(npm_package "${package}" fewest.js index.d.ts README.md example/index.html)
target_sources(npm_package PRIVATE "${package}/library.js")
