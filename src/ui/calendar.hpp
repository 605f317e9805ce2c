// The last weeks, and the days on which a daily game was finished.
#pragma once

#include <set>

#include "catalog/daily.hpp"
#include "ui/dialog.hpp"

namespace gridcade::ui {

/// A week to a row. Today comes last.
Figure calendar_of(const std::set<Date>& finished_days, std::int64_t now_ms);

std::string describe_streak(int days);
std::string time_until_new_games(std::int64_t now_ms);

}  // namespace gridcade::ui
