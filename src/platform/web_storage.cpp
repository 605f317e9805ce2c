#include "platform/web_storage.hpp"

#include "platform/page_text.hpp"

namespace gridcade::platform {

// Defined in web/imports.js.
extern "C" {
char* storage_get(BrowserStorage::Area area, const char* key);
void storage_set(BrowserStorage::Area area, const char* key, const char* value);
void storage_remove(BrowserStorage::Area area, const char* key);
char* storage_key(BrowserStorage::Area area, int index);
}

std::optional<std::string> BrowserStorage::get(const std::string& key) {
  return take_text(storage_get(area_, key.c_str()));
}

void BrowserStorage::set(const std::string& key, const std::string& value) {
  storage_set(area_, key.c_str(), value.c_str());
}

void BrowserStorage::remove(const std::string& key) { storage_remove(area_, key.c_str()); }

std::vector<std::string> BrowserStorage::keys() {
  std::vector<std::string> found;
  for (int index = 0; std::optional<std::string> key = take_text(storage_key(area_, index)); ++index)
    found.push_back(std::move(*key));
  return found;
}

}  // namespace gridcade::platform
