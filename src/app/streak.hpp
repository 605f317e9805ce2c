// The days in a row on which a daily game was finished.
#pragma once

#include "store/items.hpp"

namespace gridcade::app {

/// The UTC date of some days before a moment.
inline Date days_before(std::int64_t now_ms, int days) { return utc_date(now_ms - days * 24LL * 60 * 60 * 1000); }

/// A streak that reaches yesterday is still alive, since today is not over.
inline int read_streak(store::Transaction& transaction, std::int64_t now_ms) {
  // Days are asked for in batches, so that a long streak takes few rounds of the transaction.
  constexpr int batch = 64;
  std::vector<bool> finished;
  const auto was_finished = [&](int day) {
    const int batch_end = (day / batch + 1) * batch;
    while (std::ssize(finished) < batch_end)
      finished.push_back(has_finished_daily_game(transaction, days_before(now_ms, static_cast<int>(finished.size()))));
    return finished[static_cast<std::size_t>(day)];
  };
  const int first = was_finished(0) ? 0 : 1;
  int day = first;
  while (was_finished(day)) ++day;
  return day - first;
}

}  // namespace gridcade::app
