// What is remembered of games even after they are deleted: the days of the streak, and a pupil's effort in a task.
// It is written along with each game, because a deletion must succeed where storage is full.
#pragma once

#include <set>

#include "catalog/daily.hpp"
#include "replay/label.hpp"
#include "store/transaction.hpp"

namespace gridcade::store {

/// The day for which a game counts: that of a daily game which has ended with a result, and not before its date.
std::optional<Date> day_finished_by(const Entry& game);
/// The days that count for a streak.
std::set<Date> finished_days(Transaction& transaction);
/// How many of them are in a row. A streak that reaches yesterday is still alive, since today is not over.
int streak_of(const std::set<Date>& days, std::int64_t now_ms);

/// Of all of one pupil's attempts at one part of a task. Parts are counted from 1, as in a `Label`.
Label::Effort effort_in_task(Transaction& transaction, Hash task, std::string_view name, int part);

void add_to_history(Transaction& transaction, const Entry& game);

/// Whether an entry under `effort/` is of a later copy of its game than the stored one.
bool is_later_effort(const Entry& effort, const Entry& stored);

}  // namespace gridcade::store
