#include "cli/summary.hpp"

#include <algorithm>
#include <cctype>

#include "catalog/catalog.hpp"

namespace gridcade::cli {

void Summary::add(const AnyState& last) {
  ++endings_[is_over(last.status()) ? last.status() : Status::playing];
  const Digest digest = last.digest();
  scores_.push_back(digest.scores ? digest.scores->front() : digest.score);
}

std::string Summary::text(const GameKind& kind) const {
  std::string endings;
  for (const auto& [status, count] : endings_) {
    endings +=
        format("{}{} {}", {endings.empty() ? "" : ", ", count, is_over(status) ? name_of(status) : "unfinished"});
  }
  std::vector<std::int64_t> sorted = scores_;
  std::ranges::sort(sorted);
  std::string score_name(entry_of(kind).parts->score_name);
  score_name.front() = static_cast<char>(std::toupper(score_name.front()));
  return format("{} {}: {}. {}: median {}, from {} to {}.",
                {sorted.size(), sorted.size() == 1 ? "game" : "games", endings, score_name, sorted[sorted.size() / 2],
                 sorted.front(), sorted.back()});
}

}  // namespace gridcade::cli
