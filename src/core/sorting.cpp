#include "core/sorting.hpp"

#include <algorithm>
#include <numeric>

namespace gridcade {

std::vector<std::size_t> sorted_indices(std::size_t count,
                                        const std::function<bool(std::size_t, std::size_t)>& is_before) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0UZ);  // NOLINT(modernize-use-ranges): the page's library lacks that one
  std::ranges::stable_sort(indices, std::cref(is_before));
  return indices;
}

}  // namespace gridcade
