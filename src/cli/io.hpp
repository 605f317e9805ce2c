// The tool's dealings with files and the terminal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/message.hpp"

namespace gridcade::cli {

enum class Exit : std::uint8_t { fine = 0, refused = 1, wrong_usage = 2 };

/// As UTF-8. `-` is standard input.
Reading<std::string> load_text(const std::string& path, std::size_t byte_limit);

/// The paths, with each folder replaced by the files anywhere under it, by name. Hidden ones are left out.
std::vector<std::string> files_under(const std::vector<std::string>& paths);

void print_line(std::string_view line);

/// To standard error, as `file:line:column: message`, each with its line of the file.
void print_diagnostics(std::string_view path, const Diagnostics& diagnostics);

/// For a fault of the whole file.
void print_refusal(std::string_view path, std::string message);

/// Not a device, a pipe, or a name for one of the tool's own streams.
bool is_ordinary_file(const std::string& path);

/// `-` is standard output. It says so if it fails.
bool save(const std::string& path, std::string_view text);

Exit complain_of_usage(std::string_view message);

/// Prints whatever a reader had to say, and passes on what it accepted.
template <class T>
std::optional<T> reported(std::string_view path, Reading<T> reading) {
  print_diagnostics(path, diagnostics_of(reading));
  if (!reading) return std::nullopt;
  return std::move(reading->value);
}

}  // namespace gridcade::cli
