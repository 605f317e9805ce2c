#include "store/settings.hpp"

#include "core/utf8.hpp"
#include "formats/options.hpp"

namespace gridcade::store {

Settings::Settings(Archive& archive) : archive_(&archive) {
  for (const Option* option : setting::all) {
    chosen_.choose(*option,
                   read_option(*option, archive.setting(option->name).text("value")).value_or(option->fallback));
  }
  const Entry keys = archive.setting("keys");
  for (LineReader reader(keys.body); const std::optional<Line> line = reader.next();) {
    const std::string text = printable(line->text);
    const std::size_t first = text.find(' ');
    const std::size_t second = text.find(' ', first + 1);
    if (second == std::string::npos) continue;
    bindings_.push_back({text.substr(0, first), text.substr(first + 1, second - first - 1), text.substr(second + 1)});
  }
}

float Settings::share(const Option& option) const {
  const std::string name = write_option(option, (*this)[option]);
  return static_cast<float>(parse_number(name.substr(0, name.find('%')), 0, 1000).value_or(100)) / 100;
}

void Settings::choose(const Option& option, int value) {
  chosen_.choose(option, value);
  archive_->keep_setting(option.name, Entry().set("value", write_option(option, value)));
}

void Settings::bind(const Binding& binding) {
  std::erase_if(bindings_,
                [&](const Binding& old) { return old.control == binding.control || old.place == binding.place; });
  bindings_.push_back(binding);
  keep_bindings();
}

void Settings::unbind_all() {
  bindings_.clear();
  keep_bindings();
}

void Settings::keep_bindings() {
  Entry keys;
  for (const Binding& each : bindings_) keys.body += format("{} {} {}\n", {each.control, each.place, each.cap});
  archive_->keep_setting("keys", keys);
}

}  // namespace gridcade::store
