#include "classroom/task_code.hpp"

#include <ranges>

namespace gridcade::classroom {
namespace {

/// Crockford's base 32, which has no I, L, O or U.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t data_length = 9;
constexpr std::size_t code_length = 12;

// The data is one number. These are the bases of its lowest digits, and each option is a further digit.
constexpr int game_base = 4;
constexpr int first_map_base = 64;
constexpr int map_count_base = 16;

/// In the field of 32 elements.
unsigned product_of(unsigned left, unsigned right) {
  unsigned product = 0;
  for (; right != 0; right >>= 1U) {
    if ((right & 1U) != 0) product ^= left;
    left = (left << 1U) ^ ((left & 16U) != 0 ? 0b100101U : 0U);
  }
  return product;
}

/// The check is a Reed-Solomon code's: the remainder after dividing by (x - 2)(x - 4)(x - 8).
std::string with_check(std::uint64_t data) {
  constexpr std::array<unsigned, 3> divisor{14, 29, 10};
  std::array<unsigned, 3> check{};
  std::string code;
  for (; code.size() < data_length; data /= code_alphabet.size()) {
    const auto digit = static_cast<unsigned>(data % code_alphabet.size());
    code += code_alphabet[digit];
    const unsigned carry = digit ^ check[0];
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

/// A code has only the options that a teacher is offered.
int base_of(const Option& option) {
  if (option.is_for_practice || option.label.empty()) return 1;
  return option.names.empty() ? option.most - option.least + 1 : static_cast<int>(option.names.size());
}

std::optional<std::uint64_t> data_of(const Task& task, std::span<const GameKind* const> kinds) {
  const GameKind& kind = *task.kind;
  const Setup setup = new_recording(kind, task.parts.front()).setup;
  const std::optional<OurMap> first_map = our_map_of(kind, setup.files);
  if (!first_map) return std::nullopt;
  std::uint64_t data = 0;
  const auto put = [&data](auto digit, int base) {
    data =
        data * static_cast<std::uint64_t>(base) + static_cast<std::uint64_t>(digit) % static_cast<std::uint64_t>(base);
  };
  // An option's fallback is the digit 0, so that adding an option leaves the old codes as they are.
  for (const Option* option : kind.options | std::views::reverse)
    put(setup.value_of(*option) - option->fallback + base_of(*option), base_of(*option));
  put(task.parts.size(), map_count_base);
  put(stored_number_of(kind, *first_map), first_map_base);
  put(task.has_own_deals, 2);
  put(std::ranges::find(kinds, &kind) - kinds.begin(), game_base);
  put(std::to_underlying(setup.seed), seeds_with_a_code);
  return data;
}

std::optional<Task> task_of(std::uint64_t data, std::span<const GameKind* const> kinds) {
  const auto take = [&data](int base) {
    return static_cast<std::size_t>(std::exchange(data, data / static_cast<std::uint64_t>(base)) %
                                    static_cast<std::uint64_t>(base));
  };
  Setup setup;
  setup.seed = static_cast<Seed>(take(seeds_with_a_code));
  const std::size_t game = take(game_base);
  if (game >= kinds.size()) return std::nullopt;
  Task task{.kind = kinds[game], .has_own_deals = take(2) != 0};
  const std::size_t first_map = take(first_map_base);
  const std::size_t count = take(map_count_base);
  if (count == 0 || first_map + count > task.kind->built_in.size()) return std::nullopt;
  for (const Option* option : task.kind->options) {
    const int base = base_of(*option);
    if (base == 1) continue;
    setup.choose(*option, option->least + (option->fallback - option->least + static_cast<int>(take(base))) % base);
  }
  for (std::size_t map = first_map; map < first_map + count; ++map) {
    setup.files = built_in_files(*task.kind, map);
    task.parts.push_back(new_recording(*task.kind, setup).setup);
  }
  return task;
}

}  // namespace

std::optional<std::string> code_of(const Task& task, std::span<const GameKind* const> kinds) {
  const std::optional<std::string> code = data_of(task, kinds).transform(with_check);
  // Whatever did not fit comes back as another task.
  const auto back = read_code(code.value_or(""), kinds);
  return back && identity_of(*back) == identity_of(task) ? code : std::nullopt;
}

std::string spaced_code(std::string_view code) {
  return format("{} {} {}", {code.substr(0, 4), code.substr(4, 4), code.substr(8)});
}

std::expected<Task, std::string> read_code(std::string_view typed, std::span<const GameKind* const> kinds) {
  std::string code;
  for (const Symbol& symbol : symbols_of({1, typed})) {
    const char32_t lower = to_lower(symbol.value);
    if (lower == U' ' || lower == U'-') continue;
    code += character_meant_by(lower);
  }
  if (code.size() != code_length)
    return std::unexpected(translate("A code has 12 characters, and this has {0}. Check it.", {code.size()}));
  std::uint64_t data = 0;
  for (const char letter : std::string_view(code).substr(0, data_length) | std::views::reverse)
    data = data * code_alphabet.size() + code_alphabet.find(letter) % code_alphabet.size();
  std::optional<Task> task = with_check(data) == code ? task_of(data, kinds) : std::nullopt;
  if (task && data_of(*task, kinds) == data) return std::move(*task);
  return std::unexpected(translate("No task has this code. A character may be mistyped, so check each one."));
}

}  // namespace gridcade::classroom
