# pack_phrasebook(VARIABLE LANGUAGE): translations with hashes in place of the English, which the program has already.
function(pack_phrasebook variable language)
  find_program(NODE node REQUIRED)
  set(scripts "${PROJECT_SOURCE_DIR}/scripts")
  set(source "${PROJECT_SOURCE_DIR}/assets/text/${language}.txt")
  set(file "${PROJECT_BINARY_DIR}/${language}.phrases")
  add_custom_command(
    OUTPUT "${file}"
    COMMAND "${NODE}" "${scripts}/pack-phrasebook.mjs" "${source}" "${file}"
    DEPENDS "${source}" "${scripts}/pack-phrasebook.mjs" "${scripts}/phrasebook.mjs"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Packing the phrasebook"
    VERBATIM)
  set(${variable} "${file}" PARENT_SCOPE)
endfunction()
