fewest_library(table open.c lookup.c position.c solve.c cost.c drawing.c pack.c intact.c
               search.c)

# The library is to be small. Only the lookup and the search are worth code that is larger for speed.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  set(fast "$<CONFIG:,Release,RelWithDebInfo>")
  set_source_files_properties(open.c position.c solve.c cost.c drawing.c pack.c intact.c
                              PROPERTIES COMPILE_OPTIONS "$<${fast}:-Os>")
  # The last lets clang's tools read a command line that was written for gcc.
  set(compact -finline-limit=30 -fno-reorder-blocks -fno-align-jumps -fno-align-functions
              -Wno-ignored-optimization-argument)
  set_source_files_properties(lookup.c search.c PROPERTIES COMPILE_OPTIONS
                              "$<${fast}:-O2>;$<$<C_COMPILER_ID:GNU>:${compact}>")
endif()
