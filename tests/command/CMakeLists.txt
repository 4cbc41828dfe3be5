add_library(fewest_memory STATIC ../support/memory.c)
fewest_test_settings(fewest_memory)
target_link_libraries(fewest_memory PUBLIC fewest_command)

foreach(name cache load cases check defined engine input levels patterns pick respell show slip solutions stats streams typed usage verify)
  fewest_suite(${name} fewest_memory)
endforeach()
target_link_libraries(defined_test PRIVATE fewest_generator)
