#include "play/mode.hpp"

#include "core/overloaded.hpp"

namespace gridcade::play {
namespace {

constexpr Phrase draft_title = N_("Your draft");
/// Earlier releases have stored it as the title of a race.
constexpr std::string_view stored_daily_title = "Daily game {0}";
constexpr Phrase map_of_day_title = N_("The map of {0}");

void write_map_name(const GameKind& kind, const MapName& map, store::Entry& entry) {
  if (map.ours) entry.set("map", static_cast<std::int64_t>(stored_number_of(kind, *map.ours)));
  entry.set("title", map.text);
}

/// If the text is that pattern, filled in with a date.
std::optional<Date> date_named_by(const std::string& text, std::string_view pattern) {
  if (!text.starts_with(pattern.substr(0, pattern.find('{')))) return std::nullopt;
  const std::expected<Date, std::string> date = read_date(std::string_view(text).substr(pattern.find('{')));
  return date ? std::optional(*date) : std::nullopt;
}

}  // namespace

std::string title_of_map_of(Date date) { return format(map_of_day_title.english(), {to_text(date)}); }

std::string shown_title(const std::string& text) {
  for (const Phrase title : {pasted_title, linked_title, draft_title}) {
    if (text == title.english()) return translate(title);
  }
  if (const std::optional<Date> date = date_named_by(text, stored_daily_title))
    return format("{}, {}", {translate("Daily game"), in_words(*date)});
  const std::optional<Date> date = date_named_by(text, map_of_day_title.english());
  return date ? translate(map_of_day_title, {in_words(*date)}) : text;
}

MapName map_name_of(const Mode& mode) {
  return std::visit(
      Overloaded{[](const FreePlay& free) { return free.map; }, [](const Tour& tour) { return MapName{tour.map}; },
                 [](const Endless&) { return MapName{EndlessMaps{}}; },
                 [](const Daily& daily) { return MapName{.daily = daily.game}; },
                 [](const Race& race) { return race.map; },
                 [](const DraftTest&) { return MapName{.text = std::string(draft_title.english())}; },
                 [](const Assignment& work) {
                   return MapName{.text = format("{} · {}", {work.label.task, work.label.name})};
                 }},
      mode);
}

Label label_of(const Mode& mode) {
  const auto* const work = std::get_if<Assignment>(&mode);
  return work != nullptr ? Label{work->label.name, work->label.task} : Label{};
}

Mode mode_like(const GameKind& kind, const Setup& setup, std::string title) {
  if (const std::optional<DailyGame> daily = daily_game_of(kind, setup)) return Daily{*daily};
  if (const Variant* const variant = variant_of(kind, setup))
    return FreePlay{{.text = std::string(variant->title.english())}};
  const std::optional<OurMap> ours = our_map_of(kind, setup.files);
  if (ours == OurMap(EndlessMaps{}) && kind.depth != nullptr) return Endless{};
  return FreePlay{ours ? MapName{ours} : MapName{.text = std::move(title)}};
}

std::optional<int> lives_left(const Mode& mode, Status status) {
  const int lost = status == Status::lost ? 1 : 0;
  if (const auto* const tour = std::get_if<Tour>(&mode)) return std::max(tour->lives - lost, 0);
  if (const auto* const endless = std::get_if<Endless>(&mode)) return std::max(endless->lives - lost, 0);
  return std::nullopt;
}

Mode without_lives(const Mode& mode) { return lives_left(mode, Status::ready) ? FreePlay{map_name_of(mode)} : mode; }

std::optional<DailyGame> daily_game_of(const GameKind& kind, const store::Entry& game) {
  const std::expected<Date, std::string> date = read_date(game.text("daily"));
  return date ? std::optional(DailyGame{&series_named(kind, game.text("variant")), *date}) : std::nullopt;
}

void write_mode(const GameKind& kind, const Mode& mode, store::Entry& entry) {
  std::visit(
      Overloaded{[&](const FreePlay& free) { write_map_name(kind, free.map, entry); },
                 [&](const Tour& tour) {
                   write_map_name(kind, {tour.map}, entry.set("mode", "tour").set("lives", tour.lives));
                 },
                 [&](const Endless& endless) { entry.set("mode", "endless").set("lives", endless.lives); },
                 [&](const Daily& daily) {
                   entry.set("mode", "daily");
                   if (daily.to_beat) entry.set("beat", *daily.to_beat);
                 },
                 [&](const Race& race) { write_map_name(kind, race.map, entry.set("mode", "race")); },
                 [&](const DraftTest&) { entry.set("mode", "test"); },
                 [&](const Assignment& work) {
                   entry.set("mode", "task").set("task", work.task).set("name", work.label.name);
                   entry.set("title", work.label.task).set("part", work.label.part).set("parts", work.label.parts);
                 }},
      mode);
}

Mode read_mode(const GameKind& kind, const store::Entry& entry, std::shared_ptr<Rival> rival) {
  const std::string mode = entry.text("mode");
  MapName map{our_map_numbered(kind, entry.number("map").value_or(-1)), entry.text("title"),
              daily_game_of(kind, entry)};
  const auto lives = static_cast<int>(std::clamp<std::int64_t>(entry.number("lives").value_or(0), 0, full_lives));
  if (const auto index = map.built_in(); mode == "tour" && kind.tour != nullptr && index) return Tour{*index, lives};
  if (mode == "endless" && kind.depth != nullptr) return Endless{lives};
  if (mode == "daily" && map.daily) return Daily{*map.daily, entry.number("beat")};
  if (mode == "race" && rival) return Race{std::move(map), std::move(rival)};
  if (mode == "test") return DraftTest{};
  if (const std::optional<Hash> task = entry.hash("task"); mode == "task" && task)
    return Assignment{*task, {entry.text("name"), map.text, entry.count("part"), entry.count("parts")}};
  // An ordinary game may have a date as its seed.
  if (mode != "race") map.daily.reset();
  return FreePlay{std::move(map)};
}

}  // namespace gridcade::play
