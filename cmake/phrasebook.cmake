# pack_phrasebook(VARIABLE LANGUAGE): translations with hashes in place of the English, which the program has already.
# For the page, it leaves out those that come with the dialogs. Which those are depends on the sources.
function(pack_phrasebook variable language)
  find_program(NODE node REQUIRED)
  set(scripts "${PROJECT_SOURCE_DIR}/scripts")
  set(source "${PROJECT_SOURCE_DIR}/assets/text/${language}.txt")
  set(file "${PROJECT_BINARY_DIR}/${language}.phrases")
  set(which all)
  set(sources "")
  if(EMSCRIPTEN)
    set(which at-once)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*pp")
  endif()
  add_custom_command(
    OUTPUT "${file}"
    COMMAND "${NODE}" "${scripts}/pack-phrasebook.mjs" "${source}" "${file}" ${which}
    DEPENDS "${source}" "${scripts}/pack-phrasebook.mjs" "${scripts}/phrasebook.mjs" ${sources}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Packing the phrasebook"
    VERBATIM)
  set(${variable} "${file}" PARENT_SCOPE)
endfunction()
