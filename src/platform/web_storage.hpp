// The browser's local storage, and the session storage of this tab.
#pragma once

#include "store/database.hpp"

namespace gridcade::platform {

class BrowserStorage final : public store::WebStorage {
 public:
  /// web/storage.js knows these by number.
  enum class Area : std::uint8_t { local, session };

  explicit BrowserStorage(Area area) : area_(area) {}

  std::optional<std::string> get(const std::string& key) override;
  void set(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override;
  std::vector<std::string> keys() override;

 private:
  Area area_;
};

}  // namespace gridcade::platform
