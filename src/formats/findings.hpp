// Collects a reader's errors and warnings, so that several faults are listed together.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <utility>

#include "core/diagnostics.hpp"
#include "core/message.hpp"
#include "formats/text.hpp"

namespace gridcade {

/// With its excerpt.
Diagnostic diagnostic_at(const Line& line, int column, std::string message);

/// For a fault that ends the reading.
std::unexpected<Diagnostics> refusal_at(const Line& line, std::string message);

/// A user's word or symbol for use in a message: in quotes, short and safe to show.
std::string quote(std::string_view text);
std::string quote(char32_t symbol);

class Findings {
 public:
  Findings() = default;
  /// Goes on from what another reader found.
  explicit Findings(Diagnostics found) : found_(std::move(found)) {}

  void error(const Line& line, int column, std::string message);
  void warning(const Line& line, int column, std::string message);

  /// The warning for a recording that stops short.
  void cut_off(const Line& line);

  [[nodiscard]] bool was_cut_off() const;
  [[nodiscard]] bool has_errors() const { return !found_.errors.empty(); }
  /// The list is as long as anyone would read, so a reader may as well stop.
  [[nodiscard]] bool is_full() const;

  [[nodiscard]] std::unexpected<Diagnostics> refusal() { return std::unexpected(std::move(found_)); }

  /// The value, unless there were errors.
  template <class T>
  [[nodiscard]] Reading<T> conclude(T value) {
    if (has_errors()) return refusal();
    return Accepted<T>{std::move(value), std::move(found_.warnings)};
  }

 private:
  Diagnostics found_;
};

}  // namespace gridcade
