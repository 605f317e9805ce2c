# Built for both targets, from the same objects as the tool and the page.
add_executable(print_hashes parity/print_hashes.cpp)
target_link_libraries(print_hashes PRIVATE replay warnings)

add_executable(soak soak/soak.cpp)
target_include_directories(soak PRIVATE parity unit)
target_link_libraries(soak PRIVATE replay warnings)

if(EMSCRIPTEN)
  set_target_properties(print_hashes PROPERTIES SUFFIX .cjs)
  target_link_options(print_hashes PRIVATE --oformat=js -sENVIRONMENT=node)
elseif(GRIDCADE_SANITIZE)
  find_package(doctest 2.4 REQUIRED)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/*.cpp)
  add_executable(unit_tests ${sources})
  compile_by_folder(unit_tests)
  set_source_files_properties(unit/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(unit_tests PRIVATE unit)
  target_link_libraries(unit_tests PRIVATE store view doctest::doctest warnings)

  # Only the fuzz preset gives libFuzzer the probes that guide it. Without them, it mutates the seeds blindly.
  add_executable(fuzz fuzz/targets.cpp)
  target_include_directories(fuzz PRIVATE unit)
  target_link_libraries(fuzz PRIVATE store editor warnings)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  if(NOT GRIDCADE_PROBES)
    # The time goes to the layers, so optimising the tests' own code would only slow the build.
    target_compile_options(fuzz PRIVATE -O0)
  endif()
endif()
