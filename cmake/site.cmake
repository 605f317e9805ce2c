# From the program, the glue in web/ and the page's own files to the whole site in dist/.

find_program(NODE node REQUIRED)
set(scripts "${PROJECT_SOURCE_DIR}/scripts")
set(npm_lock "${PROJECT_SOURCE_DIR}/package-lock.json")

# cut_fonts(VARIABLE): the text and display faces, with only the characters that we use.
function(cut_fonts variable)
  set(files "${PROJECT_BINARY_DIR}/text.ttf" "${PROJECT_BINARY_DIR}/display.ttf")
  add_custom_command(
    OUTPUT ${files}
    COMMAND "${NODE}" "${scripts}/cut-font.mjs" ${files}
    DEPENDS "${scripts}/cut-font.mjs" "${scripts}/typeface.mjs" "${npm_lock}" ${translation_inputs}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Cutting the typeface"
    VERBATIM)
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# minify_shaders(VARIABLE NAME...): copies without comments and indentation, which would be downloaded too, and with
# the file that each includes, which WebGL cannot do.
function(minify_shaders variable)
  set(folder "${PROJECT_SOURCE_DIR}/src/render/shaders")
  file(GLOB sources "${folder}/*")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  foreach(name IN LISTS ARGN)
    file(READ "${folder}/${name}" text)
    if(text MATCHES "#include \"([a-z.]+)\"")
      file(READ "${folder}/${CMAKE_MATCH_1}" included)
      string(REPLACE "${CMAKE_MATCH_0}" "${included}" text "${text}")
    endif()
    string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n[ \n]+" "\n" text "${text}")
    string(REGEX REPLACE " ?([=,*/?:<>{]) ?" "\\1" text "${text}")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/shaders/${name}" CONTENT "${text}" @ONLY)
    list(APPEND files "${PROJECT_BINARY_DIR}/shaders/${name}")
  endforeach()
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# add_program(NAME MAIN USES target... IMPORTS file...): a page's program, with the files of web/ that it calls.
function(add_program name main)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;IMPORTS")
  list(TRANSFORM arg_IMPORTS PREPEND "${PROJECT_SOURCE_DIR}/web/")
  list(TRANSFORM arg_IMPORTS PREPEND --js-library= OUTPUT_VARIABLE libraries)
  add_executable(${name} ${main})
  set_target_properties(${name} PROPERTIES SUFFIX .cjs LINK_DEPENDS "${arg_IMPORTS}")
  target_link_libraries(${name} PRIVATE ${arg_USES} warnings)
  target_link_options(
    ${name} PRIVATE --oformat=js ${libraries} -sMODULARIZE -sENVIRONMENT=web -sUSE_GLFW=3
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
    -sGL_POOL_TEMP_BUFFERS=0 -sTEXTDECODER=2 -sDYNAMIC_EXECUTION=0 -sINITIAL_MEMORY=8MB
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sEXPORTED_FUNCTIONS=_main,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,HEAPU8)
endfunction()

# add_site(PROGRAM CODE_PROGRAM FIRST_BOARD): only the first, which every player fetches, is made as small as it can be.
function(add_site program code_program first_board)
  target_link_options(${program} PRIVATE --closure=1 --profiling-funcs)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  # A second round of Binaryen saves 1% of the download, and putting similar functions side by side 5%. The
  # names go to a file of their own, for reading profiles.
  set(wasm_opt "${binaryen}/bin/wasm-opt" --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int)
  add_custom_command(
    OUTPUT "${PROJECT_BINARY_DIR}/main.wasm"
    COMMAND ${wasm_opt} ${program}.wasm --low-memory-unused --flatten --rereloop -Oz -Oz --symbolmap=small.symbols -o small.wasm
    COMMAND "${NODE}" "${scripts}/order-functions.mjs" small.wasm small.symbols named.wasm
    COMMAND ${wasm_opt} named.wasm --reorder-functions-by-name --symbolmap=main.wasm.symbols -o main.wasm
    DEPENDS ${program} "${scripts}/order-functions.mjs"
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    COMMENT "Shrinking the program"
    VERBATIM)

  file(GLOB_RECURSE page_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*" "${PROJECT_SOURCE_DIR}/docs/teachers*"
       "${PROJECT_SOURCE_DIR}/examples/gridcade.py" "${scripts}/site/*")
  add_custom_command(
    OUTPUT "${PROJECT_SOURCE_DIR}/dist/index.html"
    COMMAND "${NODE}" "${scripts}/assemble-site.mjs" "$<TARGET_FILE:${program}>" "$<TARGET_FILE:${code_program}>"
            "$<TARGET_FILE:${first_board}>" "${EMSCRIPTEN_ROOT_PATH}" "${IMGUI_DIR}" "${UTFCPP_DIR}"
    DEPENDS "${PROJECT_BINARY_DIR}/main.wasm" ${code_program} ${first_board} ${page_files}
            "${PROJECT_SOURCE_DIR}/shell.html" "${PROJECT_SOURCE_DIR}/style.css"
            "${PROJECT_SOURCE_DIR}/LICENSE" "${scripts}/assemble-site.mjs" "${scripts}/release.mjs" "${npm_lock}"
            "${scripts}/page-languages.mjs" ${translation_inputs}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Assembling dist/"
    VERBATIM)
  add_custom_target(site ALL DEPENDS "${PROJECT_SOURCE_DIR}/dist/index.html")
endfunction()
