// Puts the player's settings into effect.
#include "app/app.hpp"
#include "app/keymap.hpp"
#include "embedded/czech.hpp"

namespace gridcade::app {
namespace {

/// As web/words.js: the first that the page can serve, with Czech for Slovak.
bool browser_prefers_czech() {
  const std::string languages = " " + platform::languages();
  return std::min(languages.find(" cs"), languages.find(" sk")) < languages.find(" en");
}

}  // namespace

void App::preferences_changed() {
  namespace setting = store::setting;
  const std::string_view language = setting::languages[static_cast<std::size_t>(settings_[setting::language])];
  const bool is_czech = language == "auto" ? browser_prefers_czech() : language != "English";
  use_phrasebook({is_czech ? embedded::czech.front() : "", platform::report_untranslated});
  platform::set_language(is_czech ? "cs" : "en", translate("The game. Esc opens the menu, and ? lists the keys."));

  const std::string_view motion = setting::motions[static_cast<std::size_t>(settings_[setting::motion])];
  view::set_style({static_cast<view::Theme>(settings_[setting::palette]),
                   motion == "auto" ? platform::prefers_calm() : motion == "reduced"});

  const float audible = settings_[setting::muted] == 0 ? 1 : 0;
  speaker_.set_volumes(audible * settings_.share(setting::effects), audible * settings_.share(setting::music));
  game_speed_ = settings_.share(setting::speed);

  std::vector<ui::Painter::Cap> caps;
  caps.reserve(controls.size());
  for (const Control& control : controls) caps.push_back({control.cap, cap_of(settings_, control)});
  display_.set_preferences(settings_.share(setting::size), std::move(caps));
  refresh_notice();
}

}  // namespace gridcade::app
