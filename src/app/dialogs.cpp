#include "app/dialogs.hpp"

#include <array>

#include "view/cast.hpp"

namespace gridcade::app {
namespace {

using ui::Do;
namespace palette = view::palette;

constexpr auto chase_keys = std::to_array<ui::KeyHint>({{"Space", "Pause, or go on"},
                                                        {"Backspace", "Hold to rewind"},
                                                        {"I", "See the last death again"},
                                                        {"P X", "Practice; what ghosts see"},
                                                        {"E", "Map editor"}});

constexpr auto common_keys = std::to_array<ui::KeyHint>({{"R", "Restart"},
                                                         {"L", "Maps or deals"},
                                                         {"T", "Today's game"},
                                                         {"K", "Race your best run"},
                                                         {"V", "Watch this game as a replay"},
                                                         {"C F", "Copy the link; save as a file"},
                                                         {"H", "Best results and recent games"},
                                                         {"O", "Open a file; or drop or paste one"},
                                                         {"+ − 0", "Zoom in, out, and to fit"},
                                                         {"1 2 3", "Switch game"},
                                                         {"M ,", "Sound on or off; settings"},
                                                         {"Esc", "Menu; close a card"}});

constexpr std::array<ui::KeyHint, 9> watching_keys{{{"Space B", "Play or stop; play backward"},
                                                    {"← →", "Step"},
                                                    {"↑ ↓", "Faster, slower"},
                                                    {"Home End", "First, last"},
                                                    {"PgUp PgDn", "Previous and next mark"},
                                                    {"T N", "Take over from here; new game on this map"},
                                                    {"K", "Race this replay"},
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
    card.paragraphs.push_back(translate("This was practice, so it sets no record."));
  } else if (table.has_set_record()) {
    card.paragraphs.push_back(translate("That is your best so far!"));
  } else if (best) {
    card.paragraphs.push_back(translate("Your best: {}.", {table.screen().describe_result(*best)}));
  }
  if (const Rival* const rival = table.rival()) {
    const std::optional<std::int64_t> own = table.screen().result(state);
    const std::optional<std::int64_t> other = table.screen().result(rival->last());
    const char* const outcome = own > other ? "You have won the race." : "The replay has won the race.";
    card.paragraphs.push_back(translate(own == other ? "The race is a draw." : outcome));
  }
  const bool won = state.status() == Status::won;
  if (table.has_next_map()) card.buttons.push_back({"Next map", {Do::next_map}});
  if (table.daily()) card.buttons.push_back({"Copy result", {Do::copy_result}});
  if (const std::optional<int> lives = table.lives()) {
    const bool finished = won && card.buttons.empty();
    card.paragraphs.push_back(
        translate(finished ? "You have finished the tour! Lives left: {}." : "Lives left: {}.", {*lives}));
  }
  card.buttons.push_back({"Play again", {Do::restart}});
  card.buttons.push_back({"Watch", {Do::play, 1}});
  if (!table.daily()) card.buttons.push_back({"Share", {Do::show_sharing}});
  return card;
}

ui::Tile row_of(const PageGame& game, const store::Entry& entry, bool is_best, int index) {
  const std::optional<std::int64_t> result = entry.number("result");
  const char* const without_result = entry.text("status") == "lost" ? "lost after {}" : "left after {}";
  const std::int64_t ticks = entry.number("ticks").value_or(0);
  std::string outcome = game.kind->ticks_are_moves
                            ? translate("left after {} {move|moves}", {ticks})
                            : translate(without_result, {ui::clock_text(ticks / ticks_per_second)});
  if (result) outcome = game.make_screen()->describe_result(*result);
  const std::string options = entry.text("options");
  for (const Word& word : words_of({1, options}, 12)) {
    outcome += " " + (word.column == 1 ? std::string("· ") : "") +
               (word.text.front() <= '9' ? word.text : translate(word.text.c_str()));
  }
  const char* const recent = entry.number("practice") ? "Practice: {}" : "Recent: {}";
  return {nullptr,
          format("{} · {}", {translate(game.kind->title), entry.text("title")}),
          translate(is_best ? "Best: {}" : recent, {outcome}),
          is_best ? palette::mint : palette::quiet,
          {Do::watch_stored_game, index}};
}

}  // namespace

ui::Dialog help_card(ui::Dialog help, bool is_editing, const Table& table) {
  help.buttons = {{"Got it", {Do::close_dialog}}};
  if (is_editing) return help;
  if (table.session().is_watching()) {
    return {
        .heading = translate("WATCHING"),
        .paragraphs = {translate("On the scrubber, a red line is a death, a gold dot a pellet, a key or a chain, and a "
                                 "square a cleared board or a golden vortex.")},
        .keys = {watching_keys.begin(), watching_keys.end()},
        .buttons = {{"Got it", {Do::close_dialog}}}};
  }
  if (!table.kind().ticks_are_moves) help.keys.insert(help.keys.end(), chase_keys.begin(), chase_keys.end());
  help.keys.insert(help.keys.end(), common_keys.begin(), common_keys.end());
  return help;
}

ui::Dialog journal_card(const Table& table) {
  ui::Dialog card{.heading = translate("EQUATIONS"),
                  .lines = table.screen().journal(table.session().now()),
                  .buttons = {{"Close", {Do::close_dialog}}}};
  card.paragraphs = {translate(card.lines.empty() ? "There are none yet."
                                                  : "The newest come first. An arrow marks a step of a chain.")};
  return card;
}

std::string result_line(const Table& table) {
  const std::optional<std::int64_t> result = table.screen().result(table.session().timeline().last());
  return format("Gridcade · {} · {}: {}{}",
                {translate(table.kind().title), table.title(),
                 result ? table.screen().describe_result(*result) : translate("no result"),
                 table.session().recording().practice ? " (" + translate("Practice") + ")" : ""});
}

ui::Dialog ghost_card(const Table& table, std::size_t ghost) {
  const view::Character& character = view::character_of(ghost);
  ui::Dialog card{.heading = in_capitals(view::name_of_ghost(ghost)),
                  .accent = character.colour,
                  .paragraphs = {translate(character.biography)},
                  .buttons = {{"Close", {Do::close_dialog}}}};
  table.screen().describe_ghost(table.session().now(), ghost, card);
  return card;
}

ui::Dialog file_card(std::string_view name, const Diagnostics& diagnostics) {
  const bool refused = !diagnostics.errors.empty();
  return {.heading = translate(refused ? "NOT OPENED" : "OPENED, WITH NOTES"),
          .accent = refused ? palette::coral : palette::orange,
          .paragraphs = {std::string(name)},
          .diagnostics = refused ? diagnostics.errors : diagnostics.warnings,
          .buttons = {{refused ? "Close" : "Go on", {Do::close_dialog}}}};
}

ui::Dialog link_card(std::vector<std::string> complaints) {
  return {.heading = translate("CHECK THE LINK"),
          .accent = palette::orange,
          .paragraphs = std::move(complaints),
          .buttons = {{"Play anyway", {Do::close_dialog}}}};
}

ui::Dialog progress_card(float progress) {
  return {.heading = translate("WORKING"),
          .paragraphs = {translate("Playing the game through: {}%", {static_cast<int>(progress * 100)})},
          .buttons = {{"Cancel", {Do::cancel_work}}}};
}

ui::Dialog sharing_card(const Recording& recording) {
  ui::Dialog card{.heading = translate("SHARE"),
                  .paragraphs = {translate("The link holds the whole game, and no server ever sees it.")},
                  .buttons = {{"Copy link", {Do::copy_link}}, {"Save file", {Do::save_replay}}}};
  if (LogWriter::can_write(recording) && !recording.is_position_log)
    card.buttons.push_back({"Save log", {Do::save_position_log}});
  card.buttons.push_back({"Close", {Do::close_dialog}});
  return card;
}

ui::Dialog stored_games_card(store::Archive& archive, std::span<const PageGame> games,
                             std::vector<store::Named>& listed) {
  ui::Dialog card{.heading = translate("YOUR GAMES"),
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
  card.paragraphs = {translate(listed.empty() ? "Your best results and recent games will be kept here, in this browser."
                                              : "Pick one to watch it.")};
  return card;
}

ui::Dialog erasing_card() {
  return {.heading = translate("ERASE EVERYTHING?"),
          .accent = palette::coral,
          .paragraphs = {translate(
              "All results, games and maps that this browser has stored for Gridcade will be gone for good.")},
          .buttons = {{"Keep them", {Do::show_stored_games}}, {"Erase", {Do::erase_all}}}};
}

std::optional<ui::Dialog> status_card(Table& table, bool by_touch) {
  const Session& session = table.session();
  // A move's chain is seen to its end first.
  if (table.kind().ticks_are_moves && !table.feedback().effects.is_settled()) return std::nullopt;
  if (std::optional<ui::Dialog> own = session.is_live() ? table.screen().card(session.now()) : std::nullopt) return own;
  if (!session.is_live() || session.is_settling() || (session.is_poised() && table.lives() != 0)) return std::nullopt;
  if (table.lives() == 0) {
    const bool is_endless = session.recording().setup.files.empty();
    return ui::Dialog{.heading = translate(is_endless ? "GAME OVER" : "THE TOUR IS OVER"),
                      .accent = palette::coral,
                      .paragraphs = {is_endless ? translate("No lives are left.")
                                                : translate("You reached map {} of {}.",
                                                            {table.plan().map + 1, table.kind().built_in.size()})},
                      .buttons = {{"Play again", {Do::restart}}, {"Maps", {Do::show_maps}}}};
  }
  if (session.now().is_last()) return summary_of(table);
  if (!session.is_paused()) return std::nullopt;
  return ui::Dialog{
      .heading = translate("PAUSED"),
      .paragraphs = {translate(by_touch ? "The game is waiting for you." : "Press Space or a direction to go on.")},
      .buttons = {{"Go on", {Do::toggle_pause}}, {"Restart", {Do::restart}}, {"Watch", {Do::play, 1}}}};
}

}  // namespace gridcade::app
