#include "menus/preferences.hpp"

#include "core/sorting.hpp"
#include "formats/options.hpp"
#include "view/style.hpp"

namespace gridcade::menus {
namespace {

constexpr std::string_view key_prefix = "setting/key/";
constexpr std::string_view pad_prefix = "setting/pad/";

std::string entry_name(const Option& option) { return format("setting/{}", {option.name}); }

constexpr std::array language_labels{N_("auto")};

std::span<const std::string_view> language_names() {
  static const auto names = [] {
    std::vector<std::string_view> all{"auto"};
    for (const Language& each : languages()) all.push_back(each.name);
    return all;
  }();
  return names;
}

/// In the order in which they were chosen, since a later choice takes a key from an earlier one.
input::Bindings bindings_from(std::vector<store::Named> stored) {
  sort_by(stored, [](const store::Named& each) { return each.entry.number("order").value_or(0); });
  input::Bindings bindings;
  for (const auto& [name, entry] : stored) {
    const auto number = parse_number(entry.text("code"), 0, std::to_underlying(input::PadButton::right));
    if (name.starts_with(key_prefix) && entry.has("code"))
      bindings.bind(name.substr(key_prefix.size()), input::stored_key(entry.text("code"), entry.text("label")));
    if (name.starts_with(pad_prefix) && number)
      bindings.bind(name.substr(pad_prefix.size()), button_of(static_cast<input::PadButton>(*number)));
  }
  return bindings;
}

}  // namespace

const Option& setting::language() {
  static const Option option{
      .name = "language", .label = N_("Language"), .names = language_names(), .labels = language_labels};
  return option;
}

void Preferences::load(std::vector<store::Named> stored) {
  stored_ = std::move(stored);
  for (const Option* option : setting::all()) {
    const auto found = std::ranges::find(stored_, entry_name(*option), &store::Named::name);
    const std::string text = found != stored_.end() ? found->entry.text("value") : "";
    chosen_.choose(*option, read_option(*option, text).value_or(option->fallback));
  }
  bindings_ = bindings_from(stored_);
  apply();
}

void Preferences::save(std::string name, store::Entry entry) {
  std::erase_if(stored_, [&](const store::Named& old) { return old.name == name; });
  stored_.push_back({std::move(name), entry.set("time", page_.date_ms())});
  page_.data().save(stored_.back());
  load(std::move(stored_));
}

void Preferences::reset_keys() {
  std::erase_if(stored_, [this](const store::Named& each) {
    const bool is_binding = each.name.starts_with(key_prefix) || each.name.starts_with(pad_prefix);
    if (is_binding) page_.data().erase(each.name);
    return is_binding;
  });
  load(std::move(stored_));
}

void Preferences::set(const Option& option, int value) {
  if (&option == &setting::visit_speed) {
    visit_speed_ = value;
    return;
  }
  if (&option == &setting::speed) visit_speed_.reset();
  if (&option == &setting::effects || &option == &setting::music) save(entry_name(setting::muted), {});
  save(entry_name(option), store::Entry().set("value", write_option(option, value)));
}

void Preferences::bind(const input::Control& control, const input::Button& button) {
  std::int64_t last = 0;
  for (const store::Named& each : stored_) last = std::max(last, each.entry.number("order").value_or(0));
  save(format("{}{}", {button.device == input::Device::gamepad ? pad_prefix : key_prefix, control.name}),
       store::Entry().set("code", button.code).set("label", button.label).set("order", last + 1));
}

void Preferences::apply() {
  const SystemPreferences system = system_->system_preferences();
  expects_touch_ = system.expects_touch;
  const auto chosen = static_cast<std::size_t>((*this)[setting::language()]);
  const Language* const wanted = chosen == 0 ? &preferred_language(system.languages) : &languages()[chosen - 1];
  if (std::exchange(wanted_language_, wanted) != wanted) page_.start(load_language());
  use_language(*language_, translations_);

  const std::string motion = write_option(setting::motion, (*this)[setting::motion]);
  view::set_style({static_cast<view::Theme>((*this)[setting::palette]),
                   motion == "auto" ? system.prefers_calm : motion == "reduced"});
  ++revision_;
}

Flow<> Preferences::load_language() {
  const Language* const wanted = wanted_language_;
  if (wanted == language_) co_return;
  const Callback<std::string> fetched = page_.callback<std::string>();
  system_->load_translations(*wanted, fetched.function());
  translations_ = co_await fetched;
  language_ = translations_.empty() ? &languages().front() : wanted;
  use_language(*language_, translations_);
  ++revision_;
}

int Preferences::operator[](const Option& option) const {
  return &option == &setting::visit_speed ? visit_speed_.value_or(chosen_.value_of(setting::speed))
                                          : chosen_.value_of(option);
}

float Preferences::share(const Option& option) const {
  const std::string_view name = option.names[static_cast<std::size_t>((*this)[option])];
  return static_cast<float>(parse_number(name.substr(0, name.find('%')), 0, 1000).value_or(100)) / 100;
}

}  // namespace gridcade::menus
