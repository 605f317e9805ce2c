// Verifies the hand-ins that a teacher brings, and stores a row for each.
#pragma once

#include "classroom/hand_in.hpp"
#include "flow/inbox.hpp"

namespace gridcade::lesson {

/// The files that came with the first, if any did, are taken too. Returns the refusal, if they are too many.
Flow<Diagnostics> take_hand_ins(Page page, Inbox* inbox, std::span<const GameKind* const> kinds,
                                classroom::Solutions* solutions, BroughtFile first, FileBatch* rest);

}  // namespace gridcade::lesson
