#include "code/pane.hpp"

#include "exercises/exercise.hpp"
#include "ui/css.hpp"
#include "view/style.hpp"

namespace gridcade::code {
namespace {

/// Every row of buttons, with a name of its own.
std::vector<std::pair<std::string, const Pane::Row*>> rows_of(const Pane& pane) {
  std::vector<std::pair<std::string, const Pane::Row*>> rows{
      {"menu", &pane.menu}, {"choices", &pane.choices}, {"buttons", &pane.buttons}, {"games", &pane.games}};
  if (pane.decision) rows.emplace_back("steps", &pane.decision->steps);
  for (std::size_t index = 0; const Pane::Row& row : pane.table) rows.emplace_back(std::to_string(index++), &row);
  return rows;
}

std::string id_of(std::string_view row, std::size_t index, const Pane::Button& button) {
  return format("{} {} {}", {row, index, button.text});
}

void write_row(JsonWriter& json, std::string_view key, std::string_view name, std::span<const Pane::Button> row) {
  constexpr std::array looks{"plain", "main", "good", "bad", "stars"};
  json.begin_list(key);
  for (std::size_t index = 0; const Pane::Button& button : row) {
    const std::string id = id_of(name, index++, button);
    json.begin_object().text("text", button.text).text("id", button.action ? id : "").text("label", button.label);
    json.text("look", looks[std::to_underlying(button.look)]).boolean("chosen", button.is_chosen).end_object();
  }
  json.end_list();
}

void write_colours(JsonWriter& json) {
  namespace palette = view::palette;
  ui::write_style(json.begin_object("style"), palette::cyan, {});
  for (const auto& [name, colour] : {std::pair{"mint", palette::mint},
                                     {"coral", palette::coral},
                                     {"orchid", palette::orchid},
                                     {"orange", palette::orange}})
    json.text(name, css_colour(colour));
  json.end_object();
}

}  // namespace

Pane::Button stars_button(int lit, std::optional<Action> action) {
  Pane::Button button{.text = "",
                      .action = std::move(action),
                      .look = Pane::Button::Look::stars,
                      .label = translate("Stars: {0} of {1}", {lit, exercises::most_stars})};
  for (int star = 0; star < exercises::most_stars; ++star) button.text += star < lit ? "★" : "☆";
  return button;
}

std::string to_json(const Pane& pane) {
  JsonWriter json;
  write_colours(json.begin_object());
  json.begin_object("heading")
      .text("title", pane.title)
      .text("stars", pane.stars.text)
      .text("label", pane.stars.label)
      .end_object();
  json.begin_list("paragraphs");
  for (const std::string& paragraph : pane.paragraphs) json.text({}, paragraph);
  json.end_list();
  for (const auto& [name, row] : rows_of(pane) | std::views::take(4)) write_row(json, name, name, *row);
  if (const auto& progress = pane.progress) {
    json.begin_object("progress")
        .text("label", progress->label)
        .number("percent", progress->percent.value_or(-1))
        .end_object();
  }
  json.begin_list("table");
  for (std::size_t index = 0; const Pane::Row& row : pane.table) write_row(json, {}, std::to_string(index++), row);
  json.end_list();
  if (const auto& editor = pane.editor) {
    json.begin_object("editor").number("faultyLine", editor->faulty_line);
    json.text("label", translate("The program. Ctrl+Enter runs it, and Esc leaves it.")).end_object();
  }
  json.begin_list("messages");
  for (const auto& [text, colour] : pane.messages)
    json.begin_object().text("text", text).text("colour", css_colour(colour)).end_object();
  json.end_list();
  if (const auto& decision = pane.decision) {
    write_row(json, "steps", "steps", decision->steps);
    json.text("moment", decision->heading).text("notes", decision->notes).text("pointed", decision->pointed);
    json.text("state", decision->state).text("stateLabel", translate("The state that the program was given"));
  }
  return json.end_object().result();
}

const Action* action_of(const Pane& pane, std::string_view id) {
  for (const auto& [name, row] : rows_of(pane)) {
    for (std::size_t index = 0; const Pane::Button& button : *row) {
      if (id_of(name, index++, button) != id) continue;
      const std::optional<Action>& action = button.action;
      if (action) return &*action;
    }
  }
  return nullptr;
}

}  // namespace gridcade::code
