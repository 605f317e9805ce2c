# Built for both targets, from the same objects as the tool and the page.
add_executable(print_hashes parity/print_hashes.cpp)
target_link_libraries(print_hashes PRIVATE replay warnings)
compile_together(print_hashes)

add_executable(soak soak/soak.cpp)
target_include_directories(soak PRIVATE parity unit)
target_link_libraries(soak PRIVATE replay warnings)

if(EMSCRIPTEN)
  set_target_properties(print_hashes PROPERTIES SUFFIX .cjs)
  target_link_options(print_hashes PRIVATE --oformat=js -sENVIRONMENT=node)
  return()
endif()

add_executable(check_exercise exercises/check.cpp)
target_link_libraries(check_exercise PRIVATE cli exercises warnings)

# Without doctest, the tool still builds.
find_package(doctest 2.4 QUIET)
function(set_up_tests target)
  compile_together(${target})
  set_source_files_properties(unit/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(${target} PRIVATE unit)
  target_compile_definitions(${target} PRIVATE GRIDCADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE app code presenters decoding doctest::doctest warnings)
endfunction()

if(doctest_FOUND AND NOT GRIDCADE_SANITIZE)
  # One of the unit tests by itself, optimised for a long run.
  file(GLOB sources CONFIGURE_DEPENDS unit/monkey/*.cpp)
  add_executable(monkey unit/main.cpp unit/page/browser.cpp unit/page/user.cpp ${sources})
  set_up_tests(monkey)
elseif(GRIDCADE_SANITIZE)
  find_package(doctest 2.4 REQUIRED)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/*.cpp)
  set(page_sources ${sources})
  set(page_pattern "/unit/(main\\.cpp|(flow|input|monkey|page|render|store|toy|ui)/)")
  list(FILTER page_sources INCLUDE REGEX "${page_pattern}")
  list(FILTER sources EXCLUDE REGEX "${page_pattern}")
  add_library(page_tests OBJECT ${page_sources})
  add_executable(unit_tests ${sources} $<TARGET_OBJECTS:page_tests>)
  set_up_tests(page_tests)
  set_up_tests(unit_tests)
  target_link_libraries(page_tests PRIVATE render)
  target_link_libraries(unit_tests PRIVATE render)

  # Only the fuzz preset gives libFuzzer the probes that guide it. Without them, it mutates the seeds blindly.
  add_executable(fuzz fuzz/targets.cpp)
  target_include_directories(fuzz PRIVATE unit)
  target_link_libraries(fuzz PRIVATE code decoding warnings)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  compile_together(fuzz)
endif()
