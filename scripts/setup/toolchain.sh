# shellcheck shell=bash
# The compilers, build tools and linters, at pinned versions.

emscripten_version=4.0.9
clang_tools_version=22.1.0
# Emscripten's package brings a native Clang with its sanitizers, so one environment serves both targets.
build_packages=("emscripten=$emscripten_version" clangxx=21.1.8 compiler-rt=21.1.8 nodejs=24.16.0 python=3.12.15
  cmake=4.4.4 ninja=1.13.2 doctest=2.5.2 cli11=2.7.2 zlib=1.3.2 libboost-headers=1.85.0 utfcpp=4.09)
# With this C library's headers, the tool runs on any Linux since 2018.
[[ $(uname -s) == Linux ]] && build_packages+=(sysroot_linux-64=2.28)
# Emscripten's package asks for a Binaryen that is too old for it, so a newer one has an environment of its own.
binaryen_packages=(binaryen=121)
# clang-tidy needs the headers of its own Clang.
lint_packages=("clang-tools=$clang_tools_version" "clang-${clang_tools_version%%.*}=$clang_tools_version"
  shellcheck=0.11.0 actionlint=1.7.12 ruff=0.16.9 mypy=2.3.0)
gettext_packages=(gettext-tools=0.25.1)

micromamba_hint="Install micromamba (https://mamba.readthedocs.io), and ./dev fetches everything else by itself."

conda_client() {
  local client
  # Their own installers define a shell function, which a script does not inherit, and name the program in a variable.
  for client in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
    if have "$client"; then
      echo "$client"
      return
    fi
  done
}

create_environment() {
  local prefix=$1
  shift
  say "Fetching from conda-forge, once: $*"
  "$(conda_client)" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
    missing "these conda-forge packages, which could not be fetched: $*" \
      "Check the network and that $cache has 3 GB free, then run this again."
  # GNU libiconv comes along with Clang, and its header would hide that of the C library.
  [[ $(uname -s) != Linux ]] || rm -f "$prefix/include/iconv.h"
  # Clang's settings name a folder without quotes, which breaks under a home with a space in its name.
  local settings
  for settings in "$prefix"/bin/*.cfg; do
    [[ -e $settings ]] || continue
    sed 's/^--sysroot=\([^"]*\)$/--sysroot="\1"/' "$settings" >"$settings.new" && mv "$settings.new" "$settings"
  done
}

# use_environment NAME PACKAGE...: puts a conda environment on PATH; fails if it cannot be made here.
# Its folder is named after the pins, so changing one makes a new environment.
use_environment() {
  local name=$1
  shift
  name+=-$(echo "$*" | cksum | cut -d' ' -f1)
  [[ -e $cache/$name/.complete || -n $(conda_client) ]] || return 1
  provide "$name" create_environment "$@"
  PATH=$provided/bin:$PATH
}

install_emsdk() {
  say "Fetching Emscripten $emscripten_version with its makers' emsdk, once"
  { git clone --depth 1 --branch "$emscripten_version" https://github.com/emscripten-core/emsdk.git "$1" &&
    "$1/emsdk" install "$emscripten_version" && "$1/emsdk" activate "$emscripten_version"; } >&2 ||
    missing "Emscripten $emscripten_version, and emsdk could not fetch it" "$micromamba_hint" \
      "Or put emcc $emscripten_version on PATH yourself."
}

# require PROGRAM DESCRIPTION: for machines without conda, where the system's own programs must do.
require() {
  have "$1" || missing "$2" "$micromamba_hint" "Or install it with your system's package manager."
}

use_system_compilers() {
  require cmake "CMake 3.25 or newer"
  require ninja "Ninja"
  require npm "Node.js 22 or newer, with npm"
  require "${CXX:-c++}" "a C++23 compiler"
  if ! have emcc || [[ $(emcc -dumpversion) != "$emscripten_version" ]]; then
    require git "Git, to fetch Emscripten"
    provide "emsdk-$emscripten_version" install_emsdk
    PATH=$provided/upstream/emscripten:$PATH
  fi
}

# Emscripten's Closure Compiler is a program for x86-64, and elsewhere a Java program.
need_closure_runner() {
  [[ $(uname -m) == x86_64 ]] || java -version >/dev/null 2>&1 || arch -x86_64 /usr/bin/true 2>/dev/null ||
    missing "Java, or on a Mac Rosetta, to run Closure Compiler on this processor" \
      "On a Mac, run: softwareupdate --install-rosetta" "Elsewhere, install Java 11 or newer."
}

need_compilers() {
  need_closure_runner
  if [[ $(uname -sm) == "Linux aarch64" ]]; then
    say "conda-forge has no Emscripten for Arm Linux, so this takes the system's compilers and emsdk"
    micromamba_hint="On Arm Linux, micromamba cannot fetch it."
    use_system_compilers
  elif use_environment build "${build_packages[@]}"; then
    export CC=clang CXX=clang++ CMAKE_PREFIX_PATH=$provided
    use_environment binaryen "${binaryen_packages[@]}"
    export EM_BINARYEN_ROOT=$provided
  else
    use_system_compilers
  fi
  EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT)
  export EMSCRIPTEN
}

need_gettext() {
  use_environment gettext "${gettext_packages[@]}" || require xgettext "GNU gettext"
}

need_linters() {
  need_gettext
  use_environment lint "${lint_packages[@]}" && return
  require shellcheck "ShellCheck"
  require actionlint "actionlint"
  require ruff "Ruff"
  require mypy "mypy"
  local tool
  for tool in clang-format clang-tidy; do
    [[ $("$tool" --version 2>&1) == *"version ${clang_tools_version%%.*}."* ]] ||
      missing "$tool ${clang_tools_version%%.*}" "$micromamba_hint"
  done
}
