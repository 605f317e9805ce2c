// A list that lives inside its owner, so that filling and copying it never allocate.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace gridcade {

template <class T, std::size_t Capacity>
class ShortList {
 public:
  /// A full list stays as it is.
  constexpr void add_if_room(const T& item) {
    if (size_ < Capacity) items_[size_++] = item;
  }
  /// The same, at the front.
  constexpr void add_first_if_room(const T& item) {
    if (size_ == Capacity) return;
    for (std::size_t index = size_++; index > 0; --index) items_[index] = items_[index - 1];
    items_.front() = item;
  }
  constexpr void erase_if(auto condition) { size_ -= std::ranges::remove_if(*this, condition).size(); }
  constexpr bool operator==(const ShortList& other) const { return std::ranges::equal(*this, other); }
  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_ = {};
  std::size_t size_ = 0;
};

}  // namespace gridcade
