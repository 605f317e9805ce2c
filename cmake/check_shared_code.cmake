# Fails if shared code includes a game's header. A file belongs to a game if a folder on its path has the game's name.
#
#   cmake -DSOURCES=FOLDER -DGAMES=NAME|NAME... -P check_shared_code.cmake
cmake_minimum_required(VERSION 3.25)

# The starts of the paths that may know particular games.
set(exempt
    cli/solve.cpp # each solver has its own report
    formats/finding/ # it tells one game's content from another's
)
list(JOIN exempt "|" exempt)

file(GLOB_RECURSE files RELATIVE "${SOURCES}" "${SOURCES}/*.cpp" "${SOURCES}/*.hpp")
list(FILTER files EXCLUDE REGEX "(^|/)(${GAMES})/|^(${exempt})")
foreach(file IN LISTS files)
  file(STRINGS "${SOURCES}/${file}" includes ENCODING UTF-8
       REGEX "^[ \t]*#[ \t]*include[ \t]*[\"<]([^\">]*/)?(${GAMES})(/|_files)")
  foreach(include IN LISTS includes)
    message(SEND_ERROR "${file} is shared by all games, but has ${include}\n"
                       "Let the game declare what is needed, or move the code to the game's own folder.")
  endforeach()
endforeach()
