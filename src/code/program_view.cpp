#include "code/program_view.hpp"

#include "agent/league.hpp"
#include "classroom/stored_tasks.hpp"
#include "core/sorting.hpp"
#include "replay/names.hpp"

namespace gridcade::code {
namespace {

using Look = Pane::Button::Look;

std::string ending_of(const agent::Match& match, const screens::ResultWords& words) {
  const Recording& game = match.recording();
  if (game.is_for_two()) {
    return translate("You: {0}. The bot: {1}.",
                     {agent::score_of(match.now(), PlayerId::first), agent::score_of(match.now(), PlayerId::second)});
  }
  if (const std::optional<std::int64_t> result = game.kind->result(match.now()))
    return translate("Result: {0}.", {words.describe(*result)});
  return translate(match.now().is_last() ? N_("It was lost.")
                                         : N_("The game was stopped after ten minutes of its time."));
}

/// Python could not import a module whose own name a file has taken.
std::string file_name_of(const std::string& title) {
  const std::string name = file_named_after(title, ".py").substr(std::string_view("gridcade-").size());
  return name == "gridcade.py" || name == "random.py" ? "my-" + name : name;
}

}  // namespace

std::string ProgramView::title() const {
  const exercises::Exercise* const exercise = program().exercise;
  return exercise != nullptr ? numbered_title(*exercise) : program().title;
}

void ProgramView::take_text(const std::string& text) {
  stored_.set_text(text);
  is_edited_ = true;
}

void ProgramView::run() {
  parts_.python->stop();
  const exercises::Exercise* const exercise = program().exercise;
  check_ = {};
  shown_game_.reset();
  is_edited_ = false;
  objection_ = exercise != nullptr ? objection_to(*exercise, program().text) : std::nullopt;
  if (program().text.size() > most_program_bytes) objection_ = program_too_long();
  if (objection_) return;
  if (exercise != nullptr) {
    parts_.python->start(check_exercise());
  } else if (std::optional<Recording> game = shown_game_for_agent(*parts_.navigator, parts_.page.environment())) {
    parts_.python->start(play_game(std::move(*game)));
  }
}

Flow<> ProgramView::play_game(Recording game) {
  std::vector<agent::Player> players{agent::Program{}};
  if (game.is_for_two()) players.emplace_back(agent::bot_player(game, BotKind::smart, PlayerId::second));
  Outcome outcome = co_await parts_.python->play({std::move(game), std::move(players), longest_game}, {agent()});
  check_.games.push_back(std::move(outcome));
  show(0);
}

Flow<> ProgramView::check_exercise() {
  const Agent checked = agent();
  const exercises::Exercise& exercise = *program().exercise;
  co_await run_check(parts_.python, &exercise, checked, Seed{parts_.page.environment().random_bits()}, &check_);
  parts_.page.data().save(entry_of(standing_.course, exercise, checked.program, check_, parts_.page.date_ms()));
  standing_.stars = std::max(standing_.stars, check_.stars);
  const std::vector<std::size_t> worst_first = sorted_indices(
      check_.grades.size(),
      [this](std::size_t one, std::size_t other) { return check_.grades[one].stars < check_.grades[other].stars; });
  show(check_.games.back().match.failure() ? check_.games.size() - 1 : worst_first[exercise.spared_games]);
}

void ProgramView::show(std::size_t game) {
  shown_game_ = game;
  const agent::Match& match = check_.games[game].match;
  show_game(*parts_.navigator, match.recording(), title(), match.failure().has_value());
}

Flow<Then> ProgramView::share() {
  return run_menu(parts_.page, [this] {
    Outbox* const outbox = parts_.outbox;
    Menu menu{{.heading = translate("Share"),
               .paragraphs = {translate("The file runs under the tool too, with gridcade.py beside it.")}}};
    menu.add_button(translate("Copy link"),
                    [this, outbox] { copy_link(parts_.page, *outbox, {"program=", write_for_link(program())}); });
    const std::string name =
        file_name_of(program().exercise != nullptr ? std::string(program().exercise->name) : title());
    menu.add_button(translate("Save file"),
                    Action([this, outbox, name] { outbox->download(name, program().text); }).staying());
    menu.add_button(translate("Save gridcade.py"),
                    Action([outbox] { outbox->download("gridcade.py", std::string(module_text())); }).staying());
    menu.add_close_button(translate("Close"));
    return menu;
  });
}

Flow<> ProgramView::start_again() {
  const ui::Dialog question{.heading = translate("Reset"),
                            .accent = view::palette::coral,
                            .paragraphs = {translate("The starting program replaces yours. Your stars stay.")},
                            .buttons = {{translate("Keep it")}}};
  if (!co_await parts_.page.confirm(question, translate("Reset"))) co_return;
  take_text(starting_program(*program().exercise));
  ++restarts_;
}

void ProgramView::describe_games(Pane& pane) {
  if (!shown_game_) return;
  for (std::size_t index = 0; const exercises::Grade& grade : check_.grades) {
    Pane::Button& button = pane.games.emplace_back(stars_button(grade.stars, [this, index] { show(index); }));
    button.is_chosen = index++ == shown_game_;
    button.text = format("{} {}", {index, button.text});
    button.label = translate("Game {0}. {1}", {index, button.label});
  }
  const auto& [match, line] = check_.games[*shown_game_];
  if (const std::optional<agent::Failure>& failure = match.failure()) {
    pane.messages.push_back(note_on_failure(failure->cause, line));
    if (pane.editor && !is_edited_) pane.editor->faulty_line = line;
  } else if (check_.grades.empty()) {
    pane.messages.push_back({ending_of(match, parts_.navigator->tab_of(*match.recording().kind).definition().results),
                             view::palette::text});
  } else {
    const std::string verdict =
        check_.stars > 0 ? translate_plural("Passed, with {0} star.", "Passed, with {0} stars.", check_.stars)
                         : translate("Not passed yet.");
    pane.messages.push_back(
        {format("{} {}", {verdict, translate("Game {0}. {1}", {*shown_game_ + 1, check_.grades[*shown_game_].result})}),
         check_.stars > 0 ? view::palette::mint : view::palette::orange});
  }
}

void ProgramView::describe(Pane& pane) {
  pane.title = title();
  pane.editor = {Hasher().add(stored_.reference().id.hash, restarts_).result(), program().text};
  add_run_and_stop(pane, *parts_.navigator, *parts_.python, translate("Run"), [this] { run(); });
  // The game so far shows where the program was stuck.
  if (parts_.python->is_running()) pane.buttons.back().action = [this] { parts_.python->stop_match(); };
  pane.buttons.push_back({translate("Share"), [this] { return share(); }});
  if (const exercises::Exercise* const exercise = program().exercise) {
    pane.stars = stars_button(standing_.stars);
    const Phrase counting = exercise->spared_games == 0 ? N_("The worst of five games counts.")
                                                        : N_("The second worst of five games counts.");
    pane.paragraphs = {translate(exercise->task), format("{} {}", {translate(exercise->goal), translate(counting)})};
    pane.buttons.push_back({translate("Reset"), [this] { return start_again(); }});
    pane.buttons.push_back(
        {translate("Next exercise"), standing_.go_on, standing_.stars > 0 ? Look::good : Look::plain});
  } else if (!shown_game_) {
    pane.paragraphs = {
        translate("Run lets this program play the game on the board. If you are new here, start with Exercises.")};
  }
  if (parts_.python->is_running()) {
    pane.progress = {translate("The program is playing.")};
    if (program().exercise != nullptr)
      pane.progress->percent = static_cast<int>(100 * check_.games.size() / exercises::games_in_a_check);
  }
  if (objection_) pane.messages.push_back({*objection_, view::palette::coral});
  describe_games(pane);
}

}  // namespace gridcade::code
