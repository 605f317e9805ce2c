#include "cli/expected_task.hpp"

#include <filesystem>

#include "catalog/address.hpp"
#include "catalog/catalog.hpp"
#include "classroom/hand_in.hpp"
#include "classroom/task_code.hpp"
#include "classroom/task_file.hpp"
#include "cli/io.hpp"
#include "cli/unpack.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"
#include "replay/heading.hpp"

namespace gridcade::cli {
namespace {

using classroom::Task;

Reading<Task> task_of_code(std::string_view code) {
  auto task = classroom::read_code(code, all_kinds());
  return task ? Reading<Task>(Accepted{std::move(*task)}) : refusal_of_file(task.error());
}

Reading<Task> task_of_replays(std::string_view text) {
  Task task;
  for (const std::string_view replay : classroom::replays_in(text)) {
    Findings findings;
    LineReader reader(replay);
    const std::optional<Recording> start = read_heading(reader, all_kinds(), findings);
    if (!start) return findings.refusal();
    if (task.kind != nullptr && task.kind != start->kind)
      return refusal_of_file("These replays are of different games.");
    task.kind = start->kind;
    task.parts.push_back(start->setup);
  }
  return Accepted{std::move(task)};
}

Reading<Task> task_of_file(const classroom::Text& file) {
  if (!file) return std::unexpected(file.error());
  const std::string& text = file->value;
  if (classroom::is_task(text)) return classroom::read_task(text, all_kinds());
  if (is_recording(text)) return task_of_replays(text);
  const Reading<OpenedMap> map = open_found_map(find_map(text), all_kinds());
  if (!map) return std::unexpected(map.error());
  const auto& [kind, start] = map->value;
  return Accepted{Task{kind, {new_recording(*kind, {}, start).setup}}};
}

Reading<Task> task_of_address(std::string_view link) {
  const std::string_view fragment = classroom::find_fragment(link).value_or(link.substr(link.find('#') + 1));
  const std::vector<const GameKind*> kinds = all_kinds();
  const Address address = read_address(fragment, kinds, Date{});
  if (!address.complaints.empty()) return refusal_of_file(address.complaints.front());
  const GameKind& kind = *kinds[address.game];
  Setup setup = address.plan.options;
  setup.files = built_in_files(kind, address.plan.map);
  if (address.daily && address.daily->date != Date{})
    return Accepted{Task{&kind, {finished(make_daily_setup(kind, *address.daily, setup))}}};
  if (address.plan.fixes_seed) return Accepted{Task{&kind, {setup}}};
  return refusal_of_file("This address names no task, seed or date, so it gives each player another game.");
}

std::optional<Reading<Task>> task_of_link(std::string_view text) {
  for (const std::string_view key : {"task", "replay", "map"}) {
    for (classroom::FoundLink& link : classroom::find_links(text, key, 1)) {
      const std::string payload = link.payloads.front();
      return key == "task" && payload.size() <= longest_task_code ? task_of_code(payload)
                                                                  : task_of_file(unpack(std::move(link)));
    }
  }
  return classroom::find_fragment(text) || text.contains("game=") || text.contains("seed=")
             ? std::optional(task_of_address(text))
             : std::nullopt;
}

}  // namespace

Reading<Task> read_expected_task(const std::string& argument) {
  std::error_code not_a_path;
  if (argument != "-" && !std::filesystem::exists(argument, not_a_path)) {
    if (std::optional<Reading<Task>> task = task_of_link(argument)) return std::move(*task);
    if (argument.find_first_of("./\\") == std::string::npos) return task_of_code(argument);
  }
  classroom::Text text = load_text(argument, limits::recording_bytes);
  if (text) text = find_record(std::move(text->value));
  std::optional<Reading<Task>> linked = text && !record_in(text->value) ? task_of_link(text->value) : std::nullopt;
  return linked ? std::move(*linked) : task_of_file(text);
}

}  // namespace gridcade::cli
