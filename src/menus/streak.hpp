// The days in a row on which a daily game was finished.
#pragma once

#include "catalog/daily.hpp"
#include "store/history.hpp"

namespace gridcade::menus {

/// The UTC date of some days before a moment.
inline Date days_before(std::int64_t now_ms, int days) { return utc_date(now_ms - days * 24LL * 60 * 60 * 1000); }

/// A streak that reaches yesterday is still alive, since today is not over.
inline int read_streak(store::Transaction& transaction, std::int64_t now_ms) {
  const std::set<Date> days = finished_days(transaction);
  const int first = days.contains(days_before(now_ms, 0)) ? 0 : 1;
  int day = first;
  while (days.contains(days_before(now_ms, day))) ++day;
  return day - first;
}

}  // namespace gridcade::menus
