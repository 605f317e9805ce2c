// Reads an export in small pieces: once to see that it is whole, and again to hand out its entries.
#pragma once

#include "store/export_file.hpp"
#include "store/version_1.hpp"

namespace gridcade::store {

/// It points into its own text, and so stays where it was made.
class Importer {
 public:
  Importer(std::string decoded_text, std::span<const GameKind* const> kinds);
  Importer(const Importer&) = delete;
  Importer& operator=(const Importer&) = delete;
  ~Importer() = default;

  /// Reads one entry, and gives what is to be merged for it, in today's form. During the first reading that is an
  /// empty list. It gives nothing at the end, or at a fault.
  std::optional<std::vector<Named>> advance();
  /// From 0 to 1.
  [[nodiscard]] float progress() const;
  [[nodiscard]] const Diagnostics& faults() const { return reader_.faults(); }

 private:
  std::string text_;
  ExportReader reader_;
  Version1Upgrade upgrade_;
  bool is_checked_ = false;
};

}  // namespace gridcade::store
