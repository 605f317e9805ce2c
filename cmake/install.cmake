# `cmake --install build/native`: the tool, with its licence and that of the library in it.

if(NOT EMSCRIPTEN)
  include(GNUInstallDirs)
  install(TARGETS gridcade)
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/src/cli/NOTICES.txt" TYPE DOC)
endif()
