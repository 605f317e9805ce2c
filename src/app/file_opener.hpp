// Opens what the player brings: a map, a tile list, a replay, a position log or an export. It passes
// tasks and hand-ins on to the classroom.
#pragma once

#include "app/loading.hpp"
#include "app/visit.hpp"
#include "store/importer.hpp"

namespace gridcade::app {

class FileOpener {
 public:
  FileOpener(Navigator& navigator, StoredItems& items, Classroom& classroom, Visit& visit, Services& services)
      : navigator_(&navigator), items_(&items), classroom_(&classroom), visit_(&visit), services_(&services) {}

  /// How large a file that starts with these bytes may be. Only an export may be huge.
  static std::size_t byte_limit(std::string_view start);

  /// Each call gets one `Host::report_file`, at once or later. Pasted text has no name.
  void open_file(std::string_view bytes, std::string_view name, std::size_t files_left);
  /// The same, but a game in progress on the link's map goes on, and a replay may open at a given tick.
  void open_link(std::string_view bytes, std::optional<Tick> start);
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
    bool can_be_mended = false;
  };

  void open(std::string_view bytes, Opening opening);
  void open_text(std::string text, Opening& opening);
  GRIDCADE_ON_DEMAND void open_any_text(std::string text, Opening& opening);
  void open_replay(Reading<VerifiedReplay> replay, Opening& opening);
  void open_map(const std::string& text, Opening& opening);
  GRIDCADE_ON_DEMAND void import_some(const std::shared_ptr<store::Importer>& importer, Opening& opening);
  GRIDCADE_ON_DEMAND void finish_import(Opening& opening);
  void conclude(const Opening& opening);

  Navigator* navigator_;
  StoredItems* items_;
  Classroom* classroom_;
  Visit* visit_;
  Services* services_;
  struct RefusedMap {
    GameTab* tab;
    std::string text;
  };
  std::optional<RefusedMap> refused_;
};

}  // namespace gridcade::app
