// Entries as one text: the export. A tab's journal and its memory of the visit have the same form.
#pragma once

#include <span>

#include "formats/findings.hpp"
#include "store/transaction.hpp"

namespace gridcade::store {

inline constexpr int data_version = 2;

/// Whether a decoded text is an export, of any version. Its first line is enough.
bool is_export(std::string_view text);

/// Hands out an export's entries one by one, so that a large one needs little more memory than its text.
class ExportReader {
 public:
  /// The text must outlive the reader.
  explicit ExportReader(std::string_view text);

  /// For a text that comes in pieces. The new one starts with `next_line`.
  void continue_in(std::string_view text);
  /// From `next_line` on.
  [[nodiscard]] std::string_view rest() const {
    return line_.text.empty() ? text_ : text_.substr(static_cast<std::size_t>(line_.text.data() - text_.data()));
  }
  /// Nothing at the end, or at a fault.
  std::optional<Named> next();
  /// The one with which the next entry starts.
  [[nodiscard]] const Line& next_line() const { return line_; }
  [[nodiscard]] int version() const { return version_; }
  [[nodiscard]] const Diagnostics& faults() const { return faults_; }

 private:
  void refuse(std::string message);

  std::string_view text_;
  LineReader reader_;
  /// The line that starts the next entry, or else the last one read.
  Line line_;
  int version_ = 0;
  Diagnostics faults_;
};

/// Writes all that a player has stored, a part in each transaction.
struct ExportPart {
  std::string text;
  /// Where the next part starts. The first starts at the default.
  struct Position {
    std::size_t section = 0;
    std::string after = {};
  };
  std::optional<Position> next;
};
ExportPart export_part(Transaction& transaction, const ExportPart::Position& position);

/// Whether an export may hold an entry of this name. The others are made from those.
bool is_exported(std::string_view name);

std::string write_entries(std::span<const Named> entries);
/// As far as they can be read.
std::vector<Named> read_entries(std::string_view text);

/// How large a file that starts with this text may be. Only an export may be huge.
std::size_t byte_limit(std::string_view start);

}  // namespace gridcade::store
