// A class's list of pupils, as it is typed or pasted from a spreadsheet.
#pragma once

#include <expected>
#include <string>
#include <vector>

namespace gridcade::classroom {

/// Of two pupils with one name, the second gets "(2)" after it. The error names the limit that the list is over.
std::expected<std::vector<std::string>, std::string> read_roster(std::string_view text);

}  // namespace gridcade::classroom
