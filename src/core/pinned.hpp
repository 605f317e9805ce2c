// For an object that others point to, or whose destructor must run once.
#pragma once

namespace gridcade {

/// A class that derives from it can be neither copied nor moved.
struct Pinned {
  Pinned() = default;
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned() = default;
};

}  // namespace gridcade
