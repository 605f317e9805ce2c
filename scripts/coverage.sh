# shellcheck shell=bash
# Branch coverage of the rules, the formats and the timeline, by the unit tests.

least_branch_percent=95

coverage() {
  require llvm-profdata "LLVM's llvm-profdata"
  require llvm-cov "LLVM's llvm-cov"
  local out=build/coverage layer files failed=0
  LLVM_PROFILE_FILE=$out/tests.profraw "$out/unit_tests"
  llvm-profdata merge -sparse "$out/tests.profraw" -o "$out/tests.profdata"
  local counts=("$out/unit_tests" "-instr-profile=$out/tests.profdata")
  llvm-cov show "${counts[@]}" -show-branches=count -format=html "-output-dir=$out/html"
  files=$(llvm-cov export "${counts[@]}" -format=lcov)

  say "Branches taken. Each file's are shown in $out/html/index.html"
  for layer in games formats timeline; do
    # A header is counted under the link through which it is included: see cmake/layers.cmake.
    awk -F: -v layer="$layer" -v least="$least_branch_percent" '
      $1 == "SF" { wanted = $0 ~ "/(src|include/[a-z_]+)/" layer "/" }
      $1 == "BRF" && wanted { all += $2 }
      $1 == "BRH" && wanted { taken += $2 }
      END {
        percent = all > 0 ? 100 * taken / all : 0
        printf "src/%s: %d of %d, %.1f%%%s\n", layer, taken, all, percent, percent < least ? ", under " least "%" : ""
        exit percent < least
      }' <<<"$files" || failed=1
  done
  return "$failed"
}
