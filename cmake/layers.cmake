option(GRIDCADE_UNITY "Compile many files as one" ON)

# The standard headers take three seconds to read, so they are precompiled: once as the preset optimises, and once for
# the targets that are not optimised.
foreach(name IN ITEMS standard_headers unoptimised_standard_headers)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/${name}.cpp" CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <chrono> <cmath> <expected> <functional> <map> <memory>
                            <optional> <ranges> <set> <span> <string> <variant> <vector>)
endforeach()
target_compile_options(unoptimised_standard_headers PRIVATE -O0)

# compile_together(TARGET): compiles all of its files as one, which builds and lints several times faster. In return,
# names in anonymous namespaces must differ within a target.
function(compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDCADE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  set(headers standard_headers)
  if(target IN_LIST unoptimised_targets)
    target_compile_options(${target} PRIVATE -O0)
    set(headers unoptimised_standard_headers)
  endif()
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# optimise_for_speed(FILE...): whatever the preset does with the rest.
function(optimise_for_speed)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -Os SKIP_UNITY_BUILD_INCLUSION ON
                                                 SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# keep_games_out_of_shared_code(GAME...): a layer sees the games' headers through the layers below it, so a check that
# runs with every build keeps it from including them.
function(keep_games_out_of_shared_code)
  list(JOIN ARGN "|" names)
  add_custom_target(check_shared_code ALL
                    COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${PROJECT_SOURCE_DIR}/src" "-DGAMES=${names}"
                            -P "${PROJECT_SOURCE_DIR}/cmake/check_shared_code.cmake"
                    COMMENT "Checking that shared code includes no game's header" VERBATIM)
endfunction()

# add_layer(FOLDER [USES target...] [WITHOUT subfolder]): makes a library of everything in src/FOLDER, named after it
# with underscores for slashes.
#
# src/ itself is on no include path. A layer's headers are reached through a link that only its users
# are given, so including from a layer that is not listed fails to build, even if it is only a header.
function(add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "WITHOUT" "USES")
  string(REPLACE "/" "_" name "${folder}")
  set(include_root "${PROJECT_BINARY_DIR}/include/${name}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${include_root}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${folder}" "${include_root}/${folder}" SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${folder}/${arg_WITHOUT}/")
  endif()
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  compile_together(${name})
  target_include_directories(${name} PUBLIC "${include_root}")
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE warnings)
endfunction()
