// Verifies the hand-ins that a teacher brings, and stores a row for each.
#pragma once

#include <list>

#include "app/classroom/classroom.hpp"
#include "app/classroom/results.hpp"

namespace gridcade::app {

class Intake {
 public:
  Intake(Navigator& navigator, Results& results, classroom::Solutions& solutions, Services& services)
      : navigator_(&navigator), results_(&results), solutions_(&solutions), services_(&services) {}

  /// Files that come together are verified together, after the last. Too many are refused, in `outcome`.
  void take(BroughtFile file, Diagnostics& outcome);
  [[nodiscard]] bool is_gathering() const { return !gathered_.empty(); }

 private:
  void refuse(std::string message, Diagnostics& outcome);
  void start(Diagnostics& outcome);
  void start_next();
  void verify(const classroom::Text& text);
  std::optional<float> advance();

  Navigator* navigator_;
  Results* results_;
  classroom::Solutions* solutions_;
  Services* services_;
  std::list<classroom::Arrival> gathered_;
  std::size_t gathered_bytes_ = 0;
  /// The first is being verified.
  std::list<classroom::Arrival> queue_;
  std::size_t queued_ = 0;
  std::int64_t next_number_ = 0;
  std::optional<classroom::HandInReader> reader_;
};

}  // namespace gridcade::app
