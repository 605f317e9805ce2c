#include "store/export_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "store/items.hpp"

namespace gridcade::store {
namespace {

/// Attempts come after the games, each of which counts as one when it is imported.
constexpr auto sections = std::to_array<std::string_view>(
    {"game/", "draft/", "map/", "setting/", "current/", "practised/", "attempts/", "progress/", "task/", "set-task/",
     "hand-in/", "finished/", "effort/", "seen/", "class/", "renamed/", "program/"});
constexpr std::size_t entries_in_a_part = 128;
constexpr std::string_view last_line = "end\n";

std::string first_line() { return format("Gridcade data {}\n", {data_version}); }
std::string text_of(const Named& named) { return format("entry {}\n", {named.name}) + fenced(named.entry.to_text()); }

bool is_entry_name(std::string_view name) {
  return name.size() < 64 && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/-") == std::string_view::npos;
}

}  // namespace

bool is_export(std::string_view text) { return first_words(first_line_of(text), 2) == "gridcade data"; }

ExportReader::ExportReader(std::string_view text) : text_(text), reader_(text), line_(reader_.next().value_or(Line{})) {
  const std::vector<Word> words = words_of(line_, 3);
  version_ = static_cast<int>(parse_number(words.size() == 3 ? words[2].text : "", 1, data_version).value_or(0));
  if (version_ == 0) refuse(translate("This file is from a newer version of Gridcade. Import it with that version."));
  line_ = reader_.next().value_or(line_);
}

void ExportReader::refuse(std::string message) { faults_ = refusal_at(line_, std::move(message)).error(); }

std::optional<Named> ExportReader::next() {
  const std::vector<Word> words = words_of(line_, 3);
  if (!faults_.errors.empty() || (words.size() == 1 && words[0].text == "end")) return std::nullopt;
  if (words.size() == 2 && words[0].text == "entry" && is_entry_name(words[1].text)) {
    std::string gathered;
    while (const std::optional<Line> line = reader_.next()) {
      line_ = *line;
      const std::optional<std::string_view> row = unfenced(line_);
      if (!row) return Named{words[1].text, Entry(gathered)};
      gathered.append(*row) += '\n';
    }
  }
  refuse(translate("The file is damaged or cut off here, so nothing was imported. Export it again."));
  return std::nullopt;
}

void ExportReader::continue_in(std::string_view text) {
  text_ = text;
  reader_ = LineReader(text, line_.number - 1);
  line_ = reader_.next().value_or(Line{});
}

ExportPart export_part(Transaction& transaction, const ExportPart::Position& position) {
  ExportPart part{position.section == 0 && position.after.empty() ? first_line() : "", std::nullopt};
  std::vector<Named> entries =
      transaction.list(std::string(sections[position.section]), entries_in_a_part, position.after);
  for (Named& named : entries) {
    const std::optional<ItemId> id = item_id_of(named.name);
    if (std::optional<Item> item = id ? load_item(transaction, *id) : std::nullopt)
      named.entry = std::move(item->entry);
    // A name may have been made from a damaged field, and would then spoil the whole file.
    if (is_entry_name(named.name)) part.text += text_of(named);
  }
  if (entries.size() == entries_in_a_part) {
    part.next = {position.section, entries.back().name};
  } else if (position.section + 1 < sections.size()) {
    part.next = {position.section + 1};
  } else {
    part.text += last_line;
  }
  return part;
}

bool is_exported(std::string_view name) {
  return std::ranges::any_of(sections, [name](std::string_view prefix) { return name.starts_with(prefix); });
}

std::string write_entries(std::span<const Named> entries) {
  std::string text = first_line();
  for (const Named& named : entries) text += text_of(named);
  return text.append(last_line);
}

std::vector<Named> read_entries(std::string_view text) {
  std::vector<Named> entries;
  for (ExportReader reader(text); std::optional<Named> named = reader.next();) entries.push_back(std::move(*named));
  return entries;
}

std::size_t byte_limit(std::string_view start) {
  constexpr std::size_t enough = 256;
  const bool starts_export = is_export(check_text(start.substr(0, enough), enough).value_or(""));
  return starts_export ? limits::export_bytes : limits::recording_bytes;
}

}  // namespace gridcade::store
