# The search and the threads that the generator and the command share.
if(CMAKE_CROSSCOMPILING AND NOT FEWEST_BUILD_COMMAND)
  return()
endif()

add_library(fewest_search STATIC cores.c flood.c)
fewest_hosted_target(fewest_search)

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads QUIET)
if(CMAKE_USE_PTHREADS_INIT)
  target_compile_definitions(fewest_search PRIVATE FEWEST_HAVE_PTHREADS)
  target_link_libraries(fewest_search PRIVATE Threads::Threads)
endif()
