// Reads an export in small pieces: once to see that it is whole, and again to hand out its entries.
#pragma once

#include <list>

#include "core/pinned.hpp"
#include "replay/verifier.hpp"
#include "store/export_file.hpp"
#include "store/version_1.hpp"

namespace gridcade::store {

/// It points into its own text, and so stays where it was made.
class Importer : Pinned {
 public:
  /// Of the file's entries.
  struct Count {
    /// Those that `advance` has handed out.
    int imported = 0;
    /// Damaged games. Only the first 20 get a warning.
    int left_out = 0;
    /// It grows during the first reading, which hands out nothing.
    int in_all = 0;
  };

  /// The text is the whole file, unless that has a larger size. Then it is its first piece.
  Importer(std::string decoded_text, std::span<const GameKind* const> kinds, std::size_t size = 0);

  /// The offset of the piece that it needs before it can advance, if it needs one.
  [[nodiscard]] std::optional<std::size_t> wanted_piece() const;
  /// An empty one ends the file.
  void take_piece(std::string_view piece);

  /// Reads one entry, or plays a little of a game to verify it. It gives what is to be merged, in today's form, which
  /// is often an empty list. It gives nothing at the end, or at an error.
  std::optional<std::vector<Named>> advance();
  /// From 0 to 1.
  [[nodiscard]] float progress() const;
  [[nodiscard]] Count count() const { return count_; }
  /// After an error nothing is imported. A warning names a game that is left out.
  [[nodiscard]] Diagnostics faults() const { return {reader_.faults().errors, warnings_}; }

 private:
  /// An entry of the file, converted, which waits until its replays are verified.
  struct Candidate {
    Line line;
    std::vector<Named> entries;
    std::list<ReplayVerifier> replays = {};
  };

  [[nodiscard]] Candidate candidate_of(const Line& line, Named named) const;
  std::vector<Named> verify(Candidate& candidate);
  void leave_out(const Line& line, const Entry& game);

  /// What has not been read yet of the pieces so far, which end at that offset.
  std::string text_;
  std::size_t end_ = text_.size();
  std::size_t size_;
  std::span<const GameKind* const> kinds_;
  ExportReader reader_;
  Version1Upgrade upgrade_;
  bool is_checked_ = false;
  std::optional<Candidate> candidate_;
  Count count_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace gridcade::store
