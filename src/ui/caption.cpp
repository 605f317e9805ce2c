#include "ui/caption.hpp"

#include "ui/css.hpp"

namespace gridcade::ui {

view::Rect as_shares(view::Rect area, const Frame& frame) {
  const auto share = [&](view::Vec2 point) {
    return view::Vec2{point.x / std::max(frame.size.x, 1.F), point.y / std::max(frame.size.y, 1.F)};
  };
  return {share(area.min), share(area.max)};
}

Caption caption_of(const Frame& frame) {
  return {frame.hud.title, frame.hud.banner, as_shares(frame.layout.caption, frame), frame.hud.appearance};
}

std::string to_json(const Caption& caption) {
  JsonWriter json;
  json.begin_object().text("title", caption.title).text("banner", caption.banner.text).begin_object("style");
  write_style(json, caption.banner.colour, caption.area);
  return json.end_object().end_object().result();
}

}  // namespace gridcade::ui
