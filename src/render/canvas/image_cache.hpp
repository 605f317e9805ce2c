// Images that were shaded before, in a fixed amount of memory. When that is full, it forgets them all: the few that
// are still in use are soon made again.
#pragma once

#include <array>

#include "render/canvas/pixels.hpp"

namespace gridcade::render {

class ImageCache {
 public:
  struct Found {
    /// They stay valid until the next call.
    Pixel* pixels;
    /// Then the caller has to fill them.
    bool is_new;
  };

  /// Forgets everything, and makes room for at least this many pixels.
  void reset(int capacity = 0);
  /// `key` is a hash of all that decides the image, and is not 0.
  Found find(std::uint64_t key, int count);
  [[nodiscard]] int capacity() const { return capacity_; }

 private:
  struct Entry {
    std::uint64_t key = 0;
    int start = 0;
  };
  static constexpr std::size_t table_size = 8192;

  /// Open addressing, at most half full.
  std::array<Entry, table_size> table_ = {};
  std::size_t entries_ = 0;
  PixelMemory pixels_;
  int capacity_ = 0;
  int used_ = 0;
};

}  // namespace gridcade::render
