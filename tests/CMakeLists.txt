# Built for both targets, from the same objects as the tool and the page.
add_executable(print_hashes parity/print_hashes.cpp)
target_link_libraries(print_hashes PRIVATE replay warnings)

if(EMSCRIPTEN)
  set_target_properties(print_hashes PROPERTIES SUFFIX .cjs)
  target_link_options(print_hashes PRIVATE --oformat=js -sENVIRONMENT=node)
elseif(GRIDCADE_SANITIZE)
  find_package(doctest 2.4 REQUIRED)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/*.cpp)
  add_executable(unit_tests ${sources})
  target_include_directories(unit_tests PRIVATE unit)
  target_link_libraries(unit_tests PRIVATE store view doctest::doctest warnings)
endif()
