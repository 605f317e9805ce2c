#include "core/sorting.hpp"

#include <list>

namespace gridcade {

std::vector<std::size_t> sorted_indices(std::size_t count,
                                        const std::function<bool(std::size_t, std::size_t)>& is_before) {
  // A list's sort is stable too, and has a fraction of the code of `stable_sort`.
  std::list<std::size_t> indices;
  while (indices.size() < count) indices.push_back(indices.size());
  indices.sort(std::cref(is_before));
  return {indices.begin(), indices.end()};
}

}  // namespace gridcade
