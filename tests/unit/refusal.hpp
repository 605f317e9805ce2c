// Short ways to check what a reader said.
#pragma once

#include <doctest/doctest.h>

#include <string>

#include "core/message.hpp"

namespace gridcade::test {

/// A line for each, as `line:column: message`.
inline doctest::String listed(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& each : diagnostics)
    text += format("{}:{}: {}\n", {each.place.line, each.place.column, each.message});
  return text.c_str();
}

template <class T>
doctest::String errors_of(const Reading<T>& reading) {
  return reading ? "accepted" : listed(reading.error().errors);
}

template <class T>
doctest::String warnings_of(const Reading<T>& reading) {
  return reading ? listed(reading->warnings) : "refused";
}

}  // namespace gridcade::test
