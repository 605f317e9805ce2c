# shellcheck shell=bash
# What every setup step shares: the download cache, progress lines and refusals.

cache=${GRIDCADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gridcade}

say() { printf '==> %s\n' "$*" >&2; }

have() { command -v "$1" >/dev/null 2>&1; }

# missing WHAT HOW...: stops, naming what could not be had and how to get it.
missing() {
  printf '\nGridcade needs %s.\n' "$1" >&2
  shift
  printf '  %s\n' "$@" >&2
  exit 1
}

# provide NAME FILLER [ARG...]: sets $provided to the cache folder NAME, calling `FILLER FOLDER ARG...`
# if it is not there yet. The stamp comes last, so an interrupted download is never taken for a whole one.
provide() {
  local filler=$2
  provided=$cache/$1
  shift 2
  [[ -e $provided/.complete ]] && return
  mkdir -p "$cache" || missing "a folder for its downloads, and cannot make $cache" \
    "Set GRIDCADE_CACHE to a folder that you can write to."
  rm -rf "$provided"
  "$filler" "$provided" "$@"
  touch "$provided/.complete"
}
