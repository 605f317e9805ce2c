// The player's settings. Each is an entry of its own, so that two tabs, or two releases, do not undo each other's.
#pragma once

#include <array>

#include "store/archive.hpp"

namespace gridcade::store {

namespace setting {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;
inline constexpr Names<3> languages{"auto", "English", "Čeština"};
inline constexpr Names<3> palettes{"neon", "colour-blind", "high contrast"};
inline constexpr Names<3> motions{"auto", "full", "reduced"};
inline constexpr Names<5> volumes{"0", "25", "50", "75", "100"};
inline constexpr Names<4> sizes{"85%", "100%", "125%", "150%"};
inline constexpr Names<3> speeds{"50%", "75%", "100%"};
inline constexpr Names<2> switches{"off", "on"};

inline constexpr Option language{.name = "language", .label = "Language", .help = {}, .names = languages};
inline constexpr Option effects{.name = "effects", .label = "Effects", .help = {}, .fallback = 4, .names = volumes};
inline constexpr Option music{.name = "music", .label = "Music", .help = {}, .fallback = 3, .names = volumes};
inline constexpr Option size{.name = "size", .label = "Interface", .help = {}, .fallback = 1, .names = sizes};
inline constexpr Option speed{.name = "speed", .label = "Game speed", .help = {}, .fallback = 2, .names = speeds};
inline constexpr Option palette{.name = "palette", .label = "Colours", .help = {}, .names = palettes};
inline constexpr Option motion{.name = "motion", .label = "Motion", .help = {}, .names = motions};
inline constexpr Option muted{.name = "muted", .help = {}, .names = switches};

inline constexpr std::array all{&language, &effects, &music, &size, &speed, &palette, &motion, &muted};

}  // namespace setting

/// A key of the player's own choice for one of the page's controls.
struct Binding {
  std::string control;
  /// Where the key is, and what its cap says.
  std::string place;
  std::string cap;
};

class Settings {
 public:
  /// What cannot be understood counts as not set.
  explicit Settings(Archive& archive);

  [[nodiscard]] int operator[](const Option& option) const { return chosen_.value_of(option); }
  /// For a setting whose names are percentages.
  [[nodiscard]] float share(const Option& option) const;
  void choose(const Option& option, int value);

  [[nodiscard]] std::span<const Binding> bindings() const { return bindings_; }
  /// A control has one such key, and a key one control.
  void bind(const Binding& binding);
  void unbind_all();

 private:
  void keep_bindings();

  Archive* archive_;
  Setup chosen_;
  std::vector<Binding> bindings_;
};

}  // namespace gridcade::store
