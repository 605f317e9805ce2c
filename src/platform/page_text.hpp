// Text that a function of web/imports.js returns.
#pragma once

#include <cstdlib>
#include <memory>
#include <optional>
#include <string>

namespace gridcade::platform {

/// It comes in memory that is ours to free, or as null.
inline std::optional<std::string> take_text(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owned(text, std::free);
  return owned ? std::optional<std::string>(owned.get()) : std::nullopt;
}

}  // namespace gridcade::platform
