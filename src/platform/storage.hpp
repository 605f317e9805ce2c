// The browser's local storage. Where it is blocked, it acts as one that is empty and full.
#pragma once

#include "store/store.hpp"

namespace gridcade::platform {

class Storage final : public store::Backend {
 public:
  std::optional<std::string> get(const std::string& key) override;
  bool set(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override;
  std::vector<std::string> keys() override;
};

}  // namespace gridcade::platform
