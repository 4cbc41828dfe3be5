# What `pip install` adds to the package's Python files; pyproject.toml has the build's settings.
#
#   fewest/_native.*.so
#   fewest/bin/    fewest and fewest-gen
#   fewest/lib/    the shared libraries, so that the module and the command hold each table once

# A free-threaded Python has no stable ABI of 3.11. scikit-build-core leaves the component empty.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
if(SKBUILD_SABI_COMPONENT)
  set(stable_abi USE_SABI 3.11)
endif()

Python_add_library(fewest_python MODULE ${stable_abi} WITH_SOABI
                   native/answer.c native/batch.c native/handle.c native/levels.c native/module.c
                   native/reader.c)
fewest_own_target(fewest_python)
target_link_libraries(fewest_python PRIVATE fewest_engine_builtin)

if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
endif()
set_target_properties(fewest_python PROPERTIES
                      OUTPUT_NAME _native C_VISIBILITY_PRESET hidden INSTALL_RPATH "${origin}/lib")
set_target_properties(fewest-command fewest-gen PROPERTIES INSTALL_RPATH "${origin}/../lib")

# A wheel would hold a whole copy for each link of a versioned name. The prefix keeps the loader
# from taking the libraries of another installation.
get_target_property(libraries fewest_fewest INTERFACE_LINK_LIBRARIES)
list(FILTER libraries INCLUDE REGEX "^fewest_")
set_property(TARGET ${libraries} PROPERTY VERSION)
set_property(TARGET ${libraries} PROPERTY SOVERSION)
set_target_properties(${libraries} PROPERTIES PREFIX libpy INSTALL_RPATH "${origin}")

install(TARGETS fewest_python DESTINATION fewest)
install(TARGETS fewest-command fewest-gen DESTINATION fewest/bin)
install(TARGETS ${libraries} DESTINATION fewest/lib)
