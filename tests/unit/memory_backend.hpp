// The browser's storage, for tests.
#pragma once

#include <map>

#include "store/store.hpp"

namespace gridcade::store {

struct Memory final : Backend {
  std::optional<std::string> get(const std::string& key) override {
    return values.contains(key) ? std::optional(values[key]) : std::nullopt;
  }
  bool set(const std::string& key, const std::string& value) override {
    if (!full) values[key] = value;
    return !full;
  }
  void remove(const std::string& key) override { values.erase(key); }
  std::vector<std::string> keys() override {
    std::vector<std::string> names;
    names.reserve(values.size());
    for (const auto& [key, value] : values) names.push_back(key);
    return names;
  }

  std::map<std::string, std::string> values;
  bool full = false;
};

}  // namespace gridcade::store
