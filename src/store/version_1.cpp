#include "store/version_1.hpp"

#include <algorithm>
#include <array>

#include "catalog/ranking.hpp"
#include "replay/heading.hpp"
#include "store/items.hpp"

namespace gridcade::store {
namespace {

/// Version 1 names a control by the place of its usual key, and gives some keys two jobs.
constexpr auto controls_by_usual_key = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"ArrowUp", "up"},  {"ArrowDown", "down"},   {"ArrowLeft", "left"},  {"ArrowRight", "right"},
     {"Space", "pause"}, {"Backspace", "rewind"}, {"KeyR", "restart"},    {"KeyM", "mute"},
     {"Period", "wait"}, {"KeyQ", "turn-left"},   {"KeyE", "turn-right"}, {"KeyE", "editor"},
     {"KeyE", "test"},   {"KeyX", "next-tile"},   {"KeyX", "overlay"},    {"KeyX", "next-brush"},
     {"KeyU", "undo"},   {"KeyI", "redo"},        {"KeyI", "last-death"}, {"KeyG", "hint"},
     {"KeyV", "watch"},  {"Space", "lay"},        {"Space", "paint"},     {"Backspace", "erase"}});

/// Version 1 has no revisions: each copy is an item of its own, named by its content.
Reference first_copy(ItemKind kind, Hash content) { return {{kind, content}, Revision("0:1")}; }

Named named_item(const Reference& reference, Entry entry) {
  return {reference.id.name(), entry.set("revision", reference.revision.to_text())};
}

std::vector<Named> convert_keys(std::string_view lines) {
  std::vector<Named> settings;
  for (LineReader reader(lines); const std::optional<Line> line = reader.next();) {
    const std::size_t first = line->text.find(' ');
    const std::size_t second = line->text.find(' ', first + 1);
    if (second == std::string_view::npos) continue;
    for (const auto& [usual_key, control] : controls_by_usual_key) {
      if (usual_key != line->text.substr(0, first)) continue;
      Entry key;
      key.set("code", line->text.substr(first + 1, second - first - 1)).set("label", line->text.substr(second + 1));
      settings.push_back({format("setting/key/{}", {control}), std::move(key)});
    }
  }
  return settings;
}

/// As version 1 has it.
constexpr std::size_t maps_in_the_tour = 12;

/// The fields that version 1 works out from the replay each time, and that are stored now.
void add_mode(const Recording& start, Entry& game) {
  const GameKind& kind = *start.kind;
  const std::optional<Date> date = daily_date_of(kind, start.setup);
  const std::optional<OurMap> ours = date ? std::nullopt : our_map_of(kind, start.setup.files);
  const auto map = ours.transform([&](OurMap each) { return stored_number_of(kind, each); });
  game.set("seed", std::to_underlying(start.setup.seed));
  if (const std::optional<Hash> record = game.hash("record"); record && is_ranked_by_seed(kind, start.setup))
    game.set("record", record_key_for_seed(*record, start.setup.seed));
  if (date) game.set("mode", "daily").set("daily", to_text(*date));
  if (map) game.set("map", static_cast<std::int64_t>(*map)).set("title", "");

  const std::string status = game.text("status");
  bool can_go_on = status != "won" && status != "lost" && status != "finished";
  if (const std::optional<std::int64_t> lives = game.number("lives"); lives && map) {
    const bool is_endless = start.setup.files.empty();
    // A lost attempt's life is now taken when the next attempt starts.
    game.set("mode", is_endless ? "endless" : "tour").set("lives", *lives + (status == "lost" ? 1 : 0));
    can_go_on = *lives > 0 && (is_endless || status != "won" || *map + 1 < maps_in_the_tour);
  }
  if (can_go_on) game.set("suspended", 1);
}

}  // namespace

void Version1Upgrade::note_rival(const Named& old) {
  if (old.name.starts_with("rival/")) rivals_.push_back(old);
}

std::vector<Named> Version1Upgrade::convert_game(const Named& old) const {
  Entry game = old.entry;
  const bool is_current = old.name.starts_with("playing/");
  // The tour or the race has gone on without a game that was put away.
  if (!is_current) game.set("lives", "").set("racing", "");
  Findings unheeded;
  LineReader reader(game.body);
  if (const std::optional<Recording> start = read_heading(reader, kinds_, unheeded)) add_mode(*start, game);
  const auto rival = std::ranges::find(rivals_, "rival/" + game.text("game"), &Named::name);
  if (game.has("racing") && rival != rivals_.end()) game.set("mode", "race").body += rival->entry.body;

  const Hash content =
      Hasher().add(std::string_view(old.entry.text("record")), std::string_view(old.entry.body)).result();
  Reference reference = first_copy(ItemKind::game, content);
  if (!is_current) return {named_item(reference, std::move(game))};

  const std::string pointer = "current/" + game.text("game");
  if (game.number("ticks") <= 0 && !game.has("lives")) return {{pointer, game.set("content", content)}};
  // It may be among the recent games too. This copy has its mode, and so is the later one.
  reference.revision.advance(Writer{});
  return {named_item(reference, game), {pointer, entry_of(reference).set("options", game.text("options"))}};
}

std::vector<Named> Version1Upgrade::convert(const Named& old) const {
  const std::string section = old.name.substr(0, old.name.find('/'));
  const std::string rest = old.name.substr(std::min(section.size() + 1, old.name.size()));
  if (section == "playing" || section == "best" || section == "recent") return convert_game(old);
  if (section == "draft") {
    const Reference draft = first_copy(ItemKind::draft, Hasher().add(std::string_view(old.entry.body)).result());
    return {named_item(draft, Entry(old.entry).set("game", rest)),
            {format("current/{}/draft", {rest}), entry_of(draft)}};
  }
  if (section == "map") return {{map_id(old.entry.body).name(), old.entry}};
  if (section == "visit") return {{"current/page", Entry(old.entry).set("address", "")}};
  if (old.name == "setting/keys") return convert_keys(old.entry.body);
  if (section == "setting" || section == "attempts") return {old};
  return {};
}

std::optional<Entry> unwrap_version_1(std::string_view value) {
  const std::string_view text = value.substr(value.find('\n') + 1);
  const std::string label = format("gridcade 1 {}\n", {to_text(Hasher().add(text).result())});
  return value.starts_with(label) ? std::optional(Entry(text)) : std::nullopt;
}

}  // namespace gridcade::store
