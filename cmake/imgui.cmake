# Dear ImGui, built from its sources with everything that the page does not use turned off.

set(IMGUI_DIR "$ENV{IMGUI_DIR}" CACHE PATH "A copy of Dear ImGui 1.90.1; ./dev fetches one")
if(NOT EXISTS "${IMGUI_DIR}/imgui.cpp")
  message(FATAL_ERROR "Dear ImGui is not in '${IMGUI_DIR}'. Run ./dev build, or set IMGUI_DIR to a copy of 1.90.1.")
endif()

# ImGui's frame calls all of its features whether or not they are used, so no linker can drop them. The build works on a
# copy in which these calls are switched off: navigation (our cards have their own), settings files, tables, pop-ups,
# and the decorations, scrolling and resizing of windows.
set(trimmed "${PROJECT_BINARY_DIR}/imgui")
file(READ "${IMGUI_DIR}/imgui.cpp" text)
function(replace_in_text pattern new)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "'${IMGUI_DIR}' is not Dear ImGui 1.90.1: nothing in it matches '${pattern}'.")
  endif()
  string(REGEX REPLACE "${pattern}" "${new}" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()
function(write_if_changed name)
  file(WRITE "${trimmed}/${name}.new" "${text}")
  file(COPY_FILE "${trimmed}/${name}.new" "${trimmed}/${name}" ONLY_IF_DIFFERENT)
endfunction()
foreach(call IN ITEMS
    NavUpdate NavEndFrame NavInitWindow NavProcessItem UpdateMouseWheel UpdateSettings
    AddSettingsHandler TableSettingsAddSettingsHandler TableGcCompactTransientBuffers GcCompactTransientMiscBuffers
    EndColumns LogToClipboard LogFinish SetTooltip RenderDimmedBackgrounds RenderMouseCursor RenderWindowDecorations
    RenderWindowTitleBarContents UpdateMouseMovingWindowNewFrame "window->Pos = FindBestWindowPosForPopup")
  replace_in_text("\n( +)(${call}\\()" "\n\\1if (true) {} else \\2")
endforeach()
replace_in_text("= UpdateWindowManualResize" "= false && UpdateWindowManualResize")
write_if_changed(imgui.cpp)
# Our typeface has TrueType outlines, and no PostScript ones.
file(READ "${IMGUI_DIR}/imstb_truetype.h" text)
replace_in_text("info->cff.size\\)" "false)")
write_if_changed(imstb_truetype.h)

add_library(imgui STATIC "${trimmed}/imgui.cpp" "${IMGUI_DIR}/imgui_draw.cpp" "${IMGUI_DIR}/imgui_tables.cpp"
                         "${IMGUI_DIR}/imgui_widgets.cpp")
target_compile_options(imgui PRIVATE -w)
target_include_directories(imgui SYSTEM PUBLIC "${IMGUI_DIR}")
target_compile_definitions(imgui PUBLIC "IMGUI_USER_CONFIG=\"${CMAKE_CURRENT_LIST_DIR}/imgui_config.hpp\""
                           PRIVATE GRIDCADE_BUILDING_IMGUI "IMGUI_STB_TRUETYPE_FILENAME=\"${trimmed}/imstb_truetype.h\"")
