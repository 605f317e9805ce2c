// Tells which of two copies of a game or a draft is the newer, or that they have diverged.
#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

namespace gridcade::store {

/// A random number that a tab draws each time that it opens a game or a draft.
enum class Writer : std::uint32_t {};

/// A version vector: who has saved this copy and its ancestors, in order, and how often.
class Revision {
 public:
  /// Of something that has never been saved.
  Revision() = default;
  /// From the result of `to_text`. What cannot be read is left out.
  explicit Revision(std::string_view text);

  void advance(Writer writer);
  /// Whether the other copy is this one, or an ancestor of it.
  [[nodiscard]] bool includes(const Revision& other) const;
  /// Whether one of the two copies includes the other, so that they have not diverged.
  [[nodiscard]] bool is_in_line_with(const Revision& other) const { return includes(other) || other.includes(*this); }
  [[nodiscard]] Writer last_writer() const { return saves_.empty() ? Writer{} : saves_.back().writer; }
  /// Nothing for an item of version 1 that has not been changed since: all those have the writer 0.
  [[nodiscard]] std::optional<Writer> first_writer() const;
  [[nodiscard]] auto writers() const { return saves_ | std::views::transform(&Saves::writer); }
  [[nodiscard]] bool is_saved() const { return !saves_.empty(); }
  [[nodiscard]] std::string to_text() const;
  bool operator==(const Revision&) const = default;

 private:
  struct Saves {
    Writer writer;
    std::int64_t count;
    bool operator==(const Saves&) const = default;
  };

  std::vector<Saves> saves_;
};

}  // namespace gridcade::store
