#include "code/program.hpp"

#include "embedded/python_examples.hpp"
#include "lesson/coding.hpp"
#include "play/mode.hpp"
#include "replay/names.hpp"

namespace gridcade::code {
namespace {

/// As Python reads them, and as the editor gives them back.
std::string with_plain_line_breaks(std::string_view text) {
  std::string plain;
  for (char last = 0; const char letter : text) {
    if (letter != '\n' || last != '\r') plain += letter == '\r' ? '\n' : letter;
    last = letter;
  }
  return plain;
}

Program read_linked_program(std::string_view text) {
  Program program;
  for (LineReader reader(text); const std::optional<Line> line = reader.next();) {
    if (const std::optional<std::string_view> code = unfenced(*line)) program.text.append(*code) += '\n';
    program.title = text_after("title", *line).value_or(program.title);
    if (const std::optional<std::string> name = text_after("exercise", *line))
      program.exercise = exercises::find(*name);
  }
  return program;
}

}  // namespace

std::string program_too_long() {
  return translate("A program may have at most {0} bytes.", {Insert::grouped(most_program_bytes)});
}

Program example_program() { return {translate("My agent"), std::string(embedded::python_examples.front())}; }

std::string_view module_text() { return embedded::python_examples.back(); }

std::expected<Program, std::string> read_program(const File& file) {
  std::string_view name = file.name;
  if (name.ends_with(".py")) name.remove_suffix(3);
  Program program{play::shown_title(std::string(name)), with_plain_line_breaks(file.text)};
  if (file.text.starts_with(lesson::program_heading)) {
    if (first_line_of(file.text).text != format("{} 1", {lesson::program_heading}))
      return std::unexpected(translate("This program is from a newer version of Gridcade. Open it with that version."));
    program = read_linked_program(file.text);
  }
  if (program.text.size() > most_program_bytes) return std::unexpected(program_too_long());
  if (!LineReader(program.text).next()) return std::unexpected(translate("This file is empty, or is not text."));
  return program;
}

std::string write_for_link(const Program& program) {
  std::string text = format("{} 1\ntitle {}\n", {lesson::program_heading, program.title});
  if (program.exercise != nullptr) text += format("exercise {}\n", {program.exercise->name});
  return text + fenced(program.text);
}

StoredProgram::StoredProgram(Page page, Program program, std::optional<Hash> work)
    : page_(page), program_(std::move(program)), work_(work), identity_(store::ItemKind::program, page.environment()) {}

StoredProgram::StoredProgram(Page page, const store::Item& item)
    : page_(page),
      program_{item.entry.text("title"), item.entry.body, exercises::find(item.entry.text("exercise"))},
      work_(item.entry.hash("work")),
      identity_(reference_to(item), page.environment()) {}

void StoredProgram::set_text(std::string text) {
  program_.text = std::move(text);
  save();
}

void StoredProgram::set_title(std::string title) {
  program_.title = std::move(title);
  save();
}

void StoredProgram::save() {
  store::Entry entry;
  entry.set("title", program_.title).set("time", page_.date_ms()).body = program_.text;
  if (program_.exercise != nullptr) entry.set("exercise", program_.exercise->name);
  if (work_) entry.set("work", *work_);
  page_.data().save(identity_.next_revision(std::move(entry)));
}

std::vector<store::Item> list_own_programs(store::Transaction& transaction) {
  std::vector<store::Item> programs = list_items(transaction, store::ItemKind::program);
  std::erase_if(programs, [](const store::Item& program) { return program.entry.has("work"); });
  return programs;
}

std::optional<store::Item> find_program(store::Transaction& transaction, const Program& program) {
  for (const store::Item& listed : list_own_programs(transaction)) {
    if (listed.entry.text("title") != program.title) continue;
    std::optional<store::Item> item = load_item(transaction, listed.id);
    if (item && item->entry.body == program.text) return item;
  }
  return std::nullopt;
}

std::optional<store::Item> program_of_work(store::Transaction& transaction, Hash work) {
  for (const store::Item& program : list_items(transaction, store::ItemKind::program)) {
    if (program.entry.hash("work") == work) return load_item(transaction, program.id);
  }
  return std::nullopt;
}

}  // namespace gridcade::code
