#include "platform/storage.hpp"

#include "platform/page_text.hpp"

// Defined in web/imports.js.
extern "C" {
char* storage_get(const char* key);
bool storage_set(const char* key, const char* value);
void storage_remove(const char* key);
char* storage_key(int index);
}

namespace gridcade::platform {

std::optional<std::string> Storage::get(const std::string& key) { return take_text(storage_get(key.c_str())); }

bool Storage::set(const std::string& key, const std::string& value) { return storage_set(key.c_str(), value.c_str()); }

void Storage::remove(const std::string& key) { storage_remove(key.c_str()); }

std::vector<std::string> Storage::keys() {
  std::vector<std::string> found;
  for (int index = 0; std::optional<std::string> key = take_text(storage_key(index)); ++index)
    found.push_back(std::move(*key));
  return found;
}

}  // namespace gridcade::platform
