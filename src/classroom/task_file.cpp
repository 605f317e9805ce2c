#include "classroom/task_file.hpp"

#include "replay/heading.hpp"
#include "replay/names.hpp"

namespace gridcade::classroom {
namespace {

constexpr int task_format_version = 2;

}  // namespace

bool is_task(std::string_view text) { return first_words(first_line_of(text), 2) == "gridcade task"; }

std::string write_task(const Task& task) {
  std::string text = format("Gridcade task {}\n", {task.handout != 0 ? task_format_version : 1});
  if (!task.title.empty()) text += format("title {}\n", {task.title});
  if (task.handout != 0) text += format("handout {}\n", {task.handout});
  if (!task.class_name.empty()) text += format("class {}\n", {task.class_name});
  if (task.has_own_deals) text += "deals own\n";
  for (const Setup& part : task.parts) text += write_heading(new_recording(*task.kind, part));
  return text + format("end {}\n", {to_text(identity_of(task))});
}

Reading<Task> read_task(std::string_view decoded_text, std::span<const GameKind* const> kinds) {
  Findings findings;
  LineReader reader(decoded_text);
  Line line = reader.next().value_or(Line{});
  const std::vector<Word> first = words_of(line, 3);
  if (first.size() == 3 && parse_number(first[2].text, task_format_version + 1, 1'000'000)) {
    findings.error(line, 1, translate("This task is from a newer version of Gridcade. Open it with that version."));
    return findings.refusal();
  }
  Task task;
  // A part is a replay's heading, whose reader has to see its first line too.
  for (LineReader before = reader; const std::optional<Line> next = reader.next(); before = reader) {
    line = *next;
    const std::string words = first_words(line, 4);
    if (std::optional<std::string> title = text_after("title", line)) {
      task.title = std::move(*title);
    } else if (std::optional<std::string> class_name = text_after("class", line)) {
      task.class_name = std::move(*class_name);
    } else if (const std::optional<std::string> number = text_after("handout", line)) {
      task.handout = static_cast<int>(parse_number(*number, 1, largest_handout_number).value_or(0));
    } else if (words == "deals own") {
      task.has_own_deals = true;
    } else if (words.starts_with("end ")) {
      if (task.kind != nullptr && words == "end " + to_text(identity_of(task))) return Accepted{std::move(task)};
      break;
    } else {
      reader = before;
      Findings of_part;
      const std::optional<Recording> part = read_heading(reader, kinds, of_part);
      if (!part || (task.kind != nullptr && task.kind != part->kind) || std::ssize(task.parts) == most_parts) break;
      task.kind = part->kind;
      task.parts.push_back(part->setup);
    }
  }
  findings.error(line, 1, translate("The task is damaged or cut off. Ask for it again."));
  return findings.refusal();
}

}  // namespace gridcade::classroom
