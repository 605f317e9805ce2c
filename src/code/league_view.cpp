#include "code/league_view.hpp"

#include "screens/loading.hpp"

namespace gridcade::code {
namespace {

/// Two players meet on one seed, since each also has many opponents.
std::size_t seeds_for(const Setup& setup) { return is_for_two(setup) ? 1 : 5; }

}  // namespace

LeagueView::LeagueView(Page page, const screens::Navigator& navigator, Python& python, std::vector<Program> programs,
                       const exercises::Exercise* exercise)
    : page_(page),
      navigator_(&navigator),
      python_(&python),
      programs_(std::move(programs)),
      identity_(Hasher().add(page.environment().random_bits()).result()) {
  if (exercise != nullptr) contests_.push_back({translate(exercise->title), exercise->kind, exercise->setup(Seed{})});
  for (const GameKind* kind : navigator.kinds()) {
    if (kind == &navigator.shown_tab().kind() && exercise == nullptr) contest_ = contests_.size();
    // Each seed then has a map of its own.
    contests_.push_back({translate(kind->title), kind, with_page_defaults(*kind, {})});
    for (const Variant& variant : kind->variants) {
      if (variant.option != &players_option) continue;
      contests_.push_back({translate(variant.title), kind, with_page_defaults(*kind, built_in_setup(*kind))});
      contests_.back().setup.choose(players_option, variant.value);
    }
  }
  contests_.push_back({translate("The game on the board"), nullptr});
}

void LeagueView::run() {
  python_->stop();
  Contest contest = contests_[contest_];
  if (contest.kind == nullptr) {
    const std::optional<Recording> shown = shown_game_for_agent(*navigator_, page_.environment());
    if (!shown) return;
    contest = {"", shown->kind, shown->setup};
  }
  league_.emplace(*contest.kind, contest.setup, programs_.size(), seeds_for(contest.setup));
  played_.clear();
  shown_game_.reset();
  python_->start(play_all());
}

Flow<> LeagueView::play_all() {
  while (league_ && played_.size() < league_->game_count()) {
    agent::League& league = *league_;
    const agent::League::Game game = league.game(played_.size());
    std::vector<Agent> agents;
    agents.reserve(game.agents.size());
    for (const std::size_t program : game.agents)
      agents.push_back({Hasher().add(identity_, program).result(), programs_[program].text});
    const auto [match, line] = co_await python_->play(league.start(game, longest_game), std::move(agents));
    league.add_result(game, match);
    Recording recording = match.recording();
    recording.notes = {};
    played_.push_back({game,
                       write_recording(recording),
                       {agent::score_of(match.now(), PlayerId::first), agent::score_of(match.now(), PlayerId::second)},
                       {has_won(match, PlayerId::first), has_won(match, PlayerId::second)},
                       match.failure(),
                       line});
  }
}

std::string LeagueView::title_of(const Played& played) const {
  const std::string& first = programs_[played.game.agents.front()].title;
  return played.game.agents.size() == 1
             ? translate("{0}, seed {1}", {first, std::to_underlying(played.game.setup.seed)})
             : translate("{0} against {1}", {first, programs_[played.game.agents.back()].title});
}

Flow<> LeagueView::watch(std::size_t game, std::size_t program) {
  const Played played = played_[game];
  shown_game_ = game;
  shown_program_ = played.failure ? played.game.agents[std::to_underlying(played.failure->player)] : program;
  Reading<VerifiedReplay> replay = co_await screens::verify_replay(page_, played.replay, navigator_->kinds());
  if (replay) show_game(*navigator_, std::move(replay->value.recording), title_of(played), played.failure.has_value());
}

Pane::Button LeagueView::cell_for(std::size_t game, std::size_t side) {
  using Look = Pane::Button::Look;
  const Played& played = played_[game];
  const bool has_failed = played.failure && played.failure->player == both_players[side];
  const Look look = played.wins[side] ? Look::good : Look::plain;
  const std::string score = Insert::grouped(played.scores[side]).text();
  const std::string text = has_failed ? translate("failed") : score + (played.wins[side] ? " ✓" : "");
  return {text, [this, game, program = played.game.agents[side]] { return watch(game, program); },
          has_failed ? Look::bad : look, game == shown_game_, format("{}: {}", {title_of(played), text})};
}

Pane::Row LeagueView::row_for(const agent::Standing& standing) {
  const std::size_t program = standing.agent;
  const auto show_program = [this, program] {
    shown_program_ = program;
    shown_game_.reset();
  };
  Pane::Row row{{.text = programs_[program].title, .action = show_program, .is_chosen = program == shown_program_}};
  const std::optional<agent::Spread> spread = agent::spread_of(standing.scores);
  row.push_back({spread ? Insert::grouped(spread->median).text() : ""});
  row.push_back({spread ? format("{} … {}", {Insert::grouped(spread->least), Insert::grouped(spread->most)}) : ""});
  for (const int count : {standing.wins, standing.failures})
    row.push_back({standing.games > 0 ? std::to_string(count) : ""});
  for (std::size_t game = 0; game < played_.size(); ++game) {
    for (std::size_t side = 0; side < played_[game].game.agents.size(); ++side) {
      if (played_[game].game.agents[side] == program) row.push_back(cell_for(game, side));
    }
  }
  return row;
}

void LeagueView::describe_choice(Pane& pane) const {
  if (!shown_program_) return;
  pane.editor = {Hasher().add(identity_, *shown_program_).result(), programs_[*shown_program_].text,
                 /*is_read_only=*/true};
  if (!shown_game_) return;
  const Played& played = played_[*shown_game_];
  if (played.failure) pane.messages.push_back(note_on_failure(played.failure->cause, played.line));
  pane.editor->faulty_line = played.line;
}

void LeagueView::describe(Pane& pane) {
  pane.title = translate("League");
  if (!league_) {
    pane.paragraphs = {translate(
        "Choose a game, and press Run. All programs play the same five seeds, or each other from both sides.")};
  }
  for (std::size_t index = 0; index < contests_.size(); ++index) {
    pane.choices.push_back({.text = contests_[index].title,
                            .action = [this, index] { contest_ = index; },
                            .is_chosen = index == contest_});
  }
  add_run_and_stop(pane, *navigator_, *python_, translate("Run"), [this] { run(); });
  if (league_ && python_->is_running()) {
    pane.progress = {translate("Game {0} of {1}", {played_.size() + 1, league_->game_count()}),
                     static_cast<int>(100 * played_.size() / league_->game_count())};
  }

  pane.table = {{{translate("Program")},
                 {translate("Median")},
                 {translate("Range")},
                 {translate("Wins")},
                 {translate("Failures")},
                 {translate("Games")}}};
  for (const agent::Standing& standing : league_ ? league_->table() : std::vector<agent::Standing>())
    pane.table.push_back(row_for(standing));
  for (std::size_t program = 0; !league_ && program < programs_.size(); ++program)
    pane.table.push_back(row_for({program}));
  describe_choice(pane);
}

}  // namespace gridcade::code
