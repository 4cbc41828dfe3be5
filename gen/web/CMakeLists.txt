# The generator as WebAssembly, for the playground's workers. The preset `web` builds it.

# A page builds only from definitions.
get_target_property(sources fewest_generator SOURCES)
list(FILTER sources EXCLUDE REGEX "/gen/builtin/|/embedded/.*_definition")
set_target_properties(fewest_generator PROPERTIES SOURCES "${sources}")

# The first page waits for this code, so only the searches' inner loops are worth their size at -O2.
list(FILTER sources EXCLUDE REGEX "/gen/search/|/(block_search|row_packing|gap_tables|orbit_tables|batches|hub_search)\\.c$")
set_source_files_properties(${sources} TARGET_DIRECTORY fewest_generator
                            PROPERTIES COMPILE_OPTIONS -Oz)

foreach(name generator emitter)
  add_executable(web_${name} ${name}.c)
  fewest_hosted_target(web_${name})
  target_link_libraries(web_${name} PRIVATE fewest_generator)
endforeach()
