# The layers, lowest first. Each can include only what it USES, and what those use.

set(games arcade)
list(TRANSFORM games PREPEND games_ OUTPUT_VARIABLE game_layers)

add_layer(core)
foreach(game IN LISTS games)
  add_layer(games/${game} USES core)
endforeach()
add_layer(timeline USES core)
add_layer(formats USES ${game_layers})
add_layer(catalog USES formats)
file(GLOB arcade_boards CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/arcade/*.lay")
embed(catalog arcade_boards ${arcade_boards})

if(NOT EMSCRIPTEN)
  find_package(CLI11 2.1 REQUIRED)
  add_layer(cli USES catalog timeline)
  add_executable(gridcade cli/main.cpp)
  target_compile_definitions(gridcade PRIVATE GRIDCADE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(gridcade PRIVATE cli CLI11::CLI11 warnings)
endif()
