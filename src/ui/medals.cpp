#include "ui/medals.hpp"

#include "core/message.hpp"

namespace gridcade::ui {

Note note_of(Medal medal) {
  constexpr std::array names{N_("Bronze medal"), N_("Silver medal"), N_("Gold medal")};
  constexpr std::array colours{view::palette::orange, view::palette::white, view::palette::gold};
  const std::size_t index = std::to_underlying(medal) - 1U;
  return {translate(names[index]), colours[index]};
}

void pin_on(view::Picture& picture, Medal medal) {
  const int size = std::max(picture.width * 2 / 3, picture.height) * 2 / 5;
  const view::Vec2 middle{static_cast<float>(picture.width) - static_cast<float>(size) / 2,
                          static_cast<float>(size) / 2};
  picture.paths.push_back(
      {format("M{} {}h0", {static_cast<int>(middle.x), static_cast<int>(middle.y)}), note_of(medal).colour, size});
  const int place = std::to_underlying(Medal::gold) - std::to_underlying(medal) + 1;
  picture.texts.push_back({std::to_string(place), middle, view::palette::night, size * 3 / 4});
}

}  // namespace gridcade::ui
