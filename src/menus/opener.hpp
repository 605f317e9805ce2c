// Opens what the player brings: an address, a map, a tile list, a replay, a position log, an export, or a text with a
// link. It passes tasks and hand-ins on to the classroom, and programs to Code.
#pragma once

#include "catalog/opening.hpp"
#include "lesson/lesson.hpp"
#include "menus/visit.hpp"

namespace gridcade::menus {

/// Its flows wait for no answer. They start others for that, so that the next file need not wait for the player.
class Opener {
 public:
  Opener(Page page, const screens::Navigator& navigator, Inbox& inbox, PageAddress& address, Visit& visit,
         lesson::Lesson& lesson)
      : page_(page), navigator_(&navigator), inbox_(&inbox), address_(&address), visit_(&visit), lesson_(&lesson) {}

  /// A suspended game that the address describes goes on. Otherwise its game starts.
  Flow<> follow_address();
  /// In turn. It stops at one that is refused, so that its reasons stay in sight.
  Flow<> open_files(FileBatch batch);

 private:
  using Source = lesson::Lesson::Source;

  /// One file on its way.
  struct Opening {
    std::string title = {};
    Source source = Source::file;
    /// Where a link's replay is to open, if not at its end.
    std::optional<Tick> start = std::nullopt;
    /// The files that came with it, if any did.
    FileBatch* rest = nullptr;

    Diagnostics diagnostics = {};
    /// A map that was refused, if the editor can mend it.
    std::optional<std::pair<screens::GameTab*, std::string>> to_mend = std::nullopt;
  };

  Flow<> follow(Address address, Source source);
  /// It finds the content first.
  Flow<> open_brought(Reading<std::string> file, Opening* opening);
  /// Returns whether the text has any.
  Flow<bool> follow_link_in(std::string text, Opening* opening);
  /// For a text that is exactly a program, a task, an export, a replay or a map.
  Flow<> open_content(Reading<std::string> file, Opening* opening);
  void open_replay(Reading<VerifiedReplay> replay, Opening& opening);
  void open_map(const Reading<OpenedMap>& map, const std::string& text, Opening& opening);
  static Flow<> show_all_diagnostics(Page page, std::vector<Opening> openings);
  static Flow<> show_diagnostics(Page page, Opening opening);

  Page page_;
  const screens::Navigator* navigator_;
  Inbox* inbox_;
  PageAddress* address_;
  Visit* visit_;
  lesson::Lesson* lesson_;
};

}  // namespace gridcade::menus
