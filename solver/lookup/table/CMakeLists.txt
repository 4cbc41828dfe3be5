fewest_library(table open.c lookup.c position.c solve.c cost.c drawing.c pack.c intact.c
               search.c)

# The engine also needs calls that a shared library hides, and so has a static one in any build.
if(BUILD_SHARED_LIBS)
  get_target_property(files fewest_table OWN_FILES)
  add_library(fewest_table_static STATIC EXCLUDE_FROM_ALL ${files})
  fewest_own_target(fewest_table_static)
  fewest_position_independent(fewest_table_static)
  target_include_directories(fewest_table_static BEFORE PRIVATE "${PROJECT_SOURCE_DIR}/solver"
                             PUBLIC "${PROJECT_SOURCE_DIR}/solver/include")
else()
  add_library(fewest_table_static ALIAS fewest_table)
endif()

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
