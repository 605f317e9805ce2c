// A large export is imported piece by piece.
#include "page/user.hpp"

namespace gridcade::test {
namespace {

TEST_CASE("an export gives the same data in pieces of any size, and a damaged one the same line") {
  for (const char* path : {"tests/release/1/export.txt", "tests/release/2/export.txt"}) {
    const std::string file = project_file(path);
    const auto imported = [](const std::string& text, std::size_t piece_bytes) {
      Browser browser;
      browser.piece_bytes = piece_bytes;
      User user(browser);
      user.open(text);
      return std::pair(user.tab->file_reports.at(0), user.exported());
    };
    const std::string damaged = std::string(file).insert(file.rfind("\nentry "), "\nstray line");
    const auto whole = imported(file, file.size());
    const auto refused = imported(damaged, damaged.size());
    CHECK(whole.second.size() > file.size() / 2);
    CHECK(refused.second.size() < file.size() / 20);
    for (const std::size_t piece_bytes : {61UZ, 5000UZ}) {
      CHECK(imported(file, piece_bytes) == whole);
      CHECK(imported(damaged, piece_bytes) == refused);
    }
  }
}

}  // namespace
}  // namespace gridcade::test
