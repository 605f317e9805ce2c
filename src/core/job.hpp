// Long work in pieces, so that the page can do it between frames.
#pragma once

#include <functional>
#include <optional>

namespace gridcade {

/// Each call does a few milliseconds of it, until one gives the result.
template <class Result>
using Job = std::function<std::optional<Result>()>;

template <class Result>
Result finished(const Job<Result>& job) {
  std::optional<Result> result;
  while (!result) result = job();
  return std::move(*result);
}

}  // namespace gridcade
