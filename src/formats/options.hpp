// Seeds and options as text, for the tool's flags and the page's address alike.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "core/setup.hpp"

namespace gridcade {

/// The error says what would have been accepted.
std::expected<Seed, std::string> read_seed(std::string_view text);
std::expected<int, std::string> read_option(const Option& option, std::string_view text);

/// As `21x19`: rows, then columns.
std::expected<GridSize, std::string> read_size(std::string_view text, GridSize least);
std::string write_option(const Option& option, int value);

}  // namespace gridcade
