// Finds links in any text: a form's spreadsheet, a chat, or e-mails with their wrapping and their escapes.
#pragma once

#include <optional>

#include "core/diagnostics.hpp"
#include "core/message.hpp"

namespace gridcade::classroom {

struct FoundLink {
  int line = 1;
  /// A wrapped link has no sure end, since its last piece looks like any word. These are the ways to read it, the
  /// likeliest first.
  std::vector<std::string> payloads;
};

/// What follows `KEY=`, wherever that stands. It stops after `most` links.
std::vector<FoundLink> find_links(std::string_view text, std::string_view key, std::size_t most);

/// The links that hold a replay, or else those that hold a map or a program. It stops after two different ones.
std::vector<FoundLink> find_file_links(std::string_view text);
std::unexpected<Diagnostics> refusal_of_several_links();

/// The fragment of the first link that names a game, a seed or a day, as it stands in the text.
std::optional<std::string_view> find_fragment(std::string_view text);

/// As much of a payload as could be unpacked, as UTF-8. It may be nothing, or a little more than a link may hold.
struct Unpacked {
  std::string text;
  bool is_whole = false;
};
/// The beginning of a replay or a log can be played. That of anything else is refused.
Reading<std::string> file_in(Unpacked unpacked);

/// Tries a link's payloads in turn. The caller unpacks them, since the page and the tool do that in their own ways.
class LinkUnpacking {
 public:
  explicit LinkUnpacking(FoundLink link) : link_(std::move(link)) {}

  /// Null once the text is known.
  [[nodiscard]] const std::string* next_payload() const;
  void take(Unpacked unpacked);
  /// The first that is whole, or else the first that holds anything.
  [[nodiscard]] const Unpacked& result() const { return result_; }

 private:
  FoundLink link_;
  std::size_t tried_ = 0;
  Unpacked result_;
};

}  // namespace gridcade::classroom
