#include "classroom/solutions.hpp"

namespace gridcade::classroom {

std::optional<std::int64_t> Solutions::find_goal(const GameKind& kind, const AnyState& start) {
  Job<std::int64_t>& search = searches_[Hasher().add(kind.name, start.hash()).result()];
  if (!search) search = kind.marking.search_for_goal(start);
  return search();
}

}  // namespace gridcade::classroom
