// Short ways to check what was found in a text.
#pragma once

#include "formats/text.hpp"
#include "refusal.hpp"

namespace gridcade::test {

/// The lines that are left, without their indentation and with slashes between them.
inline doctest::String lines_left_in(std::string_view text) {
  std::string left;
  for (LineReader reader(text); const std::optional<Line> line = reader.next();)
    left.append(left.empty() ? "" : "/").append(line->unindented());
  return left.c_str();
}

}  // namespace gridcade::test
