#include "store/archive.hpp"

#include <algorithm>

#include "formats/findings.hpp"
#include "formats/options.hpp"

namespace gridcade::store {
namespace {

std::string name_for(const char* prefix, const Entry& entry) {
  return prefix + to_text(Hasher().add(std::string_view(entry.body)).result());
}

bool is_old_entry_name(std::string_view name) {
  return name.size() < 64 && std::ranges::all_of(
                                 name,
                                 [](char letter) {
                                   return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                                          letter == '/';
                                 });
}

Reading<std::vector<Named>> read_export(std::string_view text) {
  Findings findings;
  LineReader reader(text);
  Line line = reader.next().value_or(Line{});
  const std::vector<Word> heading = words_of(line, 3);
  if (heading.size() < 3 || heading[2].text != std::to_string(Store::version)) {
    findings.error(line, 1, translate("This file is from a newer version of Gridcade. Import it with that version."));
    return findings.refusal();
  }
  std::vector<Named> entries;
  std::string gathered;
  while (const std::optional<Line> next = reader.next()) {
    line = *next;
    if (const std::optional<std::string_view> row = unfenced(line); row && !entries.empty()) {
      gathered.append(*row) += '\n';
      continue;
    }
    if (!entries.empty()) entries.back().entry = Entry(std::exchange(gathered, {}));
    const std::vector<Word> words = words_of(line, 3);
    if (words.size() == 1 && words[0].text == "end") return findings.conclude(std::move(entries));
    if (words.size() != 2 || words[0].text != "entry" || !is_old_entry_name(words[1].text)) break;
    entries.push_back({words[1].text, {}});
  }
  findings.error(line, 1, translate("The file is damaged or cut off here, so nothing was imported. Export it again."));
  return findings.refusal();
}

}  // namespace

Hash old_record_key(const GameKind& kind, const Setup& setup) {
  Hasher hasher;
  hasher.add(kind.name, map_hash_of(setup));
  // An option at its usual value leaves no trace, so that adding one later keeps the old keys.
  for (const Option* option : kind.options) {
    if (setup.value_of(*option) != option->fallback) hasher.add(option->name, setup.value_of(*option));
  }
  return hasher.result();
}

Entry entry_of(const Recording& recording, std::string_view title, std::int64_t time) {
  Entry entry;
  entry.set("game", recording.kind->name).set("title", title).set("time", time);
  entry.set("ticks", recording.timeline.length()).set("status", name_of(recording.timeline.last().status()));
  std::string options;
  for (const Option* option : recording.kind->options) {
    const int value = recording.setup.value_of(*option);
    if (value != option->fallback) options += format(" {} {}", {option->name, write_option(*option, value)});
  }
  if (!options.empty()) entry.set("options", options.substr(1));
  entry.set("record", to_text(old_record_key(*recording.kind, recording.setup)));
  if (recording.practice) entry.set("practice", 1);
  entry.body = write_recording(recording);
  return entry;
}

void Archive::write(const std::string& name, const Entry& entry, const char* what) {
  if (!store_.write(name, entry) && std::ranges::find(unsaved_, what) == unsaved_.end()) unsaved_.push_back(what);
}

bool Archive::write_if_more(const std::string& name, const Entry& entry, std::string_view field, const char* what) {
  const std::optional<Entry> old = store_.read(name);
  if (old && old->number(field) >= entry.number(field)) return false;
  write(name, entry, what);
  return true;
}

Record Archive::record(Hash key) {
  return {store_.read("attempts/" + to_text(key)).value_or(Entry()).number("count").value_or(0),
          best_game(key).value_or(Entry()).number("result")};
}

void Archive::count_attempt(Hash key) {
  write("attempts/" + to_text(key), Entry().set("count", record(key).attempts + 1), "your attempts");
}

bool Archive::file_game(const Entry& game) {
  if (game.number("ticks") <= 0) return false;
  const std::string best = "best/" + game.text("record");
  const bool counts = game.number("result") && !game.number("practice") && is_old_entry_name(best);
  const bool is_best = counts && write_if_more(best, game, "result", "your best result");

  write(name_for("recent/", game), game, "your last game");
  std::size_t bytes = 0;
  for (std::size_t count = 0; const Named& each : recents()) {
    bytes += each.entry.body.size();
    ++count;
    if (count > most_recent_games || (count > 1 && bytes > most_recent_bytes)) store_.remove(each.name);
  }
  return is_best;
}

void Archive::adopt_game_in_progress(const GameKind& kind, const Entry& game) {
  const std::string prefix = progress_name(kind) + "/";
  std::erase_if(own_games_, [&](const std::string& name) { return name.starts_with(prefix); });
  own_games_.push_back(name_for(prefix.c_str(), game));
}

bool Archive::holds_own_game(const GameKind& kind) {
  const std::optional<Entry> stored = game_in_progress(kind);
  return !stored ||
         std::ranges::find(own_games_, name_for((progress_name(kind) + "/").c_str(), *stored)) != own_games_.end();
}

void Archive::keep_game_in_progress(const GameKind& kind, const Entry& game) {
  if (!holds_own_game(kind)) file_game(game_in_progress(kind).value_or(Entry()));
  write(progress_name(kind), game, "the game in progress");
  adopt_game_in_progress(kind, game);
}

void Archive::add_map(const Entry& map) { write_if_more(name_for("map/", map), map, {}, "the map"); }

std::vector<Named> Archive::list(std::string_view prefix) {
  std::vector<Named> entries;
  for (std::string& name : store_.names(prefix)) {
    Entry entry = store_.read(name).value_or(Entry());
    const std::optional<std::int64_t> time = entry.number("time");
    const auto older =
        std::ranges::find_if(entries, [&](const Named& each) { return each.entry.number("time") < time; });
    entries.insert(older, {std::move(name), std::move(entry)});
  }
  return entries;
}

std::string Archive::export_all() {
  std::string text = format("Gridcade data {}\n", {Store::version});
  for (const Named& each : list("")) text += format("entry {}\n", {each.name}) + fenced(each.entry.to_text());
  return text + "end\n";
}

bool Archive::is_export(std::string_view text) {
  const std::vector<Word> words = words_of(LineReader(text).next().value_or(Line{}), 2);
  return words.size() == 2 && words[0].text == "gridcade" && words[1].text == "data";
}

Reading<std::size_t> Archive::import_all(std::string_view text) {
  const Reading<std::vector<Named>> entries = read_export(text);
  if (!entries) return std::unexpected(entries.error());
  for (const auto& [name, entry] : entries->value) {
    const std::optional<Entry> local = store_.read(name);
    if (name.starts_with("playing/") && local && local->number("ticks") > 0) {
      if (local->body != entry.body) file_game(entry);
    } else {
      const char* const amount = name.starts_with("attempts/") ? "count" : "result";
      write_if_more(name, entry, name.starts_with("playing/") ? "ticks" : amount, "what was imported");
    }
  }
  return Accepted{entries->value.size()};
}

std::optional<std::string> Archive::take_news() {
  if (std::exchange(unsaved_told_, unsaved_.size()) < unsaved_.size()) {
    std::string list;
    for (const char* what : unsaved_) list += (list.empty() ? "" : ", ") + translate(what);
    return translate("Not saved, as the browser's storage is blocked or full: {}.", {list});
  }
  if (store_.has_set_aside() && !std::exchange(told_of_unreadable_, true)) {
    return translate("Some stored data is damaged or from a newer version. It was set aside, untouched.");
  }
  return std::nullopt;
}

}  // namespace gridcade::store
