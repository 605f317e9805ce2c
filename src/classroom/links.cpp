#include "classroom/links.hpp"

#include <algorithm>

#include "formats/escapes.hpp"
#include "formats/limits.hpp"
#include "formats/position_log.hpp"
#include "replay/verifier.hpp"

namespace gridcade::classroom {
namespace {

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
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

/// The next character. Mail may have broken a line anywhere, even within an escape such as `%3D`.
char take_letter(std::string_view& text) {
  while (skip_soft_break(text)) continue;
  if (!text.starts_with('%') && !text.starts_with('&')) return take_unescaped(text);
  constexpr std::size_t longest_escape = 16;
  std::string joined;
  std::array<std::string_view, longest_escape + 1> rests{text};
  for (std::string_view rest = text; !rest.empty() && joined.size() < longest_escape; rests[joined.size()] = rest) {
    while (skip_soft_break(rest)) continue;
    joined += rest.substr(0, 1);
    rest = rest.substr(std::min(1UZ, rest.size()));
  }
  std::string_view left = joined;
  const char letter = take_unescaped(left);
  text = rests[joined.size() - left.size()];
  return letter;
}

std::string take_piece(std::string_view& text) {
  std::string piece;
  for (std::string_view rest = text;; text = rest) {
    const char letter = take_letter(rest);
    if (!is_url_safe(letter)) return piece;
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

/// With `format=flowed`, a space comes before the line break.
void skip_line_break(std::string_view& text) {
  for (const char* start : {"\r", "\n", " \r", " \n"}) {
    if (text.starts_with(start)) skip_break(text);
  }
}

bool take_key(std::string_view& text, std::string_view key) {
  for (const char wanted : key) {
    skip_line_break(text);
    if (take_letter(text) != wanted) return false;
  }
  skip_line_break(text);
  // An `=` at the end of a line is the key's own, unless that follows the break.
  if (std::string_view next = text; skip_soft_break(next) && !next.starts_with('=') && !next.starts_with('%'))
    return skip(text, "=");
  return take_letter(text) == '=';
}

/// A replay and a task close with a line of their own, which may be there although the link's last bits are not.
bool holds_all(const Unpacked& unpacked) {
  std::string_view text = unpacked.text;
  if (unpacked.is_whole || !text.ends_with('\n')) return unpacked.is_whole;
  text.remove_suffix(1);
  return text.substr(text.rfind('\n') + 1).starts_with("end ");
}

/// Up to a space, or to a line break that does not just wrap it.
std::string_view fragment_at(std::string_view text) {
  constexpr std::string_view ends = " \t\r\n\"<>)]";
  for (std::string_view rest = text;;) {
    rest.remove_prefix(std::min(rest.find_first_of(ends), rest.size()));
    const std::string_view fragment = text.substr(0, text.size() - rest.size());
    if (rest.starts_with(' ') || !skip_break(rest)) return fragment;
    const std::string_view piece = rest.substr(0, rest.find_first_of(ends));
    const bool is_unfinished = fragment.ends_with('=') || !fragment.substr(fragment.rfind('&') + 1).contains('=');
    if (!is_unfinished && (piece.find_first_of("&=") == std::string_view::npos || piece.contains('#'))) return fragment;
  }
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

std::vector<FoundLink> find_file_links(std::string_view text) {
  // Any text may have `map=` in it, but the smallest packed map is longer than this.
  constexpr std::size_t shortest_payload = 8;
  constexpr std::size_t most_looked_at = 100;
  std::vector<FoundLink> links;
  for (const std::string_view key : {"replay", "map", "program"}) {
    for (FoundLink& link : find_links(text, key, links.empty() ? most_looked_at : 0)) {
      const bool is_new = links.empty() || links.front().payloads.front() != link.payloads.front();
      if (is_new && links.size() < 2 && link.payloads.back().size() >= shortest_payload)
        links.push_back(std::move(link));
    }
  }
  return links;
}

std::unexpected<Diagnostics> refusal_of_several_links() {
  return refusal_of_file(translate("There are several different links here. Open one at a time."));
}

std::optional<std::string_view> find_fragment(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    if (take_unescaped(rest) != '#') continue;
    for (const std::string_view key :
         {"game", "seed", "daily", "puzzle", "at", "rules", "level", "players", "endless"}) {
      if (std::string_view after = rest; take_key(after, key)) return fragment_at(rest);
    }
  }
  return std::nullopt;
}

Reading<std::string> file_in(Unpacked unpacked) {
  if (unpacked.text.size() > limits::link_bytes) {
    return refusal_of_file(
        translate("The link holds more than the limit of 1 MB. Ask for the replay as a file instead."));
  }
  if (unpacked.text.empty() || !check_text(unpacked.text, limits::link_bytes)) {
    return refusal_of_file(
        translate("The link is damaged or cut off, and holds nothing that can be opened. Ask for it again."));
  }
  if (holds_all(unpacked)) return Accepted{std::move(unpacked.text)};
  Diagnostic cut_off{{}, translate("This link is cut off. Ask for it again, and copy all of it.")};
  if (!is_recording(unpacked.text)) return std::unexpected(Diagnostics{.errors = {std::move(cut_off)}});
  // A replay's own reader notices that its end is missing.
  if (!is_position_log(unpacked.text)) return Accepted{std::move(unpacked.text)};
  return Accepted{std::move(unpacked.text), {std::move(cut_off)}};
}

const std::string* LinkUnpacking::next_payload() const {
  return tried_ < link_.payloads.size() && !holds_all(result_) ? &link_.payloads[tried_] : nullptr;
}

void LinkUnpacking::take(Unpacked unpacked) {
  ++tried_;
  if (result_.text.empty() || holds_all(unpacked)) result_ = std::move(unpacked);
}

}  // namespace gridcade::classroom
