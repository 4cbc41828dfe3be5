# The playground, in the build tree's folder `site`. The preset `web` builds it.
set(site "${PROJECT_BINARY_DIR}/site")

add_executable(web_engine engine/puzzle.c engine/starts.c)
fewest_hosted_target(web_engine)
target_link_libraries(web_engine PRIVATE fewest_engine)
set(calls open hint apply move_count move_name move_cost max_moves format width height cell_at start
          scratch search resume proved exhausted)
list(TRANSFORM calls PREPEND fewest_table_)
list(APPEND calls table_diameter table_position_count table_unrank)
list(TRANSFORM calls PREPEND "LINKER:--export=")
target_link_options(web_engine PRIVATE ${calls})

# The page's scripts and styles are joined and shrunk, since not every server compresses them. That
# takes no time, so it is done on every build.
fewest_copy_files(playground "${site}" index.html icon.svg)
add_custom_target(playground_page WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/page" VERBATIM
  COMMAND esbuild main.js main.css wasm/worker.js "--outdir=${site}" --entry-names=[name] --bundle
          --format=esm --minify --sourcemap --charset=utf8 --log-level=warning
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/docs/puzzles" "${site}/puzzles")
add_dependencies(playground playground_page)

find_program(GZIP gzip REQUIRED)
math(EXPR most_memory "1 << 30")

# The first page waits for these libraries. Many of their files have a copy of the same inline
# function, and only the linker can keep just one.
foreach(library fewest_engine fewest_generator fewest_shared fewest_table)
  target_compile_options(${library} PRIVATE -flto)
endforeach()

# The generator's modules come from gen/web. They share no memory with the engine: only tables pass.
foreach(name engine generator emitter)
  # No message has a fraction, so the smaller printf will do.
  target_link_libraries(web_${name} PRIVATE c-printscan-no-floating-point)
  # With the stack first, an overflow traps and cannot spoil the data.
  target_link_options(web_${name} PRIVATE -nostartfiles
    LINKER:--no-entry,--export-dynamic,--strip-all,--compress-relocations,--stack-first
    LINKER:-mllvm,-enable-merge-functions
    LINKER:--export=calloc,--export=free,--max-memory=${most_memory})
  # Some servers would have the browser unpack a .gz, and others not.
  set(packed "${site}/${name}.wasm.gzip")
  add_custom_command(OUTPUT "${packed}" DEPENDS web_${name} VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${site}"
    COMMAND "${GZIP}" -9 -n -c "$<TARGET_FILE:web_${name}>" > "${packed}")
  target_sources(playground PRIVATE "${packed}")
endforeach()
