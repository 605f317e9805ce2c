#include "presenters/mosaic/presenter.hpp"

#include "games/mosaic/bots.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/topic/game.hpp"
#include "presenters/mosaic/answer_pad.hpp"
#include "presenters/mosaic/controls.hpp"
#include "presenters/mosaic/notes.hpp"
#include "presenters/mosaic/offers.hpp"
#include "presenters/mosaic/puzzle_guide.hpp"
#include "presenters/mosaic/tile_input.hpp"
#include "presenters/mosaic/topic_presenter.hpp"
#include "presenters/mosaic/words.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/mosaic/music.hpp"
#include "view/mosaic/speech.hpp"
#include "view/sounds.hpp"

namespace gridcade::mosaic {
namespace {

using play::Playback;
using screens::Feedback;

/// A task has its own way on, and its marks must not come from the tutorial's advice.
bool is_in_task(const Playback& playback) { return playback.recording().label != Label{}; }

class MosaicPresenter final : public screens::Presenter,
                              public screens::Pressing,
                              public screens::Pointing,
                              public screens::BotOpponent,
                              public screens::Asking,
                              public screens::Hinting,
                              public screens::Aiming,
                              public screens::Reacting,
                              public screens::ShowingRival {
 public:
  std::optional<Command> press(const input::Press& press, const Playback& playback, Feedback& feedback) override {
    const State& state = followed(playback);
    if (pad_.is_open(state)) return pad_.press(*press.control, state);
    if (is_over(state.status)) return {};
    refusal_ = {};
    pointed_.reset();

    // In a puzzle, a key first shows the aim if it is hidden.
    if (state.puzzle && !input_.is_aiming() && (press.control == &lay_tile || press.control->direction)) {
      input_.show();
      return {};
    }
    return input_.press(*press.control, state, feedback) ? lay(state, feedback) : std::nullopt;
  }

  void give_hint(const Playback& playback, play::HelpPermit /*permit*/) override {
    const State& state = followed(playback);
    refusal_ = {};
    pointed_.reset();
    ++hints_given_;
    if (guide_) {
      hint_ = guide_->hint(state, hints_given_);
    } else {
      const Move move = state.duel ? duel_move(state, Opponent::hard) : best_move(state, Skill::farsighted);
      hint_ = {"", move.hex, move};
    }
    if (hint_->move) {
      input_.aim().set(*hint_->move);
      input_.show();
    }
  }

  void look_at(const screens::BoardPoint& point, const Playback& playback) override {
    // A finger's choice stays after it has lifted.
    if (point.pointer.is_touch && !point.pointer.is_click) return;
    const Board& board = playback.now().as<State>().board;
    pointed_ = point.position && point.pointer.phase != input::Point::Phase::cancelled
                   ? view::vortex_at(board, *point.position)
                   : std::nullopt;
  }

  std::optional<Command> point(const screens::BoardPoint& point, const Playback& playback,
                               Feedback& feedback) override {
    const State& state = followed(playback);
    if (is_over(state.status) || pad_.is_open(state)) return {};
    if (point.pointer.phase == input::Point::Phase::pressed || point.pointer.phase == input::Point::Phase::secondary)
      refusal_ = {};
    screens::BoardPoint on_cell = point;
    if (pointed_ && !input_.is_dragging()) on_cell.position.reset();
    return input_.point(on_cell, state, feedback) ? lay(state, feedback) : std::nullopt;
  }

  [[nodiscard]] bool is_bots_turn(const AnyState& any) const override {
    const auto& state = any.as<State>();
    return state.duel && state.duel->is_bots_turn() && !is_over(state.status);
  }
  [[nodiscard]] Command bots_move(const AnyState& any) const override {
    const auto& state = any.as<State>();
    return place(duel_move(state, state.duel.value_or(Duel{}).opponent));
  }

  bool animate(const Playback& playback, float seconds) override {
    const State& state = previewed(playback);
    // A calculation that is still to be asked for must not be given away.
    if (pointed_ && (state.question() || !state.board.vortex(*pointed_).counts())) pointed_.reset();
    const bool is_solving = guide_ && guide_->advance();
    return input_.aim().settle(seconds) || is_solving;
  }

  [[nodiscard]] view::Framing framing(const Playback& playback) const override { return input_.framing(playback); }

  void draw(const Playback& playback, const view::Effects& effects, view::Scene& scene) override {
    const auto& state = playback.now().as<State>();
    if (outcome_) {
      view::draw_preview(*outcome_, input_.aim().spin(), scene);
    } else {
      view::draw_mosaic(state, effects.sequence_seconds(), scene);
    }
    // A move that the player has not made themselves.
    if (state.laid && (!playback.is_live() || state.duel)) {
      view::draw_outline(hex_of(*state.laid),
                         playback.is_live() ? view::palette::coral : view::palette::white.faded(0.5F), scene);
    }
    if (can_lay(playback) && input_.is_aiming() && input_.is_by_keys() && !outcome_)
      view::draw_outline(input_.move().hex, view::palette::white.faded(0.6F), scene);
    if (pointed_) view::draw_calculation(state.board, *pointed_, scene);
    if (can_lay(playback) && hint_ && hint_->cell) view::draw_goal(*hint_->cell, scene);
    if (callout_) scene.add(*callout_);
  }

  void draw_picture(const Playback& playback, std::size_t index, view::Scene& scene) const override {
    input_.draw_tile(playback.now().as<State>(), index, scene);
  }

  void add_rival(const Playback& /*playback*/, const AnyState& /*before*/, const AnyState& after,
                 view::Scene& scene) const override {
    view::draw_rival(after.as<State>(), scene);
  }

  void add_feedback(const Playback& playback, Feedback& feedback) const override {
    const AnyState& state = playback.now();
    view::react(state.as<State>(), feedback.effects, feedback.cues);
    if (guide_ && state.is_last() && guide_->goal() == state.digest().score)
      feedback.cues.push_back({view::sounds::fanfare, 1.5F, 0.6F});
  }
  [[nodiscard]] view::Music music(const AnyState& /*state*/) const override { return music_; }

  [[nodiscard]] Phrase instructions(const AnyState& /*state*/) const override { return rules_in_short; }

  void describe(const Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    const State& state = previewed(playback);
    const Move move = input_.move();
    const Hash described = Hasher()
                               .add(shown_, hud.appearance, is_in_task(playback), move.slot, move.hex.q, move.hex.r,
                                    move.turns, !refusal_.empty(), hints_given_)
                               .result();
    if (std::exchange(described_, described) != described) write_notes(playback, *hud.keymap);
    hud.tray = {.pictures = hand_size, .notes = &notes_, .revision = revision_};
    add_stats(playback, best, hud);
    if (!playback.is_live()) return;
    add_tutorial_button(playback, hud);
    if (callout_) hud.explanation = callout_->text;
    if (pad_.is_open(state)) {
      hud.speech = pad_.speech(state);
    } else if (!is_over(state.status)) {
      hud.tray.picked = input_.aim().slot();
      if (input_.is_by_keys()) hud.speech = speech_;
    }
  }

  [[nodiscard]] screens::Ending ending(const AnyState& any) override {
    const auto& state = any.as<State>();
    if (state.puzzle && guide_) return {guide_->ending(state), /*is_complete=*/true};
    if (state.duel) return {{outcome_of(*state.duel)}};
    ControlDialog summary{summary_dialog(state)};
    summary.add_button(translate("Review"), &show_review);
    summary.add_button(translate("Save picture"), &save_picture);
    return {std::move(summary)};
  }

  [[nodiscard]] bool is_asking(const AnyState& state) const override { return pad_.is_open(state.as<State>()); }
  [[nodiscard]] ControlDialog question(const AnyState& state) const override { return pad_.dialog(state.as<State>()); }
  [[nodiscard]] input::ActiveControls first_controls(const AnyState& state) const override {
    if (is_asking(state)) return answer_controls(ExtraKey::remainder);
    return state.as<State>().options.asks_answers ? remainder_control() : input::ActiveControls();
  }

 private:
  [[nodiscard]] bool can_lay(const Playback& playback) const {
    const AnyState& now = playback.now();
    return playback.is_live() && !is_over(now.status()) && !pad_.is_open(now.as<State>()) && !is_bots_turn(now);
  }

  /// Catches up with a state that may have come from anywhere: an undo, a replay, a new game.
  const State& followed(const Playback& playback) {
    const auto& state = playback.now().as<State>();
    if (state.puzzle != (guide_ ? guide_->puzzle() : nullptr)) {
      state.puzzle ? void(guide_.emplace(state.puzzle)) : guide_.reset();
      input_ = TileInput(/*is_aiming=*/!state.puzzle);
    }
    const Hash position = position_hash(state);
    if (std::exchange(position_, position) != position || !playback.recording().practice) {
      hint_.reset();
      hints_given_ = 0;
    }
    input_.aim().follow(state);
    return state;
  }

  /// The same, and it makes the preview agree with that state and the aim.
  const State& previewed(const Playback& playback) {
    const State& state = followed(playback);
    const bool is_previewed = can_lay(playback) && input_.is_aiming() && !foul_of(state, input_.move());
    const Move move = is_previewed ? input_.move() : Move{-1};
    const Hash shown =
        Hasher().add(position_, move.slot, move.hex.q, move.hex.r, move.turns, playback.is_live()).result();
    if (std::exchange(shown_, shown) != shown) {
      outcome_ = is_previewed ? std::optional(after(state, move)) : std::nullopt;
      music_ = view::music_of(state);
    }
    return state;
  }

  void add_stats(const Playback& playback, const store::BestResult& best, ui::Hud& hud) const {
    const auto& state = playback.now().as<State>();
    // They would give away what is being asked.
    if (state.question()) return;
    if (state.duel) {
      for (const PlayerId player : both_players) hud.stats.add_if_room(score_in(*state.duel, player));
      hud.stats.add_if_room({N_("TILES"), state.supply.size()});
      return;
    }
    hud.stats.add_if_room({N_("SCORE"), state.score});
    if (state.options.has_clock) hud.stats.add_if_room(ui::time_left(clock_ticks - state.tick));
    if (const std::optional<std::int64_t> goal = guide_ ? guide_->goal() : std::nullopt)
      hud.stats.add_if_room({N_("GOAL"), *goal});
    hud.stats.add_if_room(
        state.puzzle ? ui::Stat{N_("MOVES"), static_cast<std::int64_t>(state.puzzle->moves - state.moves_made())}
                     : ui::Stat{N_("TILES"), state.supply.size()});
    if (state.options.asks_answers) hud.stats.add_if_room(right_answers(state.answers));
    if (!state.puzzle) hud.stats.add_if_room(screens::best_score(playback, best));
  }

  /// Null unless the tutorial leads this game.
  [[nodiscard]] const TutorialStep* tutorial_step(const Playback& playback) const {
    if (!guide_ || !playback.is_live() || is_in_task(playback) || playback.now().as<State>().options.asks_answers)
      return nullptr;
    const std::optional<TutorialStep>& step = guide_->tutorial_step();
    return step ? &*step : nullptr;
  }

  void add_tutorial_button(const Playback& playback, ui::Hud& hud) const {
    const auto& state = playback.now().as<State>();
    if (tutorial_step(playback) != nullptr) {
      hud.tray.tools.add_if_room({.icon = view::icon::last, .control = &new_deal, .label = N_("Skip to a whole game")});
    } else if (state.moves_made() == 0 && !(guide_ && guide_->is_shipped()) && !state.options.has_clock &&
               !is_in_task(playback)) {
      hud.tray.tools.add_if_room(
          {.icon = view::icon::question, .control = &start_tutorial, .label = N_("Learn it in a minute")});
    }
  }

  void write_notes(const Playback& playback, const input::Keymap& keymap) {
    const auto& state = playback.now().as<State>();
    const bool is_live = playback.is_live();
    callout_.reset();
    if (const TutorialStep* const step = tutorial_step(playback))
      callout_ = outcome_ ? step->callout_on_try(state, input_.move(), keymap) : step->callout(state, keymap);
    notes_ = outcome_ ? notes_on_preview(state, *outcome_) : notes_on_last_move(state);
    if (const std::optional<Answers::Mistake>& mistake = state.answers.mistake(); mistake && !is_live)
      notes_.insert(notes_.begin(), {correction_of(*mistake, state.board), view::palette::orange});
    if (is_live && !state.puzzle && state.moves_made() == 0) {
      if (state.options.has_clock)
        notes_.insert(notes_.begin(), {translate("The clock starts with your first tile."), view::palette::gold});
      notes_.push_back({credit(), view::palette::quiet});
    }
    // A small screen has room for only one of these.
    if (!refusal_.empty()) {
      notes_.insert(notes_.begin(), {translate(refusal_), view::palette::coral});
    } else if (hint_ && !hint_->text.empty()) {
      notes_.insert(notes_.begin(), {hint_->text, view::palette::gold});
    } else if (is_live && guide_ && state.moves_made() == 0 && !outcome_ && !callout_) {
      notes_.insert(notes_.begin(), {guide_->introduction(keymap), view::palette::gold});
    } else if (state.duel && !is_over(state.status)) {
      notes_.insert(notes_.begin(), note_on_turn(*state.duel));
    }
    speech_ = is_over(state.status) || state.question() ? "" : view::speech_on(state, input_.aim());
    if (hint_ && hint_->cell) speech_ += " " + view::spoken_goal(*hint_->cell);
    ++revision_;
  }

  std::optional<Command> lay(const State& state, Feedback& feedback) {
    const std::optional<Foul> foul = foul_of(state, input_.move());
    if (foul) refusal_ = foul == Foul::cell_taken ? N_("That cell is taken.") : N_("Tiles go only on the green cells.");
    return input_.lay(!foul, feedback);
  }

  AnswerPad pad_;
  std::optional<PuzzleGuide> guide_;
  TileInput input_;
  /// The last hint stays for as long as the position does, so that the mouse can find its cell.
  std::optional<Hint> hint_;
  int hints_given_ = 0;
  Hash position_ = {};

  /// The vortex whose calculation is shown.
  std::optional<VertexId> pointed_;
  /// Why the last move was not taken.
  Phrase refusal_ = {};

  // These follow from the state and the aim, and are made again when `shown_` changes.
  Hash shown_ = {};
  std::optional<State> outcome_;
  view::Music music_;

  // These follow from the language and the keys too.
  Hash described_ = {};
  std::vector<ui::Note> notes_;
  std::string speech_;
  std::optional<view::Callout> callout_;
  int revision_ = 0;
};

}  // namespace

screens::AnyPresenter make_presenter(StateType type) {
  return type == type_of<TopicGame>() ? make_topic_presenter() : screens::make_presenter<MosaicPresenter>(type);
}

}  // namespace gridcade::mosaic
