// Verifies the hand-ins that a teacher brings, and stores each with its hand-out.
#pragma once

#include "classroom/gradebook.hpp"
#include "classroom/hand_in.hpp"
#include "flow/inbox.hpp"

namespace gridcade::lesson {

/// `open` is the id of the hand-out that the teacher is looking at, and may be empty.
class Intake {
 public:
  Intake(Page page, Inbox& inbox, std::span<const GameKind* const> kinds)
      : page_(page), inbox_(&inbox), kinds_(kinds) {}

  /// Hand-ins that a release has stored, or that an import has brought, are given their hand-outs first.
  Flow<classroom::Gradebook> read_gradebook();

  /// The id of each one's hand-out, or else the refusal.
  using Taken = std::expected<std::vector<std::string>, std::string>;
  /// The files that came with the first, if any did, are taken too.
  Flow<Taken> take(BroughtFile first, FileBatch* rest, std::string open);
  /// Only a verified hand-in that is not there yet is taken.
  Flow<Taken> take_scanned(std::string text, std::string open);

  struct Checked {
    classroom::Row row;
    /// As far as they could be played, and their text.
    std::vector<Recording> games;
    std::string text;
  };
  Flow<Checked> check(classroom::Arrival arrival, float progress);

 private:
  /// Its hand-out is stored and added to the book, if it is new.
  std::string find_handout(classroom::Gradebook& book, const classroom::Row& row, const std::string& open,
                           std::int64_t time);
  void add(classroom::Gradebook& book, Checked checked, const std::string& handout);

  Page page_;
  Inbox* inbox_;
  std::span<const GameKind* const> kinds_;
  classroom::Solutions solutions_;
};

/// With its body. Nothing if it has been removed.
Flow<std::optional<store::Item>> fetch_hand_in(Page page, Hash id);
/// Stores a fetched one again, with its fields as they are now.
void update_hand_in(Page page, store::Item item);

}  // namespace gridcade::lesson
