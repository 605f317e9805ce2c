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

std::string write_option(const Option& option, int value);

}  // namespace gridcade
