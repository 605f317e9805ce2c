# The language, the warnings, and how each preset optimises.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# For our own targets; dependencies keep their makers' standards.
add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

if(EMSCRIPTEN)
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
  add_compile_options(-flto -fno-exceptions -fno-rtti -fno-threadsafe-statics -msimd128)
  # The page never exits.
  add_compile_options(-fno-c++-static-destructors)
  # libc++'s smaller std::function. The library's own binary passes none across, so the two need not agree.
  add_compile_definitions(_LIBCPP_ABI_OPTIMIZED_FUNCTION)
  add_link_options(-flto -fno-exceptions -fno-rtti -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
                   -sSTACK_SIZE=256KB)
  # It expects Binaryen 123, and 121 is the newest that conda-forge has.
  add_link_options(-Wno-version-check)
elseif(GRIDCADE_SANITIZE)
  set(CMAKE_CXX_FLAGS_DEBUG "-Og -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  if(NOT GRIDCADE_PROBES STREQUAL "fuzz")
    # The tests spend little time in these, and optimising would triple the time that they take to compile.
    set(unoptimised_targets catalog replay agent exercises classroom editor view input play ui flow screens presenters_arcade presenters_maze
                            presenters_mosaic lesson menus app code render imgui cli gridcade page_tests
                            fuzz)
  endif()
  if(GRIDCADE_PROBES STREQUAL "fuzz")
    add_compile_options(-O2 -fsanitize=fuzzer-no-link)
  elseif(GRIDCADE_PROBES STREQUAL "coverage")
    add_compile_options(-fprofile-instr-generate -fcoverage-mapping)
    add_link_options(-fprofile-instr-generate)
  endif()
else()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

# The toolchain's C++ library is newer than most systems', and the tool must run without the toolchain.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_link_options(-static-libstdc++ -static-libgcc)
endif()
