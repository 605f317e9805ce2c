#include "cli/content.hpp"

#include "catalog/catalog.hpp"
#include "cli/io.hpp"
#include "cli/unpack.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"

namespace gridcade::cli {
namespace {

/// Nothing if the text has no link.
std::optional<Reading<std::string>> file_behind_link(std::string_view text) {
  std::vector<classroom::FoundLink> links = classroom::find_file_links(text);
  if (links.empty()) return std::nullopt;
  return links.size() > 1 ? classroom::refusal_of_several_links() : unpack(std::move(links.front()));
}

}  // namespace

Reading<FoundMap> load_map(const std::string& path) {
  const Reading<std::string> file = load_text(path, limits::map_bytes);
  if (!file) return std::unexpected(file.error());
  Reading<FoundMap> found = find_map(file->value);
  std::optional<Reading<std::string>> linked = file_behind_link(file->value);
  if (!linked || open_found_map(found, all_kinds())) return found;
  if (!*linked) return std::unexpected(linked->error());
  // A link's map is read as it stands. Of anything else in a link, the search says what it is.
  std::string& text = (*linked)->value;
  return record_in(text) ? find_map(std::move(text)) : Accepted{FoundMap{std::move(text)}};
}

Reading<std::string> load_recording(const std::string& path) {
  Reading<std::string> file = load_text(path, limits::recording_bytes);
  if (file) file = find_record(std::move(file->value));
  if (!file || record_in(file->value)) return file;
  return file_behind_link(file->value).value_or(std::move(file));
}

}  // namespace gridcade::cli
