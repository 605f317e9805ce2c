#include "app/keymap.hpp"

#include <algorithm>

namespace gridcade::app {

platform::Key remapped(const store::Settings& settings, platform::Key key) {
  for (const store::Binding& binding : settings.bindings()) {
    const auto* const control =
        std::ranges::find(controls, binding.control, [](const Control& each) { return each.key.place; });
    if (binding.place == key.place && control != controls.end())
      return {control->key.place, control->key.typed, key.repeated};
  }
  return key;
}

namespace {

store::Binding binding_of(const store::Settings& settings, const Control& control) {
  const auto binding = std::ranges::find(settings.bindings(), control.key.place, &store::Binding::control);
  if (binding != settings.bindings().end()) return *binding;
  return {std::string(control.key.place), std::string(control.key.place), std::string(control.cap)};
}

}  // namespace

std::string cap_of(const store::Settings& settings, const Control& control) {
  return binding_of(settings, control).cap;
}

bool can_be_bound(const platform::Key& key) {
  return !key.place.empty() && !key.typed.empty() && key.typed != "enter" && key.typed != "escape" &&
         key.typed != "tab";
}

void rebind(store::Settings& settings, const Control& control, const platform::Key& key) {
  const store::Binding old = binding_of(settings, control);
  for (const Control& other : controls) {
    if (binding_of(settings, other).place == key.place)
      settings.bind({std::string(other.key.place), old.place, old.cap});
  }
  const auto* const usual = std::ranges::find(controls, key.typed, [](const Control& each) { return each.key.typed; });
  std::string cap(usual == controls.end() ? key.typed : usual->cap);
  if (cap.front() >= 'a' && cap.front() <= 'z') cap.front() = static_cast<char>(cap.front() - 'a' + 'A');
  settings.bind({std::string(control.key.place), std::string(key.place), std::move(cap)});
}

}  // namespace gridcade::app
