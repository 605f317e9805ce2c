// Today's daily games, the streak and the last weeks.
#pragma once

#include "app/navigator.hpp"

namespace gridcade::app {

struct Today {
  static constexpr int days_shown = 28;

  struct DailyGame {
    ui::PlayDaily which;
    /// The best of those that were finished, if any was.
    std::optional<store::Item> finished = std::nullopt;
    bool is_begun = false;
  };

  Date date = {};
  /// Each tab's, and then those of the variants.
  std::vector<DailyGame> games;
  int streak = 0;
  /// Whether a daily game was finished on each day. Today comes last.
  std::array<std::pair<Date, bool>, days_shown> days = {};
};

Today read_today(store::Transaction& transaction, std::span<const GameKind* const> kinds, std::int64_t now_ms);
ui::Dialog today_dialog(const Today& today, const Navigator& navigator);

}  // namespace gridcade::app
