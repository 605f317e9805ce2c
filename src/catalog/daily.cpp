#include "catalog/daily.hpp"

#include <algorithm>

namespace gridcade {
namespace {

/// A puzzle has the rules that it was made for, and so no options.
Setup daily_options(const GameKind& kind, DailyGame daily, const Setup& options) {
  Setup setup;
  setup.seed = Seed{std::to_underlying(daily.date)};
  if (daily.series->puzzles != nullptr) return setup;
  for (const Option* option : kind.options) {
    if (option->page_default != option->fallback) setup.choose(*option, options.value_of(*option));
  }
  if (const Variant* const variant = daily.series->variant) setup.choose(*variant->option, variant->value);
  return setup;
}

}  // namespace

std::string title_of(DailyGame daily) {
  return format("{}, {}", {translate(daily.series->title), in_words(daily.date)});
}

const DailySeries& series_for(const GameKind& kind, const Setup& options) {
  const auto found = std::ranges::find(kind.dailies, variant_of(kind, options), &DailySeries::variant);
  return found != kind.dailies.end() ? *found : kind.dailies.front();
}

const DailySeries* puzzle_series(const GameKind& kind) {
  const auto found =
      std::ranges::find_if(kind.dailies, [](const DailySeries& series) { return series.puzzles != nullptr; });
  return found != kind.dailies.end() ? &*found : nullptr;
}

const DailySeries& series_named(const GameKind& kind, std::string_view name) {
  const auto found = std::ranges::find(kind.dailies, name, &DailySeries::name);
  return found != kind.dailies.end() ? *found : kind.dailies.front();
}

Job<Setup> make_daily_setup(const GameKind& kind, DailyGame daily, const Setup& options) {
  Setup setup = daily_options(kind, daily, options);
  if (daily.series->puzzles != nullptr) {
    return [setup, make_file = daily.series->puzzles->make(daily.date)]() mutable {
      return make_file().transform([&](std::string file) {
        setup.files = {std::move(file)};
        return setup;
      });
    };
  }
  if (daily.series->variant == nullptr && kind.generator != nullptr)
    setup.files = {kind.generator->make(setup.seed, kind.generator->usual)};
  return [setup] { return setup; };
}

Setup daily_setup(const GameKind& kind, Date date, const Setup& options) {
  return finished(make_daily_setup(kind, {&series_for(kind, options), date}, options));
}

std::optional<DailyGame> daily_game_of(const GameKind& kind, const Setup& setup) {
  const Date date{std::to_underlying(setup.seed)};
  if (!is_date(std::to_underlying(date))) return std::nullopt;
  const DailySeries* const puzzles = puzzle_series(kind);
  const bool is_puzzle =
      puzzles != nullptr && setup.files.size() == 1 && puzzles->puzzles->is_of(date, setup.files.front());
  const DailyGame daily{is_puzzle ? puzzles : &series_for(kind, setup), date};
  const Setup usual = daily_options(kind, daily, setup);
  const bool has_its_options = std::ranges::all_of(
      kind.options, [&](const Option* option) { return setup.value_of(*option) == usual.value_of(*option); });
  if (!has_its_options || (!is_puzzle && daily_setup(kind, date, setup).files != setup.files)) return std::nullopt;
  return daily;
}

}  // namespace gridcade
