# embed(TARGET NAME FILE...): compiles files into a target, so that neither the tool nor the page has to
# find them at run time. "embedded/NAME.hpp" defines `embedded::NAME`, an array with each file's bytes.

if(CMAKE_SCRIPT_MODE_FILE)
  set(items "")
  foreach(file IN LISTS files)
    file(READ "${file}" hex HEX)
    file(SIZE "${file}" size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND items "  std::string_view(\"${escaped}\", ${size}),\n")
  endforeach()
  file(WRITE "${header}" "#pragma once\n#include <array>\n#include <string_view>\n"
                         "namespace gridcade::embedded {\ninline constexpr std::array ${name}{\n${items}};\n}\n")
  return()
endif()

function(embed target name)
  set(root "${PROJECT_BINARY_DIR}/generated/${target}")
  set(header "${root}/embedded/${name}.hpp")
  add_custom_command(
    OUTPUT "${header}"
    COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dheader=${header}" "-Dfiles=${ARGN}" -P
            "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${header}")
  target_include_directories(${target} SYSTEM PRIVATE "${root}")
endfunction()
