#include "store/store.hpp"

#include <algorithm>
#include <limits>

#include "core/hash.hpp"
#include "core/utf8.hpp"
#include "formats/text.hpp"

namespace gridcade::store {
namespace {

constexpr std::string_view key_prefix = "gridcade/";

std::string label_of(std::string_view text) {
  return format("gridcade {} {}\n", {Store::version, to_text(Hasher().add(text).result())});
}

std::optional<Entry> unwrap(std::string_view value) {
  const std::string_view text = value.substr(value.find('\n') + 1);
  return value.starts_with(label_of(text)) ? std::optional(Entry(text)) : std::nullopt;
}

bool has(const std::vector<std::string>& list, const std::string& item) {
  return std::ranges::find(list, item) != list.end();
}

}  // namespace

Store::Slot Store::slot_of(const std::string& name) {
  for (std::string key = std::string(key_prefix) + name;; key += '+') {
    if (has(set_aside_, key)) continue;
    const std::optional<std::string> value = backend_->get(key);
    std::optional<Entry> entry = value ? unwrap(*value) : std::nullopt;
    if (entry || !value) return {key, std::move(entry)};
    set_aside_.push_back(key);
  }
}

std::optional<Entry> Store::read(const std::string& name) {
  const auto unsaved = std::ranges::find(unsaved_, name, &Unsaved::name);
  return unsaved == unsaved_.end() ? slot_of(name).entry : unsaved->entry;
}

bool Store::write(const std::string& name, const Entry& entry) {
  std::erase_if(unsaved_, [&](const Unsaved& each) { return each.name == name; });
  const std::string text = entry.to_text();
  if (backend_->set(slot_of(name).key, label_of(text) + text)) return true;
  unsaved_.push_back({name, entry});
  return false;
}

void Store::remove(const std::string& name) {
  std::erase_if(unsaved_, [&](const Unsaved& each) { return each.name == name; });
  backend_->remove(slot_of(name).key);
}

void Store::set_aside(const std::string& name) {
  if (std::erase_if(unsaved_, [&](const Unsaved& each) { return each.name == name; }) == 0)
    set_aside_.push_back(slot_of(name).key);
}

std::vector<std::string> Store::names(std::string_view prefix) {
  std::vector<std::string> found;
  const auto consider = [&](const std::string& name) {
    if (name.starts_with(prefix) && !has(found, name) && read(name)) found.push_back(name);
  };
  for (const std::string& key : backend_->keys()) {
    if (key.starts_with(key_prefix)) consider(key.substr(0, key.find('+')).substr(key_prefix.size()));
  }
  for (const Unsaved& each : unsaved_) consider(each.name);
  return found;
}

void Store::erase_all() {
  for (const std::string& key : backend_->keys()) {
    if (key.starts_with(key_prefix)) backend_->remove(key);
  }
  set_aside_.clear();
  unsaved_.clear();
}

}  // namespace gridcade::store
