# The playground, in the build tree's folder `site`. The preset `web` builds it.
set(site "${PROJECT_BINARY_DIR}/site")

add_executable(web_engine engine/puzzle.c engine/starts.c)
fewest_hosted_target(web_engine)
target_link_libraries(web_engine PRIVATE fewest::table fewest_shared)
set(calls open distance hint apply move_count move_name format)
list(TRANSFORM calls PREPEND fewest_table_)
list(APPEND calls table_diameter table_position_count table_unrank)
list(TRANSFORM calls PREPEND "LINKER:--export=")
target_link_options(web_engine PRIVATE ${calls})

set(page board.css page.css board.js controls.js dom.js editor.js engine.js examples.js game.js
         jobs.js look.js main.js motion.js positions.js puzzle.js worker.js)
list(TRANSFORM page PREPEND page/)
fewest_copy_files(playground "${site}" index.html icon.svg ${page})
add_custom_command(TARGET playground POST_BUILD VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/docs/puzzles" "${site}/puzzles")

find_program(GZIP gzip REQUIRED)
math(EXPR most_memory "1 << 30")

# The generator's modules come from gen/web. They share no memory with the engine: only tables pass.
foreach(name engine generator emitter)
  # With the stack first, an overflow traps and cannot spoil the data.
  target_link_options(web_${name} PRIVATE -nostartfiles
    LINKER:--no-entry,--export-dynamic,--strip-all,--compress-relocations,--stack-first
    LINKER:--export=calloc,--export=free,--max-memory=${most_memory})
  # Some servers would have the browser unpack a .gz, and others not.
  set(packed "${site}/${name}.wasm.gzip")
  add_custom_command(OUTPUT "${packed}" DEPENDS web_${name} VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${site}"
    COMMAND "${GZIP}" -9 -n -c "$<TARGET_FILE:web_${name}>" > "${packed}")
  target_sources(playground PRIVATE "${packed}")
endforeach()
