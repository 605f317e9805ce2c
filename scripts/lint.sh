# shellcheck shell=bash
# The formatters, the linters and the type checker. Every warning is an error.

export PATH=$PWD/node_modules/.bin:$PATH

# cpp_files COMMAND...: runs the command on all C++ sources and headers.
cpp_files() {
  find src tests bench \( -name '*.cpp' -o -name '*.hpp' \) -exec "$@" {} +
}

format() {
  cpp_files clang-format -i
  prettier --log-level warn --write .
  ruff format --quiet --no-cache .
}

# tidy PRESET PATTERN ARG...: clang-tidy on those of a preset's compiled files whose paths match. Most are whole layers.
tidy() {
  local preset=$1 pattern=$2
  shift 2
  # The linter is another version of Clang, and cannot read the compiler's precompiled headers.
  mkdir -p "build/$preset/lint"
  sed -E 's/ -Winvalid-pch [^"]*cmake_pch\.hxx / /' "build/$preset/compile_commands.json" >"build/$preset/lint/compile_commands.json"
  grep '^  "file":' "build/$preset/compile_commands.json" | cut -d '"' -f 4 | grep -vF -e standard_headers |
    grep -vF -e "$IMGUI_DIR/" -e "$UTF8PROC_DIR/" |
    grep -E "$pattern" | sort -ru | tr '\n' '\0' |
    xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -n 1 clang-tidy --quiet -p "build/$preset/lint" "$@"
}

lint() {
  say "Format"
  cpp_files clang-format --dry-run --Werror
  prettier --log-level warn --check .
  ruff format --quiet --no-cache --check .
  say "ShellCheck, actionlint, Ruff, mypy, ESLint and tsc"
  shellcheck --external-sources --check-sourced dev .ci/run
  actionlint .github/workflows/*.yml
  ruff check --quiet --no-cache .
  mypy --strict --no-error-summary --cache-dir build/mypy examples/gridcade.py examples/plain_agent.py web/code/runner.py
  eslint --max-warnings 0 .
  tsc
  tsc --project web/worker
  say "Translations"
  local sysroot failed=0
  check_translations || failed=1
  say "clang-tidy"
  sysroot=$(em-config CACHE)/sysroot
  # With this Clang, doctest would name its cases by line, and those of two files would clash.
  tidy sanitize . --extra-arg=-DDOCTEST_COUNTER=__COUNTER__ --extra-arg=-Wno-c2y-extensions || failed=1
  tidy web '/(render_webgl|platform|platform_code|first_board)(\.dir)?/' --extra-arg=--target=wasm32-unknown-emscripten \
    "--extra-arg=--sysroot=$sysroot" --extra-arg=-iwithsysroot/include/compat || failed=1
  return "$failed"
}
