// The names and titles that people type.
#pragma once

#include <expected>
#include <optional>
#include <string>

#include "formats/text.hpp"

namespace gridcade {

/// A name or a title on one line, with no blanks around it. The error names the limit of its length.
std::expected<std::string, std::string> clean_name(std::string_view typed);

/// The same for all spellings that differ only in letter case, in spacing, or in how an accent is encoded.
std::string name_key(std::string_view name);

/// The rest of a line that starts with this word, as it was written.
std::optional<std::string> text_after(std::string_view word, const Line& line);

/// With the signs left out that some system allows in no file's name.
std::string file_named_after(std::string_view users_text, std::string_view ending);

}  // namespace gridcade
