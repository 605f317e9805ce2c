#include "screens/daily_rank.hpp"

#include "catalog/option_list.hpp"
#include "play/mode.hpp"
#include "ui/medals.hpp"

namespace gridcade::screens {
namespace {

store::Entry entry_of(const Benchmarks& benchmarks) {
  store::Entry entry;
  entry.set("count", std::ssize(benchmarks));
  for (int index = 0; const std::int64_t each : benchmarks) entry.set(format("result-{}", {index++}), each);
  return entry;
}

/// Nothing if the entry is damaged.
std::optional<Benchmarks> read_benchmarks(const store::Entry& entry) {
  Benchmarks benchmarks;
  while (const std::optional<std::int64_t> next = entry.number(format("result-{}", {benchmarks.size()})))
    benchmarks.push_back(*next);
  const bool is_whole = !benchmarks.empty() && entry.number("count") == std::ssize(benchmarks);
  return is_whole ? std::optional(std::move(benchmarks)) : std::nullopt;
}

}  // namespace

Job<Benchmarks> scores_of(std::vector<Job<std::int64_t>> bots) {
  return [bots = std::move(bots), scores = Benchmarks(), done = 0UZ]() mutable -> std::optional<Benchmarks> {
    if (done == bots.size()) return scores;
    if (const std::optional<std::int64_t> score = bots[done]()) {
      scores.insert(std::ranges::upper_bound(scores, *score), *score);
      ++done;
    }
    return std::nullopt;
  };
}

DailyRank rank_among_bots(const Benchmarks& scores, std::int64_t result, std::string_view badge) {
  const auto beaten = std::min(
      static_cast<std::size_t>(std::ranges::count_if(scores, [=](std::int64_t score) { return score < result; })),
      static_cast<std::size_t>(DailyRank::most_squares - 1));
  const std::string name = translate("Ahead of {0} of {1} bots", {beaten, scores.size()});
  DailyRank rank{static_cast<int>(beaten) + 1,
                 name,
                 ui::picture_of_rank(beaten, badge),
                 {name, 1, translate("They all played this very game.")}};
  if (beaten == scores.size()) return rank;
  const std::int64_t to_go = scores[beaten] + 1 - result;
  rank.meter.share =
      view::ramp(beaten > 0 ? static_cast<float>(scores[beaten - 1]) : std::min(static_cast<float>(result), 0.F),
                 static_cast<float>(scores[beaten] + 1), static_cast<float>(result));
  rank.meter.note = translate_plural("{0} more point beats the next one in this game",
                                     "{0} more points beat the next one in this game", to_go, {Insert::grouped(to_go)});
  return rank;
}

int squares_for(float share) {
  return 1 + static_cast<int>(std::clamp(share, 0.F, 1.F) * (DailyRank::most_squares - 1));
}

Flow<std::optional<DailyRank>> rank_of(Page page, const GameKind* kind, DailyOffer offer, store::Entry game) {
  const std::optional<DailyGame> daily = play::daily_game_of(*kind, game);
  const std::optional<std::int64_t> result = game.number("result");
  if (!daily || !result || offer.measure == nullptr) co_return std::nullopt;
  Setup options;
  read_options(*kind, game.text("options"), options);
  const int erasures = page.data().erasures();
  const std::string name = "benchmarks/" + game.text("record");
  std::optional<Benchmarks> benchmarks = co_await page.read(
      [&](store::Transaction& transaction) { return transaction.get(name).and_then(read_benchmarks); });
  if (!benchmarks) {
    const Setup setup = co_await page.finish(make_daily_setup(*kind, *daily, options));
    benchmarks = co_await page.finish(offer.measure(kind->start(setup)->value, setup.seed));
    // The bots take a while, in which the player may have erased everything.
    if (page.data().erasures() == erasures) page.data().save({name, entry_of(*benchmarks)});
  }
  co_return offer.rank(*benchmarks, *result);
}

}  // namespace gridcade::screens
