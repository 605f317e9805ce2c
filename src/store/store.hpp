// Named entries that outlast the page. Each has a version and a checksum, and one that cannot be read
// is never written over.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/entry.hpp"

namespace gridcade::store {

/// The browser's storage, or a test's. Other tabs may change it between any two calls.
class Backend {
 public:
  virtual ~Backend() = default;
  virtual std::optional<std::string> get(const std::string& key) = 0;
  /// Fails when storage is blocked or full.
  virtual bool set(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;
  virtual std::vector<std::string> keys() = 0;
};

class Store {
 public:
  static constexpr int version = 1;

  explicit Store(Backend& backend) : backend_(&backend) {}

  std::optional<Entry> read(const std::string& name);
  /// What the backend does not take is still kept for as long as the page is open, and gives false.
  bool write(const std::string& name, const Entry& entry);
  void remove(const std::string& name);
  /// For an entry that turned out to be of no use after all: it stays as it is, and `name` is free again.
  void set_aside(const std::string& name);
  /// Of the entries that can be read.
  std::vector<std::string> names(std::string_view prefix);
  /// What was set aside goes too.
  void erase_all();

  [[nodiscard]] bool has_set_aside() const { return !set_aside_.empty(); }

 private:
  struct Slot {
    std::string key;
    std::optional<Entry> entry;
  };
  struct Unsaved {
    std::string name;
    Entry entry;
  };

  /// The first of a name's keys that is free or can be read. Each next one has another `+`.
  Slot slot_of(const std::string& name);

  Backend* backend_;
  std::vector<std::string> set_aside_;
  std::vector<Unsaved> unsaved_;
};

}  // namespace gridcade::store
