// The habits of the user's country, as their browser knows them.
#pragma once

#include <string>

namespace gridcade {

class Locale {
 public:
  virtual ~Locale() = default;

  /// Alphabetically, with numbers in their order.
  virtual bool sorts_before(const std::string& one, const std::string& other) = 0;
  /// Then a spreadsheet expects semicolons between its columns.
  virtual bool has_decimal_comma() = 0;
};

}  // namespace gridcade
