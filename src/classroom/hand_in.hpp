// A hand-in is a replay with a label, or one such for each puzzle. This plays one through, and makes its row.
#pragma once

#include <variant>

#include "classroom/links.hpp"
#include "classroom/row.hpp"
#include "classroom/solutions.hpp"
#include "core/pinned.hpp"
#include "replay/verifier.hpp"

namespace gridcade::classroom {

inline constexpr std::size_t most_hand_ins = 2000;
std::string too_many_hand_ins();

/// A file's text, or the reasons why there is none.
using Text = Reading<std::string>;

/// One of the things that a teacher has brought: a file, or a link in one.
struct Arrival {
  /// For a link, with the number of its line.
  std::string file;
  std::variant<Text, FoundLink> content;
};
/// The replay in a file, or else the links in it, or else the file itself. It stops after `most`.
std::vector<Arrival> arrivals_in(const std::string& file, Text text, std::size_t most);

/// Each puzzle's replay, or else the whole text.
std::vector<std::string_view> replays_in(std::string_view text);

/// It works in small pieces, so that the page can show progress. It points into its text, and so stays where it is.
class HandInReader : Pinned {
 public:
  HandInReader(std::string file, Text text, std::span<const GameKind* const> kinds, Solutions& solutions);

  /// Returns whether there is more to do. Then the rest can be asked for.
  bool advance();

  [[nodiscard]] const Row& row() const { return row_; }
  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
  /// As far as they could be played.
  [[nodiscard]] std::vector<Recording>& games() { return games_; }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void take(Reading<VerifiedReplay> replay);
  void give_up(Verdict verdict, Diagnostics diagnostics);
  void add_up();

  std::string text_;
  std::span<const GameKind* const> kinds_;
  Solutions* solutions_;
  /// Those that are still to be played.
  std::vector<std::string_view> replays_;
  std::optional<ReplayVerifier> verifier_;
  /// Those that come before the replay that is being played.
  int lines_before_ = 0;
  std::vector<Recording> games_;
  Row row_;
  Diagnostics diagnostics_;
  /// On how the text was found.
  std::vector<Diagnostic> notes_;
};

}  // namespace gridcade::classroom
