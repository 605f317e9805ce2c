# `cmake --install build/native`: the tool, with the example agents and the licences.

if(NOT EMSCRIPTEN)
  include(GNUInstallDirs)
  install(TARGETS gridcade)
  file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*.py")
  install(FILES ${examples} DESTINATION examples)
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/src/cli/NOTICES.txt" TYPE DOC)
endif()
