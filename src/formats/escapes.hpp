// The escapes that a link picks up on its way through addresses, HTML and Markdown.
#pragma once

#include <string>
#include <string_view>

namespace gridcade {

/// One of the characters of base64url, which need no escape.
bool is_url_safe(char letter);

/// Removes the start from the text, if the text has it.
bool skip(std::string_view& text, std::string_view start);

/// The next character, with every such escape undone. It is 0 at the end.
char take_unescaped(std::string_view& text);

/// For a value in an address.
std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

}  // namespace gridcade
