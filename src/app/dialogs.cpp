#include "app/dialogs.hpp"

#include <array>

#include "view/cast.hpp"

namespace gridcade::app {
namespace {

using ui::Do;
namespace palette = view::palette;

constexpr std::array<ui::KeyHint, 13> common_keys{{{"Backspace", "Hold to rewind"},
                                                   {"I", "See the last death again"},
                                                   {"V", "Watch this game as a replay"},
                                                   {"C F", "Copy its link; save it as a file"},
                                                   {"H", "Your best results and recent games"},
                                                   {"Space", "Pause, or go on"},
                                                   {"R", "Restart"},
                                                   {"L", "The list of maps"},
                                                   {"O", "Open a file; or drop or paste one"},
                                                   {"+ − 0", "Zoom in, out, and to fit"},
                                                   {"1 2", "Switch game"},
                                                   {"M", "Sound on or off"},
                                                   {"Enter Esc", "Press the yellow button; close a card"}}};

constexpr std::array<ui::KeyHint, 8> watching_keys{{{"Space B", "Play or stop; play backward"},
                                                    {"← →", "Step"},
                                                    {"↑ ↓", "Faster, slower"},
                                                    {"Home End", "First, last"},
                                                    {"PgUp PgDn", "Previous and next mark"},
                                                    {"T N", "Take over from here; new game on this map"},
                                                    {"C F", "Copy the link; save as a file"},
                                                    {"Esc", "Back to your game"}}};

std::string in_capitals(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

ui::Dialog summary_of(Table& table) {
  const AnyState& state = table.session().now();
  ui::Dialog card = table.screen().summary(state);
  const std::optional<std::int64_t> best = table.record().best;
  if (table.session().recording().practice) {
    card.paragraphs.push_back(sentence("This was practice, so it sets no record."));
  } else if (table.has_set_record()) {
    card.paragraphs.push_back(sentence("That is your best so far!"));
  } else if (best) {
    card.paragraphs.push_back(sentence("Your best: {}.", {table.screen().describe_result(*best)}));
  }
  const std::size_t next = table.plan().map + 1;
  const bool won = state.status() == Status::won;
  if (won && next < table.kind().built_in.size())
    card.buttons.push_back({"Next map", {Do::play_map, static_cast<int>(next)}});
  if (const std::optional<int> lives = table.lives()) {
    const bool finished = won && card.buttons.empty();
    card.paragraphs.push_back(
        sentence(finished ? "You have finished the tour! Lives left: {}." : "Lives left on the tour: {}.", {*lives}));
  }
  card.buttons.push_back({"Play again", {Do::restart}});
  card.buttons.push_back({"Watch", {Do::play, 1}});
  card.buttons.push_back({"Share", {Do::show_sharing}});
  return card;
}

ui::Tile row_of(const PageGame& game, const store::Entry& entry, bool is_best, int index) {
  const std::optional<std::int64_t> result = entry.number("result");
  const char* const without_result = entry.text("status") == "lost" ? "lost after {}" : "left after {}";
  std::string outcome =
      result ? game.make_screen()->describe_result(*result)
             : sentence(without_result, {ui::clock_text(entry.number("ticks").value_or(0) / ticks_per_second)});
  if (const std::string options = entry.text("options"); !options.empty()) outcome += " · " + options;
  const char* const recent = entry.number("practice") ? "Practice: {}" : "Recent: {}";
  return {nullptr,
          sentence("{} · {}", {game.kind->title, entry.text("title")}),
          sentence(is_best ? "Best: {}" : recent, {outcome}),
          is_best ? palette::mint : palette::quiet,
          {Do::watch_stored_game, index}};
}

}  // namespace

ui::Dialog help_card(const Table& table) {
  if (table.session().is_watching()) {
    return {.heading = sentence("WATCHING"),
            .paragraphs = {sentence("On the scrubber, a red line is a death, a gold dot a pellet or a key, and a green "
                                    "square a cleared board.")},
            .keys = {watching_keys.begin(), watching_keys.end()},
            .buttons = {{"Got it", {Do::close_dialog}}}};
  }
  ui::Dialog help = table.screen().help();
  help.keys.insert(help.keys.end(), common_keys.begin(), common_keys.end());
  help.buttons.push_back({"Got it", {Do::close_dialog}});
  return help;
}

ui::Dialog map_picker(Table& table) {
  ui::Dialog picker{.heading = sentence("MAPS"), .cursor = static_cast<int>(table.plan().map)};
  for (int index = 0; const Option* option : table.kind().options) {
    const ui::Action action{Do::set_option, index++};
    if (!option->names.empty())
      picker.choices.push_back({option->label, option->names, table.plan().options.value_of(*option), action});
  }
  for (std::size_t index = 0; index < table.shelf().size(); ++index) {
    const store::Record record = table.record_of(index);
    const std::string untried =
        record.attempts == 0 ? sentence("not tried yet") : sentence("attempts: {}", {record.attempts});
    picker.tiles.push_back({&table.shelf().thumbnail(index),
                            table.shelf()[index].title,
                            record.best ? table.screen().describe_result(*record.best) : untried,
                            record.best ? palette::mint : palette::quiet,
                            {Do::play_map, static_cast<int>(index)}});
  }
  if (table.kind().built_in.size() > 1) picker.buttons.push_back({"Tour", {Do::start_tour}});
  picker.buttons.push_back({"Open file", {Do::ask_for_file}});
  picker.buttons.push_back({"Close", {Do::close_dialog}});
  return picker;
}

ui::Dialog ghost_card(const Table& table, std::size_t ghost) {
  const view::Character& character = view::character_of(ghost);
  ui::Dialog card{.heading = in_capitals(view::name_of_ghost(ghost)),
                  .accent = character.colour,
                  .paragraphs = {sentence(character.biography)},
                  .buttons = {{"Close", {Do::close_dialog}}}};
  table.screen().describe_ghost(table.session().now(), ghost, card);
  return card;
}

ui::Dialog file_card(std::string_view name, const Diagnostics& diagnostics) {
  const bool refused = !diagnostics.errors.empty();
  return {.heading = sentence(refused ? "NOT OPENED" : "OPENED, WITH NOTES"),
          .accent = refused ? palette::coral : palette::orange,
          .paragraphs = {std::string(name)},
          .diagnostics = refused ? diagnostics.errors : diagnostics.warnings,
          .buttons = {{refused ? "Close" : "Go on", {Do::close_dialog}}}};
}

ui::Dialog link_card(std::vector<std::string> complaints) {
  return {.heading = sentence("CHECK THE LINK"),
          .accent = palette::orange,
          .paragraphs = std::move(complaints),
          .buttons = {{"Play anyway", {Do::close_dialog}}}};
}

ui::Dialog progress_card(float progress) {
  return {.heading = sentence("WORKING"),
          .paragraphs = {sentence("Playing the game through: {}%", {static_cast<int>(progress * 100)})},
          .buttons = {{"Cancel", {Do::cancel_work}}}};
}

ui::Dialog sharing_card(const Recording& recording) {
  ui::Dialog card{.heading = sentence("SHARE"),
                  .paragraphs = {sentence("The link holds the whole game, and no server ever sees it.")},
                  .buttons = {{"Copy link", {Do::copy_link}}, {"Save file", {Do::save_replay}}}};
  if (LogWriter::can_write(recording) && !recording.is_footage)
    card.buttons.push_back({"Save log", {Do::save_position_log}});
  card.buttons.push_back({"Close", {Do::close_dialog}});
  return card;
}

ui::Dialog stored_games_card(store::Archive& archive, std::span<const PageGame> games,
                             std::vector<store::Named>& listed) {
  ui::Dialog card{.heading = sentence("YOUR GAMES"),
                  .buttons = {{"Close", {Do::close_dialog}},
                              {"Export", {Do::export_all}},
                              {"Import", {Do::ask_for_file}},
                              {"Erase", {Do::ask_to_erase}}}};
  listed.clear();
  for (const bool best : {true, false}) {
    for (store::Named& each : best ? archive.bests() : archive.recents()) {
      const auto game =
          std::ranges::find(games, each.entry.text("game"), [](const PageGame& one) { return one.kind->name; });
      if (game == games.end()) continue;
      card.tiles.push_back(row_of(*game, each.entry, best, static_cast<int>(listed.size())));
      listed.push_back(std::move(each));
    }
  }
  card.paragraphs = {sentence(listed.empty() ? "Your best results and recent games will be kept here, in this browser."
                                             : "Pick one to watch it.")};
  return card;
}

ui::Dialog erasing_card() {
  return {.heading = sentence("ERASE EVERYTHING?"),
          .accent = palette::coral,
          .paragraphs = {sentence(
              "All results, games and maps that this browser has stored for Gridcade will be gone for good.")},
          .buttons = {{"Keep them", {Do::show_stored_games}}, {"Erase", {Do::erase_all}}}};
}

std::optional<ui::Dialog> status_card(Table& table, bool by_touch) {
  const Session& session = table.session();
  if (!session.is_live() || session.is_settling() || (session.is_poised() && table.lives() != 0)) return std::nullopt;
  if (table.lives() == 0) {
    return ui::Dialog{
        .heading = sentence("THE TOUR IS OVER"),
        .accent = palette::coral,
        .paragraphs = {sentence("You reached map {} of {}.", {table.plan().map + 1, table.kind().built_in.size()})},
        .buttons = {{"New tour", {Do::start_tour}}, {"Maps", {Do::show_maps}}}};
  }
  if (session.now().is_last()) return summary_of(table);
  if (!session.is_paused()) return std::nullopt;
  return ui::Dialog{.heading = sentence("PAUSED"),
                    .paragraphs = {sentence(by_touch ? "Swipe to go on." : "Press Space or a direction to go on.")},
                    .buttons = {{"Go on", {Do::toggle_pause}}, {"Restart", {Do::restart}}, {"Watch", {Do::play, 1}}}};
}

}  // namespace gridcade::app
