// Reads what the releases stored. The files are described in tests/release/README.md.
#pragma once

#include <ranges>

#include "page/user.hpp"

namespace gridcade::test {

/// The keys and values in a file of `entry KEY` lines, such as `2/database.txt`.
inline std::map<std::string, std::string> released_rows(std::string_view path) {
  std::map<std::string, std::string> values;
  std::string* value = nullptr;
  const std::string file = project_file(format("tests/release/{}", {path}));
  for (const auto part : std::views::split(file, '\n')) {
    const std::string_view line(part);
    if (line.starts_with("entry ")) value = &values[std::string(line.substr(6))];
    if (line.starts_with('|') && value != nullptr) value->append(line.substr(1)) += '\n';
  }
  return values;
}

}  // namespace gridcade::test
