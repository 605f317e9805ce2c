// Everything that decides how a game starts. With the commands that follow, it decides the whole game.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <array>
#include "core/message.hpp"
#include "core/random.hpp"

namespace gridcade {

class Setup;

/// Something to choose before a game: one of some names, or else a whole number in a range.
/// Each is one constant, and is told from the others by its address.
struct Option {
  std::string_view name;
  /// For the page. Without one, the player is not asked.
  Phrase label = {};
  /// What a game's title says of it: a phrase for each name, which is empty for the usual one, or else one for a
  /// number.
  std::span<const Phrase> in_title = {};
  /// What leaving it out means. Once released, this never changes.
  int fallback = 0;
  /// Takes the fallback's place, where that depends on the other options.
  int (*fallback_for)(const Setup& setup) = nullptr;
  /// What the page's new games have, until the player chooses.
  int page_default = fallback;
  /// The value of a name is its index.
  std::span<const std::string_view> names = {};
  /// For the page, in the same order. A name that has none is shown as it is.
  std::span<const Phrase> labels = {};
  /// With `several`, the value has a bit for each of the names, and at least one is set.
  enum class Picks : std::uint8_t { one, several } picks = Picks::one;
  int least = 0;
  int most = 0;
  /// With any but the usual value, a game is practice.
  bool is_for_practice = false;
  /// For the page: what each value means.
  Phrase explanation = {};
};

/// For an option that has two values. The first is 0.
inline constexpr std::array<std::string_view, 2> on_off_names{"on", "off"};
inline constexpr std::array on_off_labels{N_("on"), N_("off")};
inline constexpr std::array<std::string_view, 2> off_on_names{"off", "on"};
inline constexpr std::array off_on_labels{N_("off"), N_("on")};

/// One of an option's values, in the player's language.
inline std::string label_of(const Option& option, int value) {
  const auto index = static_cast<std::size_t>(value);
  if (index < option.labels.size()) return translate(option.labels[index]);
  return index < option.names.size() ? std::string(option.names[index]) : std::to_string(value);
}

class Setup {
 public:
  /// A replay or an address that names no version gets 1.
  int rules_version = 1;
  Seed seed = {};
  /// The text of each map that the game is played on. With none, the seed makes what is needed.
  std::vector<std::string> files;

  void choose(const Option& option, int value) {
    unchoose(option);
    choices_.push_back({&option, value});
  }
  void unchoose(const Option& option) {
    std::erase(left_out_, &option);
    std::erase_if(choices_, [&](const Choice& choice) { return choice.option == &option; });
  }
  [[nodiscard]] bool is_chosen(const Option& option) const {
    return std::ranges::contains(choices_, &option, &Choice::option);
  }

  /// For an option that a replay is too old to have, or that does not apply. It has its fallback, and is not written.
  void leave_out(const Option& option) {
    unchoose(option);
    left_out_.push_back(&option);
  }
  [[nodiscard]] bool is_left_out(const Option& option) const { return std::ranges::contains(left_out_, &option); }

  [[nodiscard]] int value_of(const Option& option) const {
    for (const Choice& choice : choices_) {
      if (choice.option == &option) return choice.value;
    }
    return fallback_of(option);
  }
  [[nodiscard]] int fallback_of(const Option& option) const {
    return option.fallback_for != nullptr ? option.fallback_for(*this) : option.fallback;
  }

 private:
  struct Choice {
    const Option* option;
    int value;
  };

  std::vector<Choice> choices_;
  std::vector<const Option*> left_out_;
};

}  // namespace gridcade
