#include "store/revision.hpp"

#include <algorithm>
#include <limits>

#include "formats/text.hpp"

namespace gridcade::store {

Revision::Revision(std::string_view text) {
  constexpr std::int64_t most = std::numeric_limits<std::uint32_t>::max();
  for (const Word& word : words_of({1, text}, text.size())) {
    const std::size_t colon = word.text.find(':');
    const auto writer = parse_number(word.text.substr(0, colon), 0, most);
    const auto count = parse_number(word.text.substr(colon + 1), 1, most);
    if (writer && count) saves_.push_back({static_cast<Writer>(*writer), *count});
  }
}

void Revision::advance(Writer writer) {
  if (saves_.empty() || saves_.back().writer != writer) saves_.push_back({writer, 0});
  ++saves_.back().count;
}

bool Revision::includes(const Revision& other) const {
  // A writer saves one line of copies, so the other's last save stands for all that came before it.
  return other.saves_.empty() || std::ranges::any_of(saves_, [last = other.saves_.back()](const Saves& own) {
           return own.writer == last.writer && own.count >= last.count;
         });
}

std::optional<Writer> Revision::first_writer() const {
  const auto first = std::ranges::find_if(saves_, [](const Saves& each) { return each.writer != Writer{}; });
  return first == saves_.end() ? std::nullopt : std::optional(first->writer);
}

std::string Revision::to_text() const {
  std::string text;
  for (const auto& [writer, count] : saves_)
    add_to_list(text, format("{}:{}", {std::to_underlying(writer), count}), " ");
  return text;
}

}  // namespace gridcade::store
