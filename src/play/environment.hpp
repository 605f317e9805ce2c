// What playing needs of the world outside: time and chance.
#pragma once

#include <cstdint>

namespace gridcade::play {

class Environment {
 public:
  virtual ~Environment() = default;
  /// From a clock that never goes back.
  virtual double steady_ms() = 0;
  /// Since 1970.
  virtual std::int64_t date_ms() = 0;
  virtual std::uint32_t random_bits() = 0;
};

/// As long as work may go on without the page feeling stuck.
class TimeSlice {
 public:
  explicit TimeSlice(Environment& environment) : environment_(&environment), ends_(environment.steady_ms() + 12) {}
  [[nodiscard]] bool has_time() const { return environment_->steady_ms() < ends_; }

 private:
  Environment* environment_;
  double ends_;
};

}  // namespace gridcade::play
