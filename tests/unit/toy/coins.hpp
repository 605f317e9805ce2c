// Coins, a whole game in one file: walk about and pick up as many coins as twenty steps allow.
// docs/architecture.md explains how to add a game from this one.
#pragma once

#include "screens/definition.hpp"
#include "view/figures.hpp"

namespace gridcade::coins {

// The rules. A real game has them in games/.

inline constexpr GridSize field{5, 5};
inline constexpr Tick last_tick = 20;

struct State {
  static constexpr std::string_view game = "coins";
  Tick tick = 0;
  Status status = Status::ready;
  Random random;
  Cell player = {};
  Cell coin = {0, 1};
  int score = 0;
};

inline State step(State state, Commands commands) {
  for (const Command& command : commands) {
    const std::optional<Direction> way = direction_of(command);
    if (way && field.contains(state.player + *way)) state.player = state.player + *way;
  }
  if (state.player == state.coin) {
    ++state.score;
    state.coin = {state.random.below(field.rows), state.random.below(field.cols)};
  }
  state.status = ++state.tick < last_tick ? Status::playing : Status::finished;
  return state;
}

inline bool awaits_command(const State& /*state*/) { return true; }
inline Digest digest_of(const State& state) { return {.moved = true, .score = state.score}; }
inline void hash_fields(const State& state, Hasher& hasher) {
  hasher.add(state.random.state(), state.player, state.coin, state.score);
}
inline void write_fields(const State& state, JsonWriter& json) { json.number("score", state.score); }

// Its row of the catalog.

inline constexpr std::array verbs{steer(Direction::up).verb, steer(Direction::left).verb, steer(Direction::down).verb,
                                  steer(Direction::right).verb};
inline constexpr std::array built_in{BuiltIn{N_("A new field"), {}}};

inline constexpr GameKind kind{.name = State::game,
                               .title = N_("Coins"),
                               .newest_rules_version = 1,
                               .verbs = verbs,
                               .options = {},
                               .built_in = built_in,
                               .evidence = [](std::string_view /*text*/) { return 0; },
                               .start = [](const Setup& setup) -> Reading<AnyState> {
                                 return Accepted{AnyState(State{.random = Random(setup.seed, Stream::rules)})};
                               },
                               .clean_files = [](const AnyState& /*state*/) { return std::vector<std::string>(); },
                               .has_moves = true};

// The page. A real game has this in presenters/.

class Presenter final : public screens::Presenter {
 public:
  [[nodiscard]] view::Framing framing(const play::Playback& playback) const override {
    return {field, view::centre_of(playback.now().as<State>().player)};
  }

  void draw(const play::Playback& playback, const view::Effects& /*effects*/, view::Scene& scene) override {
    const auto& state = playback.now().as<State>();
    scene.add(view::spark(view::centre_of(state.coin), 0.3F, view::palette::gold));
    scene.add(view::ring(view::centre_of(state.player), 0.4F, view::palette::cyan, 0.2F));
  }

  [[nodiscard]] Phrase instructions(const AnyState& /*state*/) const override {
    return N_("Pick up as many coins as you can in twenty steps.");
  }

  void describe(const play::Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    hud.stats.add_if_room({N_("SCORE"), playback.now().digest().score});
    hud.stats.add_if_room(screens::best_score(playback, best));
  }

  [[nodiscard]] screens::Ending ending(const AnyState& state) override {
    return {{{.heading = translate("GAME OVER"), .facts = {{N_("SCORE"), state.digest().score}}}}};
  }
};

inline constexpr std::array modes{screens::ModeOffer{N_("A new field"),
                                                     N_("The coins lie somewhere new."),
                                                     {{"M12 12h0"}, view::palette::gold},
                                                     screens::ModeOffer::Start{}}};
inline constexpr std::array hints{ui::Hint{input::control::moves, N_("Step")}};

inline screens::GameDefinition definition() {
  return {.kind = &kind,
          .emblem = view::spark({}, 1, view::palette::gold),
          .make_presenter = screens::make_presenter<Presenter>,
          .modes = modes,

          .hints = hints};
}

}  // namespace gridcade::coins
