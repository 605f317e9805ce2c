// Mathmosaic in the page.
#include "app/definition.hpp"

#include "app/mosaic/aim.hpp"
#include "app/mosaic/rules_dialog.hpp"
#include "app/mosaic/speech.hpp"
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
using input::PadButton;
using play::Playback;
using ui::DialogKind;
using Phase = input::Point::Phase;
namespace control = input::control;

// Q and E go by their position, beside the cross that aims.
constexpr input::Control turn_left{
    "turn-left", "Turn the tile left", {{{"KeyQ"}}}, {PadButton::left_bumper}, input::Gesture::wheel_up, {}, true};
constexpr input::Control turn_right{
    "turn-right", "Turn the tile right", {{{"KeyE"}}}, {PadButton::right_bumper}, input::Gesture::wheel_down, {}, true};
constexpr input::Control next_tile{"next-tile", "Next tile", {{{"x"}}}, {PadButton::x}};
constexpr input::Control lay_tile{"lay", "Place the tile", {{{"enter"}, {"space"}}}, {PadButton::a}};
constexpr input::Control hint{"hint", "Show a good move", {{{"g"}, {"KeyG"}}}, {PadButton::y}};
constexpr input::Control show_journal{"journal", "The sums so far", {{{"j"}}}};
constexpr input::Control show_rules{"rules", "Rules and tutorial", {{{"b"}}}};

constexpr auto shortcuts = std::to_array<app::Shortcut>({{&turn_left},
                                                         {&turn_right},
                                                         {&next_tile},
                                                         {&lay_tile},
                                                         {&hint},
                                                         {&control::undo, ui::PlayAction::undo},
                                                         {&control::redo, ui::PlayAction::redo},
                                                         {&show_rules, ui::Show{DialogKind::rules}}});
constexpr std::array viewing_shortcuts{app::Shortcut{&show_journal, ui::Show{DialogKind::journal}}};

constexpr auto hints = std::to_array<ui::Hint>({{control::moves, "Aim"},
                                                {{&turn_left, &turn_right}, "Turn"},
                                                {{&next_tile}, "Next tile"},
                                                {{&lay_tile}, "Place"},
                                                {{&hint}, "Hint"}});

constexpr auto menu =
    std::to_array<app::MenuItem>({{"Hint", "Shows a good move, and makes the game practice", ui::UseControl{&hint}},
                                  {"Redo", "Lay the tile that you took back", ui::PlayAction::redo},
                                  {"Rules", "In pictures", ui::Show{DialogKind::rules}},
                                  {"Sums", "All that you have made so far", ui::Show{DialogKind::journal}}});

constexpr auto modes =
    std::to_array<app::ModeOffer>({{"A new deal",
                                    "Score all that you can with twenty tiles and those that you win.",
                                    {"M12 2l9 5v10l-9 5-9-5V7zM12 8v8M8 12h8", view::palette::magenta},
                                    ui::ChooseMap{0}},
                                   {"Tutorial",
                                    "Five moves that show how it is played.",
                                    {"M12 6L3 4v14l9 2 9-2V4zM12 6v14", view::palette::mint},
                                    ui::ChooseMap{tutorial_deal}},
                                   {"Tile lists",
                                    "Play on tiles from a file that you have opened.",
                                    {"M9 5h12M9 12h12M9 19h12M4 5h0M4 12h0M4 19h0", view::palette::cyan},
                                    ui::Show{DialogKind::maps}}});

/// With the device that the player has in hand.
std::string how_to_turn(const input::Keymap& keymap) {
  if (keymap.device == input::Device::pointer) return translate("To turn it, tap the tile in your hand.");
  return translate(keymap.device == input::Device::gamepad ? "To turn it, press {} or {}."
                                                           : "To turn it, press {} or {}, or use the wheel.",
                   {keymap.label(turn_left), keymap.label(turn_right)});
}

