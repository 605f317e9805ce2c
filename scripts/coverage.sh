# shellcheck shell=bash
# What the unit tests cover: the branches of the rules, and the lines of the page's logic.

# report_layers ALL TAKEN LEAST LAYER...: sums two of the counts in the lcov text on standard input, and fails if a
# layer's share is under LEAST percent.
report_layers() {
  local all=$1 taken=$2 least=$3 files layer failed=0
  shift 3
  files=$(cat)
  for layer in "$@"; do
    # A header is counted under the link through which it is included: see cmake/layers.cmake.
    awk -F: -v layer="$layer" -v all_name="$all" -v taken_name="$taken" -v least="$least" '
      $1 == "SF" { wanted = $0 ~ "/(src|include/[a-z_]+)/" layer "/" }
      $1 == all_name && wanted { all += $2 }
      $1 == taken_name && wanted { taken += $2 }
      END {
        percent = all > 0 ? 100 * taken / all : 0
        printf "src/%s: %d of %d, %.1f%%%s\n", layer, taken, all, percent, percent < least ? ", under " least "%" : ""
        exit percent < least
      }' <<<"$files" || failed=1
  done
  return "$failed"
}

coverage() {
  require llvm-profdata "LLVM's llvm-profdata"
  require llvm-cov "LLVM's llvm-cov"
  local out=build/coverage files failed=0
  LLVM_PROFILE_FILE=$out/tests.profraw "$out/unit_tests"
  llvm-profdata merge -sparse "$out/tests.profraw" -o "$out/tests.profdata"
  local counts=("$out/unit_tests" "-instr-profile=$out/tests.profdata")
  llvm-cov show "${counts[@]}" -show-branches=count -format=html "-output-dir=$out/html"
  files=$(llvm-cov export "${counts[@]}" -format=lcov)

  say "Branches taken. Each file's are shown in $out/html/index.html"
  report_layers BRF BRH 95 games formats timeline <<<"$files" || failed=1
  say "Lines run"
  report_layers LF LH 90 input play ui flow screens presenters lesson menus app store <<<"$files" || failed=1
  return "$failed"
}
