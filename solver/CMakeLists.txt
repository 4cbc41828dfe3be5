add_library(fewest_fewest INTERFACE)
add_library(fewest::fewest ALIAS fewest_fewest)
set_target_properties(fewest_fewest PROPERTIES EXPORT_NAME fewest)

# Makes fewest::NAME from these files of the current folder. Each file is linked only if called.
function(fewest_library name)
  set(library fewest_${name})
  list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
  add_library(${library} ${sources})
  add_library(fewest::${name} ALIAS ${library})
  fewest_own_target(${library})
  target_include_directories(${library} BEFORE PRIVATE "${PROJECT_SOURCE_DIR}/solver"
                             PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solver/include>")
  set_target_properties(${library} PROPERTIES
    EXPORT_NAME ${name} OWN_FILES "${sources}"
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  # What users must not see is hidden one by one, whatever a parent's flags say.
  if(UNIX AND BUILD_SHARED_LIBS)
    target_compile_options(${library} PRIVATE -fvisibility=default)
  endif()
  fewest_position_independent(${library})
  if(TARGET ${library}_tables)
    get_target_property(tables ${library}_tables LIBRARY_FILES)
    target_sources(${library} PRIVATE ${tables})
    add_dependencies(${library} ${library}_tables)
  endif()
  target_link_libraries(fewest_fewest INTERFACE ${library})
endfunction()

foreach(name IN LISTS FEWEST_PUZZLES ITEMS table)
  add_subdirectory(lookup/${name})
endforeach()
add_subdirectory(live)
if(TARGET fewest_shared)
  add_subdirectory(engine)
endif()

if(FEWEST_BUILD_COMMAND)
  add_subdirectory(command)
  include(optimisation.cmake)
endif()
if(SKBUILD_PROJECT_NAME STREQUAL "fewest")
  add_subdirectory(python)
endif()
