# Dear ImGui, built from its sources as they are.

set(IMGUI_DIR "$ENV{IMGUI_DIR}" CACHE PATH "A copy of Dear ImGui 1.90.1; ./dev fetches one")
if(NOT EXISTS "${IMGUI_DIR}/imgui.cpp")
  message(FATAL_ERROR "Dear ImGui is not in '${IMGUI_DIR}'. Run ./dev build, or set IMGUI_DIR to a copy of 1.90.1.")
endif()

add_library(imgui STATIC EXCLUDE_FROM_ALL "${IMGUI_DIR}/imgui.cpp" "${IMGUI_DIR}/imgui_draw.cpp" "${IMGUI_DIR}/imgui_tables.cpp"
                         "${IMGUI_DIR}/imgui_widgets.cpp")
target_compile_options(imgui PRIVATE -w)
if(imgui IN_LIST unoptimised_targets)
  target_compile_options(imgui PRIVATE -O0)
endif()
target_include_directories(imgui SYSTEM PUBLIC "${IMGUI_DIR}")
# Its own switches, which imconfig.h lists.
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS
                                        IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_KEYIO)
