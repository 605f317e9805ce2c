// Finds links in any text: a form's spreadsheet, a chat, or e-mails with their wrapping and their escapes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridcade::classroom {

struct FoundLink {
  int line = 1;
  /// A wrapped link has no sure end, since its last piece looks like any word. These are the ways to read it, the
  /// likeliest first.
  std::vector<std::string> payloads;
};

/// What follows `KEY=`, wherever that stands. It stops after `most` links.
std::vector<FoundLink> find_links(std::string_view text, std::string_view key, std::size_t most);

/// Tries a link's payloads in turn. The caller unpacks them, since the page and the tool do that in their own ways.
class LinkUnpacking {
 public:
  explicit LinkUnpacking(FoundLink link) : link_(std::move(link)) {}

  /// Null once the text is known.
  [[nodiscard]] const std::string* next_payload() const;
  /// As much of that payload as could be unpacked.
  void take(std::string unpacked);
  /// The first that is whole, or else the first that holds anything.
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  FoundLink link_;
  std::size_t tried_ = 0;
  std::string text_;
};

/// For a value in an address.
std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

}  // namespace gridcade::classroom
