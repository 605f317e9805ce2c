// One class's hand-ins, sorted out by hand-out and by pupil.
#pragma once

#include <algorithm>
#include "classroom/gradebook.hpp"

namespace gridcade::classroom {

struct HandoutResults {
  Handout handout;
  /// In the order in which they came.
  std::vector<Row> rows;

  /// The pupil's latest verified hand-in, or else their latest. Null if they have none.
  [[nodiscard]] const Row* row_of(const std::string& pupil) const;
  /// The same if it is verified, and otherwise null. It alone is in any total.
  [[nodiscard]] const Row* counted_row_of(const std::string& pupil) const;
};

/// While names are hidden, it holds none of them, so that no view can show one.
struct ClassResults {
  SchoolClass school_class;
  /// The newest first.
  std::vector<HandoutResults> handouts = {};
  /// Those on the list, and all others who have handed in.
  std::vector<std::string> pupils = {};

  [[nodiscard]] bool is_listed(const std::string& pupil) const {
    return std::ranges::contains(school_class.pupils, pupil);
  }
  /// Of all hand-outs or of one, and of all pupils or of one.
  [[nodiscard]] std::vector<const Row*> counted_rows(const HandoutResults* only = nullptr,
                                                     const std::string* pupil = nullptr) const;
};

ClassResults results_of(const Gradebook& book, const std::string& class_id,
                        const std::function<bool(const std::string&, const std::string&)>& sorts_before);

}  // namespace gridcade::classroom