class MosaicPresenter final : public app::GamePresenter {
 public:
  Response press(const input::Press& press, const Playback& playback, Feedback& feedback) override {
    const State& state = followed(playback);
    if (is_over(state.status)) return {};
    refusal_ = nullptr;
    pointed_.reset();
    if (press.control == &lay_tile) return lay(state, feedback);
    if (press.control == &hint) return give_hint(state);
    if (press.control == &turn_left || press.control == &turn_right)
      turn(press.control == &turn_left ? -1 : 1, feedback);
    if (press.control == &next_tile) aim_.pick((aim_.slot() + 1) % state.supply.hand().size());
    if (const std::optional<Direction> way = press.control->direction) {
      aim_.nudge(*way);
      is_aiming_ = is_by_keys_ = true;
    }
    return {};
  }

  void look_at(const app::BoardPoint& point, const Playback& playback) override {
    // A finger's choice stays after it has lifted.
    if (point.pointer.is_touch && !point.pointer.is_click) return;
    const Board& board = playback.now().as<State>().board;
    pointed_ = point.position && point.pointer.phase != Phase::cancelled ? view::vortex_at(board, *point.position)
                                                                         : std::nullopt;
  }

  Response point(const app::BoardPoint& point, const Playback& playback, Feedback& feedback) override {
    const State& state = followed(playback);
    if (is_over(state.status)) return {};
    const input::Point& pointer = point.pointer;
    const std::optional<Hex> hex = pointer.phase == Phase::cancelled || (pointed_ && !grabbed_)
                                       ? std::nullopt
                                       : point.position.and_then(view::hex_at);
    if (pointer.phase == Phase::pressed || pointer.phase == Phase::secondary) refusal_ = nullptr;
    if (pointer.phase == Phase::secondary) return turn(1, feedback);
    if (pointer.phase == Phase::pressed && point.picture) return grab(*point.picture, state);
    const bool is_repeated = is_aiming_ && hex == aim_.move().hex;
    // A mouse takes its preview along as it leaves the board. That of a finger, the keys or a hint stays.
    if (hex && (!pointer.is_touch || grabbed_ || pointer.is_click)) {
      aim_.point_at(*hex);
      is_aiming_ = true;
      is_by_keys_ = false;
    } else if (!pointer.is_touch && !is_by_keys_) {
      is_aiming_ = false;
    }
    if (pointer.phase == Phase::cancelled) grabbed_.reset();
    if (pointer.phase == Phase::released && grabbed_) return drop(point, hex.has_value(), state, feedback);
    return hex && pointer.is_click && (is_repeated || !pointer.is_touch) ? lay(state, feedback) : Response{};
  }

  bool animate(const Playback& playback, float seconds) override {
    const State& state = followed(playback);
    const bool is_previewed = playback.is_live() && is_aiming_ && !foul_of(state, aim_.move());
    const Move move = is_previewed ? aim_.move() : Move{-1};
    const Hash shown =
        Hasher().add(playback.now().hash(), move.slot, move.hex.q, move.hex.r, move.turns, playback.is_live()).result();
    if (std::exchange(shown_, shown) != shown) {
      outcome_ = is_previewed ? std::optional(after(state, move)) : std::nullopt;
      music_ = view::music_of(state);
    }
    if (pointed_ && !state.board.vortex(*pointed_).counts()) pointed_.reset();
    return aim_.settle(seconds);
  }

  [[nodiscard]] view::Framing framing(const Playback& playback) const override {
    const Board& board = playback.now().as<State>().board;
    const view::Vec2 middle = view::place_of(Hex{});
    view::Rect laid{middle, middle};
    for (const CellId cell : all_cells) {
      const bool is_aimed_at = is_by_keys_ && hex_of(cell) == aim_.move().hex;
      if (!board.is_free(cell) || is_aimed_at) laid = laid.including(view::place_of(hex_of(cell)));
    }
    // With room for the cells around them, for as long as a tile can be laid there.
    const bool can_lay = playback.is_live() && !playback.now().is_last();
    const view::Rect whole = view::Rect::around(middle, view::extent_of(view::mosaic_size));
    laid = laid.grown(can_lay ? 1.5F : 0.65F);
    laid = {whole.nearest_centre(laid.min, {}), whole.nearest_centre(laid.max, {})};
    return {view::mosaic_size, laid.centre(), view::Vec2{std::max(laid.size().x, 4.F), std::max(laid.size().y, 4.F)}};
  }

