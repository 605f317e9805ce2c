#include "store/importer.hpp"

#include <utility>

namespace gridcade::store {

Importer::Importer(std::string decoded_text, std::span<const GameKind* const> kinds)
    : text_(std::move(decoded_text)), reader_(text_), upgrade_(kinds) {}

std::optional<std::vector<Named>> Importer::advance() {
  std::optional<Named> named = reader_.next();
  if (!named) {
    if (!faults().errors.empty() || std::exchange(is_checked_, true)) return std::nullopt;
    reader_ = ExportReader(text_);
  } else if (!is_checked_) {
    upgrade_.note_rival(*named);
  } else if (reader_.version() == 1) {
    return upgrade_.convert(*named);
  } else if (is_exported(named->name)) {
    return std::vector{std::move(*named)};
  }
  return std::vector<Named>();
}

float Importer::progress() const {
  constexpr float share_of_checking = 0.2F;
  return is_checked_ ? share_of_checking + (1 - share_of_checking) * reader_.progress()
                     : share_of_checking * reader_.progress();
}

}  // namespace gridcade::store
