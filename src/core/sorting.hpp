// One stable sort for every type. Each use of the library's own would add two kilobytes to the page.
#pragma once

#include <functional>
#include <vector>

namespace gridcade {

/// The numbers below `count`, in that order. Equal ones stay as they are.
std::vector<std::size_t> sorted_indices(std::size_t count,
                                        const std::function<bool(std::size_t, std::size_t)>& is_before);

template <class T, class Key = std::identity, class Compare = std::less<>>
void sort_by(std::vector<T>& items, Key key = {}, Compare is_before = {}) {
  const auto compare = [&](std::size_t one, std::size_t other) {
    return is_before(std::invoke(key, items[one]), std::invoke(key, items[other]));
  };
  std::vector<T> sorted;
  for (const std::size_t index : sorted_indices(items.size(), compare)) sorted.push_back(std::move(items[index]));
  items = std::move(sorted);
}

}  // namespace gridcade
