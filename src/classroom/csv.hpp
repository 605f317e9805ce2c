// The class's table as a file, the same from the page and from the tool. docs/classroom.md explains its columns.
#pragma once

#include "classroom/row.hpp"

namespace gridcade::classroom {

std::string write_csv(std::span<const Row> rows, std::string_view class_name, char separator);

/// Any other table. A cell that has a number is written as that.
struct CsvCell {
  std::string text;
  std::optional<std::int64_t> number = std::nullopt;
};
std::string write_csv(std::span<const std::vector<CsvCell>> lines, char separator);

/// Whether a spreadsheet would not take it for text as it stands.
bool starts_like_formula(std::string_view text);

}  // namespace gridcade::classroom
