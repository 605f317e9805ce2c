#include "flow/inbox.hpp"

#include "core/utf8.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "play/mode.hpp"
#include "store/export_file.hpp"

namespace gridcade {

Flow<BroughtFile> FileBatch::read_next(Page page) {
  constexpr std::size_t longest_name = 200;
  const Callback<File> arrival = page.callback<File>();
  inbox_->read_file(id_, next_++, std::nullopt, arrival.function());
  const File file = co_await arrival;
  size_in_pieces_ = file.size_in_pieces;
  std::string title =
      file.name.empty() ? std::string(play::pasted_title.english()) : printable(file.name.substr(0, longest_name));
  const std::size_t limit = store::byte_limit(file.text);
  if (file.size_in_pieces > limit) co_return {std::move(title), refusal_over_limit(limit)};
  const auto checked = check_text(file.text, limit);
  if (!checked) co_return {std::move(title), std::unexpected(checked.error())};
  co_return {std::move(title), Accepted{std::string(*checked)}};
}

Callback<File> FileBatch::read_piece(Page page, std::size_t offset) {
  Callback<File> arrival = page.callback<File>();
  inbox_->read_file(id_, next_ - 1, offset, arrival.function());
  return arrival;
}

void FileBatch::report(bool ok, const Diagnostics& diagnostics) {
  if (inbox_ == nullptr) return;
  JsonWriter json;
  write_diagnostics(diagnostics, json.begin_object().boolean("ok", ok));
  std::exchange(inbox_, nullptr)->report_batch(id_, json.end_object().result());
}

Flow<Reading<std::string>> unpack_link(Page page, Inbox* inbox, classroom::FoundLink link) {
  classroom::LinkUnpacking unpacking(std::move(link));
  while (const std::string* const payload = unpacking.next_payload()) {
    const Callback<classroom::Unpacked> unpacked = page.callback<classroom::Unpacked>();
    inbox->unpack(*payload, limits::link_bytes, unpacked.function());
    unpacking.take(co_await unpacked);
  }
  co_return classroom::file_in(unpacking.result());
}

}  // namespace gridcade
