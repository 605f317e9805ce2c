// Mathmosaic in the page.
#include "app/screen.hpp"

#include "app/mosaic/aim.hpp"
#include "app/mosaic/words.hpp"
#include "catalog/mosaic/kind.hpp"
#include "games/mosaic/bots.hpp"
#include "view/figures.hpp"
#include "view/mosaic/mosaic_view.hpp"
#include "view/sounds.hpp"

namespace gridcade::mosaic {
namespace {

using app::Feedback;
using app::Response;
using app::Session;
using ui::Do;
using Phase = platform::Pointer::Phase;

enum class Tool : std::uint8_t { turn_left, turn_right, hint };
constexpr ui::Action action_of(Tool tool) { return {Do::use_tool, std::to_underlying(tool)}; }

constexpr auto key_hints = std::to_array<ui::KeyHint>({{"← ↑ ↓ →", "Aim"},
                                                       {"Q E", "Turn"},
                                                       {"X", "Next tile"},
                                                       {"Enter", "Place"},
                                                       {"U", "Undo"},
                                                       {"G", "Hint"},
                                                       {"B", "Rules"}});

class MosaicScreen final : public app::Screen {
 public:
  [[nodiscard]] std::span<const ui::KeyHint> hints() const override { return key_hints; }
  [[nodiscard]] ui::Dialog rules() const override { return rules_card(); }

  [[nodiscard]] ui::Dialog help() const override {
    return {.heading = translate("HOW TO PLAY"),
            .paragraphs = {translate(
                "Pick or drag a tile, turn it with the wheel or a right click, and click a cell. By touch, tap a "
                "cell to see what would happen, and again to place the tile.")},
            .keys = {{"← ↑ ↓ →", "Aim"},
                     {"Q E", "Turn the tile"},
                     {"X", "Next tile"},
                     {"Enter Space", "Place it"},
                     {"U I", "Undo, redo"},
                     {"G", "Show a good move"},
                     {"J", "The equations so far"},
                     {"B", "Rules and tutorial"}}};
  }

  Response press(const platform::Key& key, const Session& session, Feedback& feedback) override {
    if (key.typed == "u" || key.typed == "backspace" || key.typed == "undo")
      return {.is_taken = true, .action = {Do::undo}};
    if (key.typed == "i" || key.typed == "redo") return {.is_taken = true, .action = {Do::redo}};
    if (key.typed == "b") return {.is_taken = true, .action = {Do::show_rules}};
    const State& state = followed(session);
    if (is_over(state.status)) return {};
    if (key.place == "KeyQ" || key.place == "KeyE")
      return use(key.place == "KeyQ" ? Tool::turn_left : Tool::turn_right, state, feedback);
    if (key.place == "KeyG" || key.typed == "g") return use(Tool::hint, state, feedback);
    if (key.typed == "enter" || key.typed == " ") return key.repeated ? Response{true} : lay(state, feedback);
    if (key.typed == "x") {
      aim_.pick((aim_.slot() + 1) % state.supply.hand().size());
    } else if (const std::optional<Direction> way = app::steering_direction(key)) {
      aim_.nudge(*way);
      is_aiming_ = is_by_keys_ = true;
    } else {
      return {};
    }
    return {true};
  }

  Response point(const app::BoardPointer& pointer, const Session& session, Feedback& feedback) override {
    const State& state = followed(session);
    if (is_over(state.status)) return {};
    const std::optional<Hex> hex = pointer.place.and_then(view::hex_at);
    if (pointer.phase == Phase::pressed_other) return use(Tool::turn_right, state, feedback);
    if (pointer.phase == Phase::scrolled) return scroll(pointer.notches, state, feedback);
    if (pointer.phase == Phase::pressed && pointer.picture) return grab(*pointer.picture, state);
    const bool is_repeated = is_aiming_ && hex == aim_.move().hex;
    // A mouse takes its preview along as it leaves the board. That of a finger, the keys or a hint stays.
    if (hex && (!pointer.is_finger || grabbed_ || pointer.clicks)) {
      aim_.point_at(*hex);
      is_aiming_ = true;
      is_by_keys_ = false;
    } else if (!pointer.is_finger && !is_by_keys_) {
      is_aiming_ = false;
    }
    if (pointer.phase == Phase::left) grabbed_.reset();
    if (pointer.phase == Phase::released && grabbed_) {
      const bool turns = std::exchange(grabbed_, std::nullopt) == Grab::again && pointer.picture == aim_.slot();
      if (turns) return use(Tool::turn_right, state, feedback);
      return hex ? lay(state, feedback) : Response{};
    }
    return hex && pointer.clicks && (is_repeated || !pointer.is_finger) ? lay(state, feedback) : Response{};
  }

