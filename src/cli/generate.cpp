#include "cli/generate.hpp"

#include "catalog/daily.hpp"
#include "formats/options.hpp"

namespace gridcade::cli {

namespace {

Exit print_daily(const GameKind& kind, const std::string& text) {
  const auto date = read_date(text);
  if (!date) return complain_of_usage(date.error());
  const DailySeries* const puzzles = puzzle_series(kind);
  const Setup setup = finished(make_daily_setup(kind, {puzzles != nullptr ? puzzles : kind.dailies.data(), *date}, {}));
  if (setup.files.empty()) return complain_of_usage(format("{} has no daily map or puzzle.", {kind.name}));
  return save("-", setup.files.front()) ? Exit::fine : Exit::refused;
}

}  // namespace

Exit generate(const GenerateRequest& request) {
  const GameKind& kind = *request.game->kind;
  if (request.daily) return print_daily(kind, *request.daily);
  if (kind.generator == nullptr) {
    return complain_of_usage(
        format("{} has no maps. Its seed deals the game: use run --seed. For a puzzle, give --daily.", {kind.name}));
  }
  const auto seed = read_seed(request.seed);
  if (!seed) return complain_of_usage(seed.error());
  const auto size = request.size ? read_size(*request.size, kind.generator->least) : kind.generator->usual;
  if (!size) return complain_of_usage(size.error());
  const std::string map = kind.generator->make(*seed, *size);
  // The reader finds a way to all that must be reached, or says what is wrong.
  const bool is_sound = reported("generated map", open_map(map, std::array{&kind})).has_value();
  return is_sound && save("-", map) ? Exit::fine : Exit::refused;
}

}  // namespace gridcade::cli
