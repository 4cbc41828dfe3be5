# The generator as WebAssembly, for the playground's workers. The preset `web` builds it.

# A page builds only from definitions.
get_target_property(sources fewest_generator SOURCES)
list(FILTER sources EXCLUDE REGEX "/gen/builtin/|/embedded/.*_definition")
set_target_properties(fewest_generator PROPERTIES SOURCES "${sources}")

# Only the search is worth its size at -O2.
list(FILTER sources INCLUDE REGEX "/gen/(definition|emit)/")
set_source_files_properties(${sources} TARGET_DIRECTORY fewest_generator
                            PROPERTIES COMPILE_OPTIONS -Oz)

foreach(name generator emitter)
  add_executable(web_${name} ${name}.c)
  fewest_hosted_target(web_${name})
  target_link_libraries(web_${name} PRIVATE fewest_generator)
endforeach()
