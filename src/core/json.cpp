#include "core/json.hpp"

namespace gridcade {

JsonWriter& JsonWriter::raw(std::string_view key, std::string_view value) {
  if (!json_.empty() && json_.back() != '{' && json_.back() != '[') json_ += ',';
  if (!key.empty()) json_.append("\"").append(key).append("\":");
  json_ += value;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  json_ += bracket;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view key, std::string_view value) {
  raw(key, "\"");
  for (const char letter : value) {
    const unsigned code = static_cast<unsigned char>(letter);
    if (code < ' ') {
      json_.append(code < 16 ? "\\u000" : "\\u001") += "0123456789abcdef"[code & 15U];
      continue;
    }
    if (letter == '"' || letter == '\\') json_ += '\\';
    json_ += letter;
  }
  return close('"');
}

JsonWriter& JsonWriter::number(std::string_view key, std::int64_t value) { return raw(key, std::to_string(value)); }

JsonWriter& JsonWriter::fraction(std::string_view key, std::int64_t numerator, std::int64_t denominator) {
  constexpr std::int64_t million = 1'000'000;
  const std::int64_t millionths = (numerator * million + denominator / 2) / denominator;
  number(key, millionths / million);
  if (millionths % million != 0) {
    std::string decimals = std::to_string(million + millionths % million);
    decimals.front() = '.';
    json_.append(decimals, 0, decimals.find_last_not_of('0') + 1);
  }
  return *this;
}

}  // namespace gridcade
