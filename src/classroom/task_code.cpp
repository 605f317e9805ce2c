#include "classroom/task_code.hpp"

#include <ranges>

namespace gridcade::classroom {
namespace {

/// Crockford's base 32, which has no I, L, O or U.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t number_length = 4;
constexpr std::size_t data_length = 9;
constexpr std::size_t check_length = 3;

// The data is one number. These are the bases of its lowest digits, and each option is a further digit.
constexpr int game_base = 4;
constexpr int first_map_base = 64;
constexpr int map_count_base = 16;
/// A game's code is never a multiple of this, since it has at least one map. So the multiples are free for exercises.
constexpr std::uint64_t exercises_unit =
    std::uint64_t{seeds_with_a_code} * game_base * 2 * 2 * first_map_base * map_count_base;

/// In the field of 32 elements.
unsigned product_of(unsigned left, unsigned right) {
  unsigned product = 0;
  for (; right != 0; right >>= 1U) {
    if ((right & 1U) != 0) product ^= left;
    left = (left << 1U) ^ ((left & 16U) != 0 ? 0b100101U : 0U);
  }
  return product;
}

/// The lowest digit comes first.
std::string in_base_32(std::uint64_t number, std::size_t length) {
  std::string digits;
  for (; digits.size() < length; number /= code_alphabet.size()) digits += code_alphabet[number % code_alphabet.size()];
  return digits;
}

std::uint64_t from_base_32(std::string_view digits) {
  std::uint64_t number = 0;
  for (const char letter : digits | std::views::reverse)
    number = number * code_alphabet.size() + code_alphabet.find(letter) % code_alphabet.size();
  return number;
}

/// The check is a Reed-Solomon code's: the remainder after dividing by (x - 2)(x - 4)(x - 8).
std::string with_check(std::string code) {
  constexpr std::array<unsigned, check_length> divisor{14, 29, 10};
  std::array<unsigned, check_length> check{};
  for (const char letter : code) {
    const unsigned carry = static_cast<unsigned>(code_alphabet.find(letter)) ^ check[0];
    check = {check[1] ^ product_of(carry, divisor[0]), check[2] ^ product_of(carry, divisor[1]),
             product_of(carry, divisor[2])};
  }
  for (const unsigned digit : check) code += code_alphabet[digit];
  return code;
}

/// The letters that look like digits count as those.
char character_meant_by(char32_t lower) {
  if (lower == U'o') return '0';
  if (lower == U'i' || lower == U'l') return '1';
  if (is_digit(lower)) return static_cast<char>(lower);
  return lower >= U'a' && lower <= U'z' ? static_cast<char>(lower - U'a' + U'A') : '?';
}

std::string as_meant(std::string_view typed) {
  std::string code;
  for (const Symbol& symbol : symbols_of({1, typed})) {
    const char32_t lower = to_lower(symbol.value);
    if (lower != U' ' && lower != U'-') code += character_meant_by(lower);
  }
  return code;
}

/// Without their check. It is empty if that is wrong.
std::string checked_digits(const std::string& code) {
  const std::string digits = code.substr(0, code.size() - check_length);
  return digits.find_first_not_of(code_alphabet) == std::string::npos && with_check(digits) == code ? digits : "";
}

/// Which options a code holds. One that no list of options shows, such as a topic, leaves no room for the others.
enum class Layout : std::uint8_t { listed_options, own_options };

int base_of(const GameKind& kind, const Option& option, Layout layout) {
  const bool is_held = &option == kind.hints || option.label.empty() == (layout == Layout::own_options);
  if (option.is_for_practice || !is_held) return 1;
  return option.most > 0 ? option.most - option.least + 1 : static_cast<int>(option.names.size());
}

/// Without its check.
std::optional<std::string> digits_of(const Task& task, std::span<const GameKind* const> kinds) {
  const GameKind& kind = *task.kind;
  const Setup setup = new_recording(kind, task.parts.front()).setup;
  const std::optional<OurMap> first_map = our_map_of(kind, setup.files);
  if (!first_map) return std::nullopt;
  const Layout layout = kind.title_of_setup(setup).empty() ? Layout::listed_options : Layout::own_options;
  std::uint64_t data = 0;
  const auto put = [&data](auto digit, int base) {
    data =
        data * static_cast<std::uint64_t>(base) + static_cast<std::uint64_t>(digit) % static_cast<std::uint64_t>(base);
  };
  // An option's fallback is the digit 0, so that adding an option leaves the old codes as they are.
  for (const Option* option : kind.options | std::views::reverse) {
    const int base = base_of(kind, *option, layout);
    put(setup.value_of(*option) - option->fallback + base, base);
  }
  if (layout == Layout::listed_options) {
    put(task.parts.size(), map_count_base);
    put(stored_number_of(kind, *first_map), first_map_base);
  }
  if (task.handout != 0) put(layout, 2);
  put(task.has_own_deals, 2);
  put(std::ranges::find(kinds, &kind) - kinds.begin(), game_base);
  put(std::to_underlying(setup.seed), seeds_with_a_code);
  return in_base_32(static_cast<std::uint64_t>(task.handout), task.handout != 0 ? number_length : 0) +
         in_base_32(data, data_length);
}

std::optional<Task> task_of(std::string_view digits, std::span<const GameKind* const> kinds) {
  std::uint64_t data = from_base_32(digits.substr(digits.size() - data_length));
  const auto take = [&data](int base) {
    return static_cast<std::size_t>(std::exchange(data, data / static_cast<std::uint64_t>(base)) %
                                    static_cast<std::uint64_t>(base));
  };
  Setup setup;
  setup.seed = static_cast<Seed>(take(seeds_with_a_code));
  const std::size_t game = take(game_base);
  if (game >= kinds.size()) return std::nullopt;
  Task task{.kind = kinds[game], .has_own_deals = take(2) != 0};
  task.handout = static_cast<int>(from_base_32(digits.substr(0, digits.size() - data_length)));
  const auto layout = static_cast<Layout>(take(task.handout != 0 ? 2 : 1));
  const std::size_t first_map = layout == Layout::listed_options ? take(first_map_base) : 0;
  const std::size_t count = layout == Layout::listed_options ? take(map_count_base) : 1;
  if (count == 0 || first_map + count > task.kind->built_in.size()) return std::nullopt;
  for (const Option* option : task.kind->options) {
    const int base = base_of(*task.kind, *option, layout);
    const int digit = static_cast<int>(take(base));
    const int value = option->least + (option->fallback - option->least + digit) % base;
    if (option->picks == Option::Picks::several && digit != 0 && value == 0) return std::nullopt;
    // With listed options, even a default value is chosen, as released codes did. So `supply` stays 20 with the clock.
    if (digit != 0 || (base > 1 && layout == Layout::listed_options)) setup.choose(*option, value);
  }
  if (layout == Layout::own_options && conflict_of(*task.kind, setup)) return std::nullopt;
  for (std::size_t map = first_map; map < first_map + count; ++map) {
    setup.files = built_in_files(*task.kind, map);
    task.parts.push_back(new_recording(*task.kind, setup).setup);
  }
  return task;
}

}  // namespace

std::optional<std::string> code_of(const Task& task, std::span<const GameKind* const> kinds) {
  const std::optional<std::string> code = digits_of(task, kinds).transform(with_check);
  // Whatever did not fit comes back as another task.
  const auto back = read_code(code.value_or(""), kinds);
  return back && identity_of(*back) == identity_of(task) ? code : std::nullopt;
}

std::string spaced_code(std::string_view code) {
  std::string spaced;
  for (std::size_t group = 0; group < code.size(); group += 4) add_to_list(spaced, code.substr(group, 4), " ");
  return spaced;
}

std::expected<Task, std::string> read_code(std::string_view typed, std::span<const GameKind* const> kinds) {
  const std::string code = as_meant(typed);
  if (code.size() != data_length + check_length && code.size() != number_length + data_length + check_length)
    return std::unexpected(translate("A code has 16 characters, and this has {0}. Check it.", {code.size()}));
  const std::string digits = checked_digits(code);
  std::optional<Task> task = digits.empty() ? std::nullopt : task_of(digits, kinds);
  if (task && digits_of(*task, kinds) == digits) return std::move(*task);
  return std::unexpected(translate("No task has this code. A character may be mistyped, so check each one."));
}

std::string code_of(const ExerciseTask& task) {
  return with_check(in_base_32(static_cast<std::uint64_t>(task.handout), number_length) +
                    in_base_32(static_cast<std::uint64_t>(task.exercises) * exercises_unit, data_length));
}

std::optional<ExerciseTask> read_exercise_code(std::string_view typed) {
  const std::string digits = checked_digits(as_meant(typed));
  if (digits.size() != number_length + data_length) return std::nullopt;
  const std::uint64_t data = from_base_32(digits.substr(number_length));
  if (data == 0 || data % exercises_unit != 0) return std::nullopt;
  return ExerciseTask{static_cast<int>(data / exercises_unit),
                      static_cast<int>(from_base_32(digits.substr(0, number_length)))};
}

}  // namespace gridcade::classroom
