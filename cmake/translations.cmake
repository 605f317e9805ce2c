# One file a language.
file(GLOB po_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
# What a command depends on if it reads them. The list is there so that removing a language is noticed too.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/po_files.txt" CONTENT "${po_files}")
set(translation_inputs ${po_files} "${PROJECT_BINARY_DIR}/generated/po_files.txt"
                       "${PROJECT_SOURCE_DIR}/scripts/languages.mjs")

# compile_translations(TARGET): gives it the definition of `languages()`.
function(compile_translations target)
  find_program(NODE node REQUIRED)
  set(script "${PROJECT_SOURCE_DIR}/scripts/compile-translations.mjs")
  set(source "${PROJECT_BINARY_DIR}/generated/languages.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${NODE}" "${script}" "${source}"
    DEPENDS "${script}" ${translation_inputs}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Compiling the translations"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
