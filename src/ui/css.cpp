#include "ui/css.hpp"

#include "core/message.hpp"
#include "view/style.hpp"

namespace gridcade::ui {

void write_style(JsonWriter& json, view::Colour accent, view::Rect area) {
  const auto percent = [](float share) { return format("{}e-2%", {std::lrint(share * 10'000)}); };
  const auto& [near, far] = area;
  namespace palette = view::palette;
  for (const auto& [name, colour] : {std::pair{"accent", accent},
                                     {"night", palette::night},
                                     {"panel", palette::panel},
                                     {"raised", palette::raised},
                                     {"outline", palette::outline},
                                     {"quiet", palette::quiet},
                                     {"text", palette::text},
                                     {"gold", palette::gold},
                                     {"cyan", palette::cyan}}) {
    json.text(name, css_colour(colour));
  }
  json.text("scheme", view::style().theme == view::Theme::light ? "light" : "dark");
  json.text("left", percent(near.x)).text("top", percent(near.y));
  json.text("width", percent(far.x - near.x)).text("height", percent(far.y - near.y));
}

}  // namespace gridcade::ui
