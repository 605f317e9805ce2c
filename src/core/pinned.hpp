// For an object that others point to, or whose destructor must run once.
#pragma once

namespace gridcade {

/// Its heirs can be neither copied nor moved.
struct Pinned {
  Pinned() = default;
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned() = default;
};

}  // namespace gridcade
