// The rank of a daily result, which is set against what the solver or some bots reach in that very game.
#pragma once

#include "catalog/daily.hpp"
#include "flow/page.hpp"

namespace gridcade::screens {

/// What the solver or the bots reach in one game.
using Benchmarks = std::vector<std::int64_t>;

struct DailyRank {
  static constexpr int most_squares = 6;

  /// How many squares of a shared result are coloured, from 1. Only the highest rank has them all.
  int squares = 1;
  /// As a friend should read it.
  std::string name;
  view::Picture picture;
  ui::Meter meter;
};

/// What a game declares for one of its series.
struct DailyOffer {
  view::Emblem emblem{view::icon::play, view::palette::gold};
  /// Without these two, its results have no rank.
  Job<Benchmarks> (*measure)(const AnyState& start, Seed seed) = nullptr;
  DailyRank (*rank)(const Benchmarks& benchmarks, std::int64_t result) = nullptr;
};

/// Does the jobs one after another, and sorts their scores.
Job<Benchmarks> scores_of(std::vector<Job<std::int64_t>> bots);
/// By how many of five bots' scores a result beats. `badge` is as `ui::picture_of_rank` takes it.
DailyRank rank_among_bots(const Benchmarks& scores, std::int64_t result, std::string_view badge);
/// For a result that is a share of the best, from 0 to 1.
int squares_for(float share);

/// Of a stored daily game that has a result. Its benchmarks are measured once, and then kept.
Flow<std::optional<DailyRank>> rank_of(Page page, const GameKind* kind, DailyOffer offer, store::Entry game);

}  // namespace gridcade::screens
