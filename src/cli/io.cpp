#include "cli/io.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <system_error>

#include "core/utf8.hpp"
#include "formats/text.hpp"

namespace gridcade::cli {
namespace {

std::unexpected<Diagnostics> unreadable() {
  const std::string cause = std::generic_category().message(errno);
  return std::unexpected(Diagnostics{
      .errors = {{.place = {}, .message = format("The file cannot be read: {}. Check its name.", {cause})}}});
}

void print(std::string_view path, std::string_view severity, const Diagnostic& diagnostic) {
  std::cerr << printable(path) << ':' << diagnostic.place.line << ':' << diagnostic.place.column << ": " << severity
            << diagnostic.message << '\n';
  if (diagnostic.excerpt.empty()) return;
  const std::string indent(static_cast<std::size_t>(diagnostic.excerpt_column - 1), ' ');
  std::cerr << "    " << diagnostic.excerpt << "\n    " << indent << "^\n";
}

}  // namespace

std::expected<std::string, Diagnostics> load(const std::string& path, std::size_t byte_limit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"),
                                                               std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) return unreadable();

  std::string bytes;
  std::array<char, 65536> block{};
  while (bytes.size() <= byte_limit && std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) return unreadable();
  }
  return bytes;
}

std::expected<std::string, Diagnostics> load_text(const std::string& path, std::size_t byte_limit) {
  return load(path, byte_limit).and_then([&](const std::string& bytes) { return decode_text(bytes, byte_limit); });
}

std::vector<std::string> files_under(const std::vector<std::string>& paths) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::vector<std::string> found;
    std::error_code error;
    fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != end(entry); entry.increment(error)) {
      std::error_code unreadable_entry;
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file(unreadable_entry)) {
        found.push_back(entry->path().string());
      }
    }
    std::ranges::sort(found);
    // A file stands for itself. So does an empty folder, which is then reported rather than passed.
    if (found.empty() || path == "-") found = {path};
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

bool save(const std::string& path, std::string_view text) {
  if (path == "-") return static_cast<bool>(std::cout << text);
  std::ofstream file(path, std::ios::binary);
  if ((file << text).flush()) return true;
  print_refusal(
      path, format("The file cannot be written: {}. Choose another place.", {std::generic_category().message(errno)}));
  return false;
}

Exit complain_of_usage(std::string_view message) {
  std::cerr << "gridcade: " << printable(message) << "\nRun with --help for more information.\n";
  return Exit::wrong_usage;
}

}  // namespace gridcade::cli
