// The days in a row on which a daily game was finished.
#pragma once

#include "store/history.hpp"

namespace gridcade::app {

/// The UTC date of some days before a moment.
inline Date days_before(std::int64_t now_ms, int days) { return utc_date(now_ms - days * 24LL * 60 * 60 * 1000); }

/// A streak that reaches yesterday is still alive, since today is not over.
inline int read_streak(store::Transaction& transaction, std::int64_t now_ms) {
  const std::set<Date> days = finished_days(transaction);
  const auto was_finished = [&](int day) { return days.contains(days_before(now_ms, day)); };
  const int first = was_finished(0) ? 0 : 1;
  int day = first;
  while (was_finished(day)) ++day;
  return day - first;
}

}  // namespace gridcade::app
