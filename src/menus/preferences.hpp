// The player's settings and keys. Each is an entry of its own, so that two tabs do not undo each other's.
#pragma once

#include <array>

#include "flow/page.hpp"
#include "input/bindings.hpp"
#include "menus/system.hpp"

namespace gridcade::menus {

namespace setting {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;
inline constexpr Names<4> palettes{"neon", "colour-blind", "high contrast", "light"};
inline constexpr std::array palette_labels{N_("neon"), N_("colour-blind"), N_("high contrast"), N_("light")};
inline constexpr Names<3> motions{"auto", "full", "reduced"};
inline constexpr std::array motion_labels{N_("auto"), N_("full"), N_("reduced")};
inline constexpr Names<5> volumes{"0", "25", "50", "75", "100"};
inline constexpr Names<4> sizes{"85%", "100%", "125%", "150%"};
inline constexpr Names<3> speeds{"50%", "75%", "100%"};

/// Its values are "auto", and then each of `languages()`.
const Option& language();
inline constexpr Option effects{.name = "effects", .label = N_("Effects"), .fallback = 4, .names = volumes};
inline constexpr Option music{.name = "music", .label = N_("Music"), .fallback = 3, .names = volumes};
inline constexpr Option size{.name = "size", .label = N_("Interface"), .fallback = 1, .names = sizes};
inline constexpr Option speed{.name = "speed",
                              .label = N_("Game speed"),
                              .fallback = 2,
                              .names = speeds,
                              .explanation = N_("Under 100%, a game is practice and sets no record.")};
inline constexpr Option palette{.name = "palette", .label = N_("Colours"), .names = palettes, .labels = palette_labels};
inline constexpr Option motion{.name = "motion", .label = N_("Motion"), .names = motions, .labels = motion_labels};
inline constexpr Option vibration{
    .name = "vibration", .label = N_("Vibration"), .fallback = 1, .names = off_on_names, .labels = off_on_labels};
inline constexpr Option muted{.name = "muted", .names = off_on_names};

inline auto all() {
  return std::array{&language(), &effects, &music, &vibration, &size, &speed, &palette, &motion, &muted};
}

/// Slow motion for practice. It takes the place of `speed` until the page is closed, and is not stored.
inline constexpr Option visit_speed = speed;

}  // namespace setting

class Preferences : Pinned {
 public:
  Preferences(Page page, System& system) : page_(page), system_(&system) {}
  ~Preferences() { use_language(languages().front(), {}); }

  static std::vector<store::Named> read(store::Transaction& transaction) { return transaction.list("setting/"); }
  /// Takes the result of `read` in place of all that is stored. What cannot be understood counts as not set.
  void load(std::vector<store::Named> stored);

  void set(const Option& option, int value);
  void toggle_mute() { set(setting::muted, 1 - (*this)[setting::muted]); }
  void reset_keys();
  void bind(const input::Control& control, const input::Button& button);
  /// Puts the language and the look into effect. They may follow the system's.
  void apply();
  /// Another language takes effect only once this has run. `apply` starts it, for callers who need not wait.
  Flow<> load_language();

  [[nodiscard]] int operator[](const Option& option) const;
  /// For a setting whose names are percentages.
  [[nodiscard]] float share(const Option& option) const;
  [[nodiscard]] const input::Bindings& bindings() const { return bindings_; }
  [[nodiscard]] const char* language() const { return language_->code; }
  [[nodiscard]] bool expects_touch() const { return expects_touch_; }
  /// Counts the changes.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  void save(std::string name, store::Entry entry);

  Page page_;
  System* system_;
  std::vector<store::Named> stored_;
  std::optional<int> visit_speed_;

  // These follow from what is stored.
  Setup chosen_;
  input::Bindings bindings_;
  const Language* wanted_language_ = &languages().front();
  const Language* language_ = wanted_language_;
  std::string translations_;
  bool expects_touch_ = false;
  int revision_ = 0;
};

}  // namespace gridcade::menus