  Response use_tool(int tool, const Session& session, Feedback& feedback) override {
    return use(static_cast<Tool>(tool), followed(session), feedback);
  }

  bool animate(const Session& session, float seconds) override {
    const State& state = followed(session);
    const bool is_previewed = session.is_live() && is_aiming_ && !foul_of(state, aim_.move());
    const Move move = is_previewed ? aim_.move() : Move{-1};
    const Hash shown = Hasher()
                           .add(session.now().hash(), move.slot, move.hex.q, move.hex.r, move.turns, session.is_live(),
                                std::string_view(translate("Hint")))
                           .result();
    if (std::exchange(shown_, shown) != shown) {
      outcome_ = is_previewed ? std::optional(after(state, move)) : std::nullopt;
      notes_ = notes_on(state, outcome_ ? &*outcome_ : nullptr, session.is_live());
      music_ = view::music_of(state);
      ++revision_;
    }
    return aim_.settle(seconds);
  }

  [[nodiscard]] view::Framing framing(const Session& session) const override {
    const Board& board = session.now().as<State>().board;
    const view::Vec2 middle = view::place_of(Hex{});
    view::Rect laid{middle, middle};
    for (const CellId cell : all_cells) {
      const bool is_aimed_at = is_by_keys_ && hex_of(cell) == aim_.move().hex;
      if (!board.is_free(cell) || is_aimed_at) laid = laid.including(view::place_of(hex_of(cell)));
    }
    return {view::mosaic_size, laid.centre(), laid.grown(1.6F).including(laid.centre() + view::Vec2{3, 3}).size()};
  }

  void draw(const Session& session, const view::Effects& effects, view::Scene& scene) override {
    const auto& state = session.now().as<State>();
    if (outcome_) {
      view::draw_preview(*outcome_, aim_.spin(), scene);
    } else {
      view::draw_mosaic(state, effects.sequence_seconds(), scene);
    }
    if (!session.is_live() && state.laid) view::draw_outline(hex_of(*state.laid), view::palette::white, scene);
    if (!session.is_live() || is_over(state.status)) return;
    if (const Lesson* const lesson = lesson_of(state)) view::draw_outline(lesson->move.hex, view::palette::gold, scene);
    if (hinted_ && hinted_->first == state.tick && session.recording().practice)
      view::draw_outline(hinted_->second, view::palette::gold, scene);
    if (is_aiming_ && (outcome_ || is_by_keys_)) view::draw_outline(aim_.move().hex, view::palette::white, scene);
  }

  void draw_picture(const Session& session, std::size_t index, view::Scene& scene) const override {
    const auto& state = session.now().as<State>();
    if (index >= state.supply.hand().size()) return;
    scene.set_camera({scene.camera().origin, scene.camera().cell_size * 0.88F});
    view::draw_tile(aim_.tile(state, index), {}, index == aim_.slot() ? aim_.spin() : 0, scene);
  }

  void draw_rival(const Session& /*session*/, const AnyState& /*before*/, const AnyState& after,
                  view::Scene& scene) const override {
    const auto& rival = after.as<State>();
    for (const CellId cell : all_cells) {
      if (rival.board.is_free(cell)) continue;
      scene.add(view::hexagon(view::place_of(hex_of(cell)), view::tile_radius * (cell == rival.laid ? 0.3F : 0.12F),
                              view::palette::cyan.faded(0.55F)));
    }
  }

  void react(const AnyState& state, Feedback& feedback) const override {
    view::react(state.as<State>(), feedback.effects, feedback.cues);
  }
  [[nodiscard]] view::Music music(const AnyState& /*state*/) const override { return music_; }

