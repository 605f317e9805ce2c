#include "cli/io.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <set>
#include <system_error>

#include "core/utf8.hpp"
#include "decoding/to_utf8.hpp"
#include "formats/text.hpp"

namespace gridcade::cli {
namespace {

namespace fs = std::filesystem;

std::unexpected<Diagnostics> unreadable() {
  return refusal_of_file(
      format("The file cannot be read: {}. Check its name.", {std::generic_category().message(errno)}));
}

/// It stops a little past the limit, which is enough to refuse the file.
std::expected<std::string, Diagnostics> load(const std::string& path, std::size_t byte_limit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"),
                                                               std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) return unreadable();

  std::array<char, 65536> block{};
  std::string bytes;
  std::error_code has_no_size;
  if (const std::uintmax_t size = fs::file_size(path, has_no_size); !has_no_size)
    bytes.reserve(std::min<std::size_t>(size, byte_limit + block.size()));
  while (bytes.size() <= byte_limit && std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) return unreadable();
  }
  return bytes;
}

/// What cannot be listed or followed is taken for a file, so that reading it reports the cause. `folders` has those
/// that have been entered, since a link may lead back to one.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders are
void gather(const fs::path& path, std::set<fs::path>& folders, std::vector<std::string>& files) {
  std::error_code error;
  fs::directory_iterator entry(path, error);
  if (!error && !folders.insert(fs::canonical(path, error)).second) return;
  for (; !error && entry != end(entry); entry.increment(error)) {
    std::error_code unknown_kind;
    if (!entry->path().filename().string().starts_with('.') && !entry->is_other(unknown_kind))
      gather(entry->path(), folders, files);
  }
  if (error) files.push_back(path.string());
}

void print(std::string_view path, std::string_view severity, const Diagnostic& diagnostic) {
  std::cerr << printable(path) << ':' << diagnostic.place.line << ':' << diagnostic.place.column << ": " << severity
            << diagnostic.message << '\n';
  if (diagnostic.excerpt.empty()) return;
  const std::string indent(static_cast<std::size_t>(diagnostic.excerpt_column - 1), ' ');
  std::cerr << "    " << diagnostic.excerpt << "\n    " << indent << "^\n";
}

std::error_code write_file(const fs::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  return (file << text).flush() ? std::error_code() : std::error_code(errno, std::generic_category());
}

/// The text goes to a new file first, so that a write that fails leaves the old one whole.
std::error_code replace_file(const fs::path& path, std::string_view text) {
  std::error_code error;
  const fs::path old = fs::canonical(path, error);
  if (error) return error;
  if (access(old.c_str(), W_OK) != 0) return {errno, std::generic_category()};
  const fs::path fresh = old.parent_path() / format(".gridcade-{}", {getpid()});
  error = write_file(fresh, text);
  if (!error) fs::permissions(fresh, fs::status(old).permissions(), error);
  if (!error) fs::rename(fresh, old, error);
  if (std::error_code was_not_made; error) fs::remove(fresh, was_not_made);
  return error;
}

}  // namespace

Reading<std::string> load_text(const std::string& path, std::size_t byte_limit) {
  auto bytes = load(path, byte_limit);
  if (!bytes) return std::unexpected(bytes.error());
  std::string text = bytes->size() > byte_limit ? std::move(*bytes) : to_utf8(std::move(*bytes));
  if (const auto checked = check_text(text, byte_limit); !checked) return std::unexpected(checked.error());
  return Accepted{std::move(text)};
}

std::vector<std::string> files_under(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::vector<std::string> found;
    std::set<fs::path> folders;
    if (path != "-") gather(path, folders, found);
    std::ranges::sort(found);
    // An empty folder stands for itself, and is then reported rather than passed.
    if (found.empty()) found = {path};
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

void print_line(std::string_view line) { std::cout << line << '\n'; }

void print_diagnostics(std::string_view path, const Diagnostics& diagnostics) {
  for (const Diagnostic& error : diagnostics.errors) print(path, "", error);
  for (const Diagnostic& warning : diagnostics.warnings) print(path, "warning: ", warning);
}

void print_refusal(std::string_view path, std::string message) {
  print(path, "", {.place = {}, .message = std::move(message)});
}

bool is_ordinary_file(const std::string& path) {
  std::error_code does_not_exist;
  return path != "-" && !path.starts_with("/dev/std") && !path.starts_with("/dev/fd/") &&
         fs::is_regular_file(path, does_not_exist);
}

bool save(const std::string& path, std::string_view text) {
  if (path == "-") return static_cast<bool>(std::cout << text);
  const std::error_code error = is_ordinary_file(path) ? replace_file(path, text) : write_file(path, text);
  if (error) print_refusal(path, format("The file cannot be written: {}. Choose another place.", {error.message()}));
  return !error;
}

Exit complain_of_usage(std::string_view message) {
  std::cerr << "gridcade: " << printable(message) << "\nRun with --help for more information.\n";
  return Exit::wrong_usage;
}

}  // namespace gridcade::cli
