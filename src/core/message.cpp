#include "core/message.hpp"

namespace gridcade {

std::string sentence(const char* pattern, std::initializer_list<Insert> inserts) {
  std::string text;
  std::string_view rest = pattern;
  for (const Insert& insert : inserts) {
    const std::size_t gap = rest.find("{}");
    if (gap == std::string_view::npos) break;
    text.append(rest.substr(0, gap)).append(insert.text());
    rest.remove_prefix(gap + 2);
  }
  return text.append(rest);
}

}  // namespace gridcade