  [[nodiscard]] ui::Hud hud(const Session& session, const store::Record& record) override {
    const auto& state = session.now().as<State>();
    ui::Hud hud{.tray = {.pictures = hand_size, .notes = &notes_, .revision = revision_},
                .touch_hint = "Tap a cell to try it, and again to place"};
    hud.stats.add_if_room({"SCORE", state.score});
    hud.stats.add_if_room({"TILES", state.supply.size()});
    hud.stats.add_if_room(app::best_score(session, record));
    if (!session.is_live()) return hud;
    const bool goes_on = !is_over(state.status);
    if (goes_on) hud.tray.picked = aim_.slot();
    for (const ui::Tool& tool : std::initializer_list<ui::Tool>{
             {ui::Icon::turn, "E", action_of(Tool::turn_right), goes_on},
             {ui::Icon::undo, "U", {Do::undo}},
             {ui::Icon::redo, "I", {Do::redo}, session.can_redo()},
             {ui::Icon::hint, "G", action_of(Tool::hint), goes_on},
             {ui::Icon::list, "J", {Do::show_journal}},
             {ui::Icon::book, "B", {Do::show_rules}, true, state.tick == 0 && !is_tutorial(state)}}) {
      hud.tray.tools.add_if_room(tool);
    }
    return hud;
  }

  [[nodiscard]] std::optional<std::int64_t> result(const AnyState& any) const override {
    const auto& state = any.as<State>();
    return is_over(state.status) ? std::optional(state.score) : std::nullopt;
  }

  [[nodiscard]] ui::Dialog summary(const AnyState& state) override { return summary_card(state.as<State>()); }
  [[nodiscard]] std::vector<ui::Note> journal(const AnyState& state) const override {
    return journal_of(state.as<State>().board);
  }

  [[nodiscard]] std::optional<ui::Dialog> card(const AnyState& any) const override {
    const auto& state = any.as<State>();
    return is_tutorial(state) && state.board.tiles_laid() == lesson_count ? std::optional(graduation_card())
                                                                          : std::nullopt;
  }

 private:
  enum class Grab : std::uint8_t { anew, again };

  const State& followed(const Session& session) {
    aim_.follow(session.now().as<State>());
    return session.now().as<State>();
  }

  Response grab(std::size_t slot, const State& state) {
    if (slot >= state.supply.hand().size()) return {};
    grabbed_ = slot == aim_.slot() ? Grab::again : Grab::anew;
    aim_.pick(slot);
    return {true};
  }

  /// A touchpad sends many small notches.
  Response scroll(float notches, const State& state, Feedback& feedback) {
    scrolled_ += notches;
    if (std::abs(scrolled_) < 0.5F) return {true};
    return use(std::exchange(scrolled_, 0) > 0 ? Tool::turn_left : Tool::turn_right, state, feedback);
  }

  Response use(Tool tool, const State& state, Feedback& feedback) {
    if (tool != Tool::hint) {
      aim_.turn(tool == Tool::turn_left ? -1 : 1);
      feedback.cues.push_back({view::sounds::footstep, 1.5F});
      return {true};
    }
    const Lesson* const lesson = lesson_of(state);
    aim_.set(lesson != nullptr ? lesson->move : best_move(state, Skill::farsighted));
    hinted_ = {state.tick, aim_.move().hex};
    is_aiming_ = is_by_keys_ = true;
    return {.is_taken = true, .is_help = true};
  }

  Response lay(const State& state, Feedback& feedback) {
    const Move move = aim_.move();
    const Lesson* const lesson = lesson_of(state);
    is_aiming_ = true;
    if (foul_of(state, move) || (lesson != nullptr && move != lesson->move)) {
      feedback.effects.cross(view::place_of(move.hex));
      feedback.cues.push_back({view::sounds::thud});
      return {true};
    }
    aim_.lay();
    hinted_.reset();
    return Response::of(place(move));
  }

  Aim aim_;
  /// Whether the aim's cell is shown, and whether keys or the pointer put it there.
  bool is_aiming_ = true;
  bool is_by_keys_ = true;
  /// The last hint's cell stays marked for that move, so that the mouse can find it.
  std::optional<std::pair<Tick, Hex>> hinted_;
  std::optional<Grab> grabbed_;
  float scrolled_ = 0;

  // These follow from the state, the aim and the language, and are made again when `shown_` changes.
  Hash shown_ = {};
  std::optional<State> outcome_;
  std::vector<ui::Note> notes_;
  view::Music music_;
  int revision_ = 0;
};

}  // namespace

app::PageGame page_game() {
  using enum view::HexSide;
  return {&kind(),
          view::hexagon({}, 1.25F, view::palette::cyan, view::palette::magenta,
                        {coloured, accented, coloured, accented, coloured, accented}, 0, 0.9F),
          []() -> std::unique_ptr<app::Screen> { return std::make_unique<MosaicScreen>(); }};
}

}  // namespace gridcade::mosaic
