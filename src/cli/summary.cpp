#include "cli/summary.hpp"

#include <cctype>

#include "agent/league.hpp"

namespace gridcade::cli {

void Summary::add(const agent::Match& match) {
  const Status status = match.now().status();
  ++(match.failure() ? failures_ : endings_[is_over(status) ? status : Status::playing]);
  scores_.push_back(agent::score_of(match.now(), PlayerId::first));
}

std::string Summary::text(const GameKind& kind) const {
  std::string endings;
  for (const auto& [status, count] : endings_)
    add_to_list(endings, format("{} {}", {count, is_over(status) ? name_of(status) : "unfinished"}));
  if (has_failures()) add_to_list(endings, format("{} failed", {failures_}));
  std::string score_name(entry_of(kind).parts->score.name);
  score_name.front() = static_cast<char>(std::toupper(score_name.front()));
  const auto [median, least, most] = agent::spread_of(scores_).value_or(agent::Spread{});
  return format("{} {}: {}. {}: median {}, from {} to {}.",
                {scores_.size(), scores_.size() == 1 ? "game" : "games", endings, score_name, median, least, most});
}

}  // namespace gridcade::cli