  void draw(const Playback& playback, const view::Effects& effects, view::Scene& scene) override {
    const auto& state = playback.now().as<State>();
    const bool can_lay = playback.is_live() && !is_over(state.status);
    if (!playback.is_live() && state.laid) view::draw_outline(hex_of(*state.laid), view::palette::white, scene);
    if (can_lay && is_aiming_ && (outcome_ || is_by_keys_))
      view::draw_outline(aim_.move().hex, view::palette::white, scene);
    if (outcome_) {
      view::draw_preview(*outcome_, aim_.spin(), scene);
    } else {
      view::draw_mosaic(state, effects.sequence_seconds(), scene);
    }
    if (pointed_) view::draw_calculation(state.board, *pointed_, scene);
    if (!can_lay) return;
    if (const Lesson* const lesson = lesson_of(state)) view::draw_goal(lesson->move.hex, scene);
    if (hinted_ && hinted_->first == state.tick && playback.recording().practice)
      view::draw_goal(hinted_->second, scene);
  }

  void draw_picture(const Playback& playback, std::size_t index, view::Scene& scene) const override {
    const auto& state = playback.now().as<State>();
    if (index >= state.supply.hand().size()) return;
    scene.set_camera({scene.camera().origin, scene.camera().cell_size * 0.88F});
    view::draw_tile(aim_.tile(state, index), {}, index == aim_.slot() ? aim_.spin() : 0, scene);
  }

