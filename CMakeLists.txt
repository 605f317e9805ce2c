cmake_minimum_required(VERSION 3.25)
project(gridcade VERSION 0.1.0 LANGUAGES CXX)

option(GRIDCADE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/compiler.cmake)
include(cmake/layers.cmake)
include(cmake/embed.cmake)
include(cmake/translations.cmake)

add_subdirectory(src)
add_subdirectory(tests EXCLUDE_FROM_ALL)
add_subdirectory(bench EXCLUDE_FROM_ALL)

include(cmake/install.cmake)
