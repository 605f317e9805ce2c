# utf8proc, built from its source as it is, so that the tool runs without it.

set(UTF8PROC_DIR "$ENV{UTF8PROC_DIR}" CACHE PATH "A copy of utf8proc 2.9.0; ./dev fetches one")
if(NOT EXISTS "${UTF8PROC_DIR}/utf8proc.c")
  message(FATAL_ERROR "utf8proc is not in '${UTF8PROC_DIR}'. Run ./dev build, or set UTF8PROC_DIR to a copy of 2.9.0.")
endif()

enable_language(C)
add_library(utf8proc STATIC EXCLUDE_FROM_ALL "${UTF8PROC_DIR}/utf8proc.c")
# It adds 0 to a null pointer as it measures a text, which is harmless.
target_compile_options(utf8proc PRIVATE -w -fno-sanitize=pointer-overflow)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
target_include_directories(utf8proc SYSTEM PUBLIC "${UTF8PROC_DIR}")
