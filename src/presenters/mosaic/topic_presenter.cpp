#include "presenters/mosaic/topic_presenter.hpp"

#include "presenters/mosaic/controls.hpp"
#include "presenters/mosaic/number_pad.hpp"
#include "presenters/mosaic/tile_input.hpp"
#include "presenters/mosaic/topic_dialogs.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/music.hpp"
#include "view/mosaic/places.hpp"
#include "view/mosaic/speech.hpp"
#include "view/mosaic/topic_view.hpp"

namespace gridcade::mosaic {
namespace {

ExtraKey extra_key_of(const AnyState& state) {
  return state.as<TopicGame>().topic.has_negatives() ? ExtraKey::minus : ExtraKey::none;
}

std::string question_of(const Sum& sum) { return shown_fact(sum.fact) + " = ?"; }

ui::Note note_on_answer(const Sum& sum) {
  if (!sum.is_right()) return {correction_of(sum), view::palette::orange};
  return {format("{}  ({})", {equation_of(sum), view::signed_text(sum.points())}), view::palette::mint};
}

/// Whether it would ask only facts that have come up already.
bool only_repeats(const TopicGame& game, Move move) {
  return std::ranges::all_of(sums_of(game, move),
                             [&](const Sum& sum) { return std::ranges::contains(game.sums, sum.fact, &Sum::fact); });
}

class TopicPresenter final : public screens::Presenter,
                             public screens::Pressing,
                             public screens::Pointing,
                             public screens::Asking,
                             public screens::Hinting,
                             public screens::Aiming,
                             public screens::Reacting {
 public:
  std::optional<Command> press(const input::Press& press, const play::Playback& playback,
                               screens::Feedback& feedback) override {
    const AnyState& now = playback.now();
    const TopicGame& game = follow(playback);
    if (shows_correction(now)) {
      pad_.press_in_correction(*press.control, now.hash());
      return {};
    }
    if (game.asked() != nullptr) return pad_.press(*press.control, extra_key_of(now), now.hash());
    const Move before = input_.move();
    return legal_.empty() ? std::nullopt
                          : fit_and_lay(game, before, input_.press(*press.control, game, feedback), feedback);
  }

  std::optional<Command> point(const screens::BoardPoint& point, const play::Playback& playback,
                               screens::Feedback& feedback) override {
    const TopicGame& game = follow(playback);
    const Move before = input_.move();
    return can_lay(playback) ? fit_and_lay(game, before, input_.point(point, game, feedback), feedback) : std::nullopt;
  }

  void give_hint(const play::Playback& playback, play::HelpPermit /*permit*/) override {
    input_.aim().set(best_move(follow(playback)));
    input_.show();
  }

  bool animate(const play::Playback& /*playback*/, float seconds) override { return input_.aim().settle(seconds); }

  [[nodiscard]] view::Framing framing(const play::Playback& playback) const override {
    return input_.framing(playback);
  }

  void draw(const play::Playback& playback, const view::Effects& /*effects*/, view::Scene& scene) override {
    const TopicGame& game = follow(playback);
    view::draw_topic(game, std::span(legal_).first(can_lay(playback) ? legal_.size() : 0), tried(playback),
                     input_.aim().spin(), scene);
  }

  void draw_picture(const play::Playback& playback, std::size_t index, view::Scene& scene) const override {
    input_.draw_tile(playback.now().as<State>(), index, scene);
  }

  void add_feedback(const play::Playback& playback, screens::Feedback& feedback) const override {
    view::react(playback.now().as<TopicGame>(), feedback.effects, feedback.cues);
  }
  [[nodiscard]] view::Music music(const AnyState& state) const override { return view::music_of(state.as<State>()); }

  [[nodiscard]] Phrase instructions(const AnyState& /*state*/) const override {
    return N_(
        "Lay a tile on a green cell, and work out the sums that it makes. A right answer scores its result, times "
        "the number of sums in that move. Turn the tile, or take another, to make other sums.");
  }

  void describe(const play::Playback& playback, const store::BestResult& /*best*/, ui::Hud& hud) override {
    const TopicGame& game = follow(playback);
    if (std::vector<ui::Note> notes = notes_on(playback); notes != notes_) {
      notes_ = std::move(notes);
      ++revision_;
    }
    hud.tray = {.pictures = hand_size, .notes = &notes_, .revision = revision_};
    const auto answered = static_cast<int>(game.answered);
    hud.stats.add_if_room({N_("SUMS"), answered, ui::Stat::Form::ratio, game.topic.sums});
    hud.stats.add_if_room({N_("RIGHT"), game.right()});
    hud.stats.add_if_room({N_("SCORE"), game.score});
    if (!playback.is_live()) return;
    if (can_lay(playback)) hud.tray.picked = input_.aim().slot();
    if (std::string speech = speech_in(playback); !speech.empty()) hud.speech = std::move(speech);
  }

  [[nodiscard]] screens::Ending ending(const AnyState& last) override { return topic_ending(last.as<TopicGame>()); }

  [[nodiscard]] bool is_asking(const AnyState& state) const override {
    return state.as<TopicGame>().asked() != nullptr || shows_correction(state);
  }
  [[nodiscard]] ControlDialog question(const AnyState& state) const override {
    const auto& game = state.as<TopicGame>();
    if (!shows_correction(state)) return pad_.dialog(question_of(*game.asked()), extra_key_of(state), state.hash());
    return NumberPad::correction(equation_of(game.answered_sums().back()), correction_of(game.answered_sums().back()));
  }
  [[nodiscard]] input::ActiveControls first_controls(const AnyState& state) const override {
    return is_asking(state) ? answer_controls(extra_key_of(state)) : input::ActiveControls();
  }

 private:
  [[nodiscard]] bool shows_correction(const AnyState& state) const {
    const auto& game = state.as<TopicGame>();
    return game.has_answered && !game.answered_sums().back().is_right() && !pad_.is_corrected(state.hash());
  }

  [[nodiscard]] bool can_lay(const play::Playback& playback) const {
    return playback.is_live() && !legal_.empty() && !is_asking(playback.now());
  }

  [[nodiscard]] std::optional<Move> tried(const play::Playback& playback) const {
    const bool is_tried =
        can_lay(playback) && input_.is_aiming() && !foul_of(playback.now().as<State>(), input_.move());
    return is_tried ? std::optional(input_.move()) : std::nullopt;
  }

  /// Catches up with a state that may have come from anywhere: an undo, a replay, a new game.
  const TopicGame& follow(const play::Playback& playback) {
    const auto& game = playback.now().as<TopicGame>();
    const Hash position = playback.now().hash();
    if (std::exchange(position_, position) == position) return game;
    legal_.clear();
    if (game.asked() != nullptr || is_over(game.status)) return game;
    legal_ = legal_moves(game);
    // Keys start from a new fact near the middle, so that the mosaic stays compact.
    const auto cost = [&](Move move) {
      return std::pair(only_repeats(game, move), length(view::place_of(move.hex) - view::place_of(Hex{})));
    };
    if (input_.is_by_keys()) input_.aim().set(std::ranges::min(legal_, {}, cost));
    return game;
  }

  /// A child should spend the time on sums, so a tile that comes to a cell turns by itself until it makes one, and a
  /// new one if it can. Another tile may take its place for that, unless the player has just picked it.
  std::optional<Command> fit_and_lay(const TopicGame& game, Move before, bool lays, screens::Feedback& feedback) {
    const Move aimed = input_.move();
    if (aimed.hex != before.hex || aimed.slot != before.slot) {
      const bool may_swap = aimed.slot == before.slot && !input_.is_dragging();
      const auto is_out = [&](Move move) { return move.hex != aimed.hex || (move.slot != aimed.slot && !may_swap); };
      const Move best = std::ranges::min(legal_, {}, [&](Move move) {
        return std::tuple(is_out(move), only_repeats(game, move), move.slot != aimed.slot, move.turns != aimed.turns);
      });
      if (!is_out(best)) input_.aim().set(best);
    }
    return lays ? input_.lay(std::ranges::contains(legal_, input_.move()), feedback) : std::nullopt;
  }

  [[nodiscard]] std::vector<ui::Note> notes_on(const play::Playback& playback) const {
    const auto& game = playback.now().as<TopicGame>();
    std::vector<ui::Note> notes;
    if (const std::optional<Move> move = tried(playback)) {
      for (const Sum& sum : sums_of(game, *move)) notes.push_back({question_of(sum), view::palette::gold});
    }
    if (notes.empty() && can_lay(playback)) {
      const bool has_sums = !sums_of(game, legal_.front()).empty();
      notes.push_back({translate(has_sums ? N_("Make a sum on a green cell.")
                                          : N_("No tile makes a sum now. Lay any on a green cell.")),
                       view::palette::text});
    }
    if (game.answered > 0) notes.push_back(note_on_answer(game.answered_sums().back()));
    return notes;
  }

  std::string speech_in(const play::Playback& playback) {
    const auto& game = playback.now().as<TopicGame>();
    if (shows_correction(playback.now())) return correction_of(game.answered_sums().back());
    if (const Sum* const sum = game.asked()) {
      const std::string typed = pad_.typed(position_);
      const auto [first, operation, second] = sum->fact;
      return typed.empty() ? view::spoken_question({Edge::of(first), Edge::of(operation), Edge::of(second)}) : typed;
    }
    return can_lay(playback) && input_.is_by_keys() ? view::speech_on(game, input_.aim()) : "";
  }

  TileInput input_;
  NumberPad pad_;
  Hash position_ = {};
  /// It is empty while no tile can be laid.
  std::vector<Move> legal_;
  std::vector<ui::Note> notes_;
  int revision_ = 0;
};

}  // namespace

screens::AnyPresenter make_topic_presenter() { return screens::AnyPresenter(std::make_unique<TopicPresenter>()); }

}  // namespace gridcade::mosaic
