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
}

# tidy PRESET ARG...: clang-tidy on the files named on standard input, as that preset compiles them.
tidy() {
  local preset=$1
  shift
  xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 clang-tidy --quiet -p "build/$preset" "$@"
}

lint() {
  say "Format"
  cpp_files clang-format --dry-run --Werror
  prettier --log-level warn --check .
  say "ShellCheck, actionlint, ESLint and tsc"
  shellcheck --external-sources --check-sourced dev .ci/run
  actionlint .github/workflows/*.yml
  eslint --max-warnings 0 .
  tsc
  tsc --project web/worker
  say "clang-tidy"
  local page_only='^src/(ui|platform|app)/' sysroot failed=0
  sysroot=$(em-config CACHE)/sysroot
  find src tests bench -name '*.cpp' | grep -vE "$page_only" | tidy sanitize || failed=1
  find src -name '*.cpp' | grep -E "$page_only" |
    tidy web --extra-arg=--target=wasm32-unknown-emscripten "--extra-arg=--sysroot=$sysroot" \
      --extra-arg=-iwithsysroot/include/compat || failed=1
  return "$failed"
}
