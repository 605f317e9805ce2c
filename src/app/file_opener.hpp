// Opens what the player brings: a map, a tile list, a replay, a position log, an export, or a text with
// a link. It passes tasks and hand-ins on to the classroom.
#pragma once

#include "app/loading.hpp"
#include "app/visit.hpp"
#include "catalog/opening.hpp"
#include "classroom/links.hpp"

namespace gridcade::app {

class FileOpener {
 public:
  FileOpener(Navigator& navigator, StoredItems& items, Classroom& classroom, Router& router, Visit& visit,
             Services& services)
      : navigator_(&navigator),
        items_(&items),
        classroom_(&classroom),
        router_(&router),
        visit_(&visit),
        services_(&services) {}

  /// How large a file that starts with this text may be. Only an export may be huge.
  static std::size_t byte_limit(std::string_view start);

  /// Each call gets one `Host::report_file`, at once or later. Pasted text has no name.
  void open_file(std::string_view text, std::string_view name, std::size_t files_left);
  /// The same, but a game in progress on the link's map goes on, and a replay may open at a given tick.
  void open_link(classroom::Unpacked link, std::optional<Tick> start);
  /// Starts a draft from the last map that was refused.
  void mend_refused_map();

 private:
  enum class Source : std::uint8_t { file, link };
  /// One file on its way.
  struct Opening {
    std::string title;
    Source source;
    std::optional<Tick> start = std::nullopt;
    std::size_t files_left = 0;
    Diagnostics diagnostics = {};
    /// On what was left out around the content.
    std::vector<Diagnostic> notes = {};
    bool can_be_mended = false;
  };

  /// Adds the tasks that open a file and then report on it.
  void begin(Opening opening, std::function<void(Opening&)> open);
  /// It finds the content first.
  void open_brought(Reading<std::string> file, Opening& opening);
  /// Returns whether the text has any.
  bool follow_link_in(const std::string& text, Opening& opening);
  /// The text has nothing around it.
  void open_content(Reading<std::string> file, Opening& opening);
  void open_replay(Reading<VerifiedReplay> replay, Opening& opening);
  void open_map(const Reading<OpenedMap>& map, const std::string& text, Opening& opening);
  void conclude(const Opening& opening);

  Navigator* navigator_;
  StoredItems* items_;
  Classroom* classroom_;
  Router* router_;
  Visit* visit_;
  Services* services_;
  struct RefusedMap {
    GameTab* tab;
    std::string text;
  };
  std::optional<RefusedMap> refused_;
};

}  // namespace gridcade::app
