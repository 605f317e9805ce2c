#include "classroom/links.hpp"

#include <algorithm>
#include <charconv>

#include "formats/text.hpp"

namespace gridcade::classroom {
namespace {

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_in_payload(char letter) {
  return is_upper(letter) || is_lower(letter) || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_';
}

bool skip(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

std::optional<char> take_hexadecimal(std::string_view& text) {
  unsigned char byte = 0;
  const std::string_view digits = text.substr(0, 2);
  const char* const end = std::to_address(digits.end());
  if (digits.size() < 2 || std::from_chars(std::to_address(digits.begin()), end, byte, 16).ptr != end)
    return std::nullopt;
  text.remove_prefix(2);
  return static_cast<char>(byte);
}

/// The next character, with the escapes of addresses, HTML and Markdown undone. It is 0 at the end.
char take_unescaped(std::string_view& text) {
  if (skip(text, "%")) {
    while (skip(text, "25")) continue;  // each redirection escapes it again
    return take_hexadecimal(text).value_or('%');
  }
  if (const std::size_t end = text.substr(0, 6).find(';'); end != std::string_view::npos && text.starts_with("&#")) {
    std::string_view number = std::exchange(text, text.substr(end + 1)).substr(2, end - 2);
    return skip(number, "x") ? take_hexadecimal(number).value_or('&')
                             : static_cast<char>(parse_number(number, 1, 127).value_or('&'));
  }
  if (text.starts_with("\\_") || text.starts_with("\\-")) text.remove_prefix(1);
  return text.empty() ? '\0' : std::exchange(text, text.substr(1)).front();
}

/// Quoted-printable e-mail ends a wrapped line with `=`. Such a break is certainly no end.
bool skip_soft_break(std::string_view& text) { return skip(text, "=\r\n") || skip(text, "=\n"); }

/// One line break or space, with the quoting and the indentation after it.
bool skip_break(std::string_view& text) {
  const std::size_t length = std::min(text.find_first_not_of(" \t\r\n>"), text.size());
  const std::string_view gap = text.substr(0, length);
  if (gap.empty() || gap.front() == '>' || std::ranges::count(gap, '\n') > 1) return false;
  text.remove_prefix(length);
  return true;
}

std::string take_piece(std::string_view& text) {
  std::string piece;
  for (std::string_view rest = text;; text = rest) {
    if (skip_soft_break(rest)) continue;
    const char letter = take_unescaped(rest);
    if (!is_in_payload(letter)) return piece;
    piece += letter;
  }
}

/// Neither a word nor a row of dashes looks like this.
bool is_surely_payload(std::string_view piece) {
  constexpr std::size_t longer_than_words = 24;
  return piece.size() >= longer_than_words && std::ranges::count_if(piece, is_upper) > 2 &&
         std::ranges::any_of(piece, is_lower);
}

void take_payloads(std::string_view& text, std::vector<std::string>& payloads) {
  std::string payload = take_piece(text);
  std::string last;
  for (std::string_view rest = text; skip_break(rest); text = rest) {
    last = take_piece(rest);
    if (!is_surely_payload(last)) break;
    payload += std::exchange(last, "");
  }
  payloads.push_back(payload);
  if (!last.empty()) payloads.push_back(payload + last);
}

bool take_key(std::string_view& text, std::string_view key) {
  for (const char wanted : key) {
    if (!skip_soft_break(text) && (text.starts_with('\r') || text.starts_with('\n'))) skip_break(text);
    if (take_unescaped(text) != wanted) return false;
  }
  if (text.starts_with("=\r\n=3D") || text.starts_with("=\n=3D")) skip_soft_break(text);
  return take_unescaped(text) == '=';
}

/// A replay and a task both close with such a line.
bool has_closing_line(std::string_view text) {
  if (!text.ends_with('\n')) return false;
  text.remove_suffix(1);
  return text.substr(text.rfind('\n') + 1).starts_with("end ");
}

}  // namespace

std::vector<FoundLink> find_links(std::string_view text, std::string_view key, std::size_t most) {
  std::vector<FoundLink> links;
  int line = 1;
  std::size_t counted = 0;
  for (std::size_t at = 0; links.size() < most && (at = text.find(key.front(), at)) != std::string_view::npos;) {
    std::string_view rest = text.substr(at);
    if (!take_key(rest, key)) {
      ++at;
      continue;
    }
    line += static_cast<int>(std::ranges::count(text.substr(counted, at - counted), '\n'));
    counted = at;
    FoundLink link{line, {}};
    // Quoted-printable writes `=` as `=3D`, but a payload may start so too.
    if (std::string_view after = rest; skip(after, "3D")) take_payloads(after, link.payloads);
    take_payloads(rest, link.payloads);
    at = text.size() - rest.size();
    // HTML and Markdown have a link twice, as its address and as its text.
    if (links.empty() || links.back().line != line || links.back().payloads.front() != link.payloads.front())
      links.push_back(std::move(link));
  }
  return links;
}

const std::string* LinkUnpacking::next_payload() const {
  return tried_ < link_.payloads.size() && !has_closing_line(text_) ? &link_.payloads[tried_] : nullptr;
}

void LinkUnpacking::take(std::string unpacked) {
  ++tried_;
  if (text_.empty() || has_closing_line(unpacked)) text_ = std::move(unpacked);
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    encoded += is_in_payload(letter) ? std::string{letter} : std::string{'%', digits[byte / 16], digits[byte % 16]};
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty())
    decoded += skip(text, "%") ? take_hexadecimal(text).value_or('%') : std::exchange(text, text.substr(1)).front();
  return decoded;
}

}  // namespace gridcade::classroom
