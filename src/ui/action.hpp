// What a button or a key asks of the program, as opposed to a command within a game. Each type has one owner.
#pragma once

#include <variant>

#include "core/setup.hpp"
#include "core/time.hpp"
#include "input/control.hpp"
#include "store/items.hpp"
#include "ui/class_action.hpp"

namespace gridcade::ui {

// The play screen's.
enum class PlayAction : std::uint8_t { toggle_pause, restart, next_map, start_endless, undo, redo };
struct SetOption {
  const Option* option = nullptr;
  int value = 0;
  bool operator==(const SetOption&) const = default;
};
/// By the name of its value.
consteval SetOption set_option(const Option& option, std::string_view name) {
  int value = 0;
  while (option.names[static_cast<std::size_t>(value)] != name) ++value;
  return {&option, value};
}
/// Any may be left empty.
using OptionSet = std::array<SetOption, 2>;
inline void choose(const OptionSet& options, Setup& setup) {
  for (const auto& [option, value] : options) {
    if (option != nullptr) setup.choose(*option, value);
  }
}
struct ChooseMap {
  /// As `built_in_index` counts them.
  std::size_t index;
  /// These become the player's own first.
  OptionSet options = {};
  bool operator==(const ChooseMap&) const = default;
};
struct StartTour {
  std::size_t chapter = 0;
  bool operator==(const StartTour&) const = default;
};

// A game's presenter's. It alone knows what the numbers mean.
struct GameAction {
  int what;
  int value = 0;
  bool operator==(const GameAction&) const = default;
};

// The replay screen's.
enum class ReplayAction : std::uint8_t {
  play,
  play_backward,
  /// Stops it whichever way it is going, or else plays it.
  pause,
  step_back,
  step_on,
  previous_mark,
  next_mark,
  slower,
  faster,
  last_death
};
struct Seek {
  Tick tick;
  bool operator==(const Seek&) const = default;
};

// The editor screen's.
enum class EditorAction : std::uint8_t { undo, redo, next_brush, toggle_both_sides, mirror, generate, clear };
struct ResizeDraft {
  GridSize size;
  bool operator==(const ResizeDraft&) const = default;
};

// Of whichever screen is shown.
enum class Zoom : std::uint8_t { in, out, fit };
/// As if that control's key were tapped.
struct UseControl {
  const input::Control* control;
  bool operator==(const UseControl&) const = default;
};

// The navigator's: they lead from one screen to another, or concern two.
enum class Navigation : std::uint8_t {
  to_play,
  watch,
  watch_from_start,
  watch_last_death,
  take_over,
  race,
  new_game_like_replay,
  open_editor,
  edit_current_map,
  test_draft,
  /// It asks first, where the overlay would turn a game into practice.
  toggle_overlay,
  show_overlay,
  hide_overlay,
};
struct SwitchGame {
  std::size_t index;
  bool operator==(const SwitchGame&) const = default;
};

// These need what is stored.
enum class StoredAction : std::uint8_t { play_daily, race_best, continue_last, keep_draft };
struct PlayDaily {
  /// The game's position among the tabs.
  std::size_t game;
  const Variant* variant = nullptr;
  bool operator==(const PlayDaily&) const = default;
};
struct UseItem {
  enum class Use : std::uint8_t { open, watch, erase, share_result, ask_for_name, rename };
  Use use;
  store::ItemId item;
  bool operator==(const UseItem&) const = default;
};

// What leaves the page.
enum class Share : std::uint8_t { link, result, file, position_log, all_data };

// The preferences'.
enum class SettingAction : std::uint8_t { toggle_mute, reset_keys };
struct SetSetting {
  const Option* setting;
  int value;
  bool operator==(const SetSetting&) const = default;
};

// The dialogs'.
enum class DialogKind : std::uint8_t {
  menu,
  help,
  /// One of the game's own, which its presenter makes.
  own,
  modes,
  /// The ways to play one of the modes.
  ways,
  options,
  maps,
  today,
  practice,
  ghost,
  stored_items,
  sharing,
  settings,
  controls,
  overlay_question,
  erase_question,
  draft_name,
  classroom,
};
struct Show {
  DialogKind dialog;
  /// Which ghost, which mode, which chapter of maps, which list of items, which set of controls, or which of the game's
  /// own dialogs or the classroom's.
  int index = 0;
  int page = 0;
  bool operator==(const Show&) const = default;
};
constexpr Show show_class(ClassDialog dialog) { return {DialogKind::classroom, std::to_underlying(dialog)}; }
struct AskForKey {
  const input::Control* control;
  bool operator==(const AskForKey&) const = default;
};
struct AskToErase {
  store::ItemId item;
  bool operator==(const AskToErase&) const = default;
};
enum class DialogAction : std::uint8_t { confirm, close };
struct MoveFocus {
  Direction way;
  bool operator==(const MoveFocus&) const = default;
};

// The rest.
enum class PageAction : std::uint8_t { toggle_full_screen, choose_file, mend_refused_map, erase_all };

/// The first alternative does nothing.
using Action = std::variant<std::monostate, PlayAction, ChooseMap, StartTour, SetOption, GameAction, ReplayAction, Seek,
                            EditorAction, ResizeDraft, Zoom, UseControl, Navigation, SwitchGame, StoredAction,
                            PlayDaily, UseItem, Share, SettingAction, SetSetting, Show, AskForKey, AskToErase,
                            DialogAction, MoveFocus, PageAction, ClassAction>;

constexpr bool opens_dialog(const Action& action) {
  const UseItem* const item = std::get_if<UseItem>(&action);
  return (item != nullptr && item->use == UseItem::Use::ask_for_name) || std::holds_alternative<Show>(action) ||
         std::holds_alternative<AskForKey>(action) || std::holds_alternative<AskToErase>(action) ||
         std::holds_alternative<ClassAction>(action);
}
constexpr bool is_something(const Action& action) { return !std::holds_alternative<std::monostate>(action); }

}  // namespace gridcade::ui