  void draw_rival(const Playback& /*playback*/, const AnyState& /*before*/, const AnyState& after,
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
  [[nodiscard]] view::Music music() const override { return music_; }

  [[nodiscard]] const char* instructions(const AnyState& /*state*/) const override {
    return "Lay tiles so that two numbers and a sign meet at a corner, and score the result. The menu has the rules in "
           "pictures. With a mouse, pick or drag a tile, turn it with the wheel or a right click, and click a cell.";
  }

  void describe(const Playback& playback, const store::BestResult& best, ui::Hud& hud) override {
    const auto& state = playback.now().as<State>();
    const Move move = aim_.move();
    const Hash described =
        Hasher()
            .add(shown_, hud.appearance, move.slot, move.hex.q, move.hex.r, move.turns, refusal_ != nullptr)
            .result();
    if (std::exchange(described_, described) != described) write_notes(state, playback.is_live(), *hud.keymap);
    hud.tray = {.pictures = hand_size, .notes = &notes_, .revision = revision_};
    hud.stats.add_if_room({"SCORE", state.score});
    hud.stats.add_if_room({"TILES", state.supply.size()});
    hud.stats.add_if_room(app::best_score(playback, best));
    if (!playback.is_live() || is_over(state.status)) return;
    hud.tray.picked = aim_.slot();
    if (is_by_keys_) hud.speech = speech_;
  }

  [[nodiscard]] ui::Dialog summary(const AnyState& state) override { return summary_dialog(state.as<State>()); }
  [[nodiscard]] std::optional<ui::Dialog> rules() const override { return rules_dialog(); }
  [[nodiscard]] std::optional<ui::Dialog> journal(const AnyState& state) const override {
    return journal_dialog(state.as<State>().board);
  }

  [[nodiscard]] std::optional<ui::Dialog> status(const AnyState& any) const override {
    const auto& state = any.as<State>();
    return is_tutorial(state) && state.board.tiles_laid() == lesson_count ? std::optional(graduation_dialog())
                                                                          : std::nullopt;
  }

 private:
  enum class Grab : std::uint8_t { anew, again };

  const State& followed(const Playback& playback) {
    aim_.follow(playback.now().as<State>());
    return playback.now().as<State>();
  }

  void write_notes(const State& state, bool is_live, const input::Keymap& keymap) {
    notes_ = notes_on(state, outcome_ ? &*outcome_ : nullptr, is_live);
    const Lesson* const lesson = is_live ? lesson_of(state) : nullptr;
    const bool is_turn_due = lesson != nullptr && lesson->move.turns != aim_.move().turns;
    if (is_turn_due) notes_.insert(notes_.begin() + 1, {how_to_turn(keymap), view::palette::text});
    // In the tutorial, the refusal takes the lesson's place, since a small screen has no room for both.
    if (refusal_ != nullptr && lesson != nullptr) notes_.erase(notes_.begin());
    if (refusal_ != nullptr) notes_.insert(notes_.begin(), {translate(refusal_), view::palette::coral});
    speech_ = is_over(state.status) ? "" : speech_on(state, aim_);
    ++revision_;
  }

  Response grab(std::size_t slot, const State& state) {
    if (slot >= state.supply.hand().size()) return {};
    grabbed_ = slot == aim_.slot() ? Grab::again : Grab::anew;
    aim_.pick(slot);
    return {};
  }

  /// A tile that was chosen already turns if it is let go where it was grabbed.
  Response drop(const app::BoardPoint& point, bool is_on_board, const State& state, Feedback& feedback) {
    const bool turns = std::exchange(grabbed_, std::nullopt) == Grab::again && point.picture == aim_.slot();
    if (turns) return turn(1, feedback);
    return is_on_board ? lay(state, feedback) : Response{};
  }

  Response turn(int turns, Feedback& feedback) {
    aim_.turn(turns);
    feedback.cues.push_back({view::sounds::footstep, 1.5F});
    return {};
  }

  Response give_hint(const State& state) {
    const Lesson* const lesson = lesson_of(state);
    aim_.set(lesson != nullptr ? lesson->move : best_move(state, Skill::farsighted));
    hinted_ = {state.tick, aim_.move().hex};
    is_aiming_ = is_by_keys_ = true;
    return app::Helped{};
  }

  Response lay(const State& state, Feedback& feedback) {
    const Move move = aim_.move();
    const Lesson* const lesson = lesson_of(state);
    is_aiming_ = true;
    if (foul_of(state, move) || (lesson != nullptr && move != lesson->move)) {
      refusal_ = "That cell is taken.";
      if (lesson != nullptr) {
        refusal_ = move.hex == lesson->move.hex ? "That is the right cell, but the tile must be turned first."
                                                : "Put the tile on the cell with gold arrows.";
      }
      feedback.effects.cross(view::place_of(move.hex));
      feedback.cues.push_back({view::sounds::thud});
      return {};
    }
    aim_.lay();
    hinted_.reset();
    return place(move);
  }

  Aim aim_;
  /// Whether the aim's cell is shown, and whether keys or the pointer put it there.
  bool is_aiming_ = true;
  bool is_by_keys_ = true;
  /// The last hint's cell stays marked for that move, so that the mouse can find it.
  std::optional<std::pair<Tick, Hex>> hinted_;
  std::optional<Grab> grabbed_;
  /// The vortex whose calculation is shown.
  std::optional<VertexId> pointed_;
  /// Why the last move was not taken.
  const char* refusal_ = nullptr;

  // These follow from the state and the aim, and are made again when `shown_` changes.
  Hash shown_ = {};
  std::optional<State> outcome_;
  view::Music music_;

  // These follow from the language and the keys too.
  Hash described_ = {};
  std::vector<ui::Note> notes_;
  std::string speech_;
  int revision_ = 0;
};

}  // namespace

app::GameDefinition definition() {  // NOLINT(misc-use-internal-linkage): all_definitions.hpp declares it
  using enum view::HexSide;
  return {.kind = &kind(),
          .emblem = view::hexagon({}, 1.25F, view::palette::cyan, view::palette::magenta,
                                  {coloured, accented, coloured, accented, coloured, accented}, 0, 0.9F),
          .make_presenter = app::make_presenter<MosaicPresenter>,
          .modes = modes,
          .shortcuts = shortcuts,
          .viewing_shortcuts = viewing_shortcuts,
          .hints = hints,
          .touch_hint = "Tap a cell to try it, and again to place",
          .touch_help =
              "By touch, tap a tile in your hand to pick it, and again to turn it. Tap a cell to see what would "
              "happen, and again to lay the tile. Tap a light to see its sum. Pinch to zoom.",
          .dragging = input::Dragging::points,
          .menu = menu,
          .maps_heading = "TILE LISTS"};
}

}  // namespace gridcade::mosaic
