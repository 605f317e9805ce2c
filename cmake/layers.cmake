option(GRIDCADE_UNITY "Compile many files as one" ON)

# compile_together(TARGET): most of a file's time goes to the standard headers, so this builds and lints several
# times faster. In return, names in anonymous namespaces must differ within a target.
function(compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDCADE_UNITY} UNITY_BUILD_BATCH_SIZE 24)
endfunction()

# add_layer(FOLDER [USES target...]): makes a library of everything in src/FOLDER, named after it with
# underscores for slashes.
#
# src/ itself is on no include path. A layer's headers are reached through a link that only its users
# are given, so including from a layer that is not listed fails to build, even if it is only a header.
function(add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  string(REPLACE "/" "_" name "${folder}")
  set(include_root "${PROJECT_BINARY_DIR}/include/${name}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${include_root}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${folder}" "${include_root}/${folder}" SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  compile_together(${name})
  target_include_directories(${name} PUBLIC "${include_root}")
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE warnings)
endfunction()
