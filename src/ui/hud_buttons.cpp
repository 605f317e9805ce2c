#include "ui/hud_buttons.hpp"

namespace gridcade::ui {
namespace {

namespace control = input::control;

constexpr std::size_t transport_slots = 11;
constexpr std::size_t speed_slot = 9;

struct BarRows {
  view::Rect scrubber;
  view::Rect transport;
  view::Rect ways_out;
};

/// A wide bar has the last two side by side.
BarRows bar_rows(const Frame& frame) {
  const view::Rect room = frame.layout.replay_bar;
  const float unit = frame.unit;
  const auto row = [&](float index) {
    return view::Rect::at(room.min + view::Vec2{0, index * bar_row_points * unit},
                          {room.size().x, (bar_row_points - 4) * unit});
  };
  BarRows rows{row(0), row(1), row(2)};
  if (rows.ways_out.max.y <= room.max.y) return rows;
  rows.ways_out = rows.transport;
  rows.transport.max.x = rows.transport.min.x + std::min(470 * unit, room.size().x * 0.52F);
  rows.ways_out.min.x = std::max(rows.ways_out.max.x - 500 * unit, rows.transport.max.x + 8 * unit);
  return rows;
}

void add_replay_buttons(const Frame& frame, const ReplayBar& bar, std::vector<PlacedButton>& buttons) {
  const BarRows rows = bar_rows(frame);
  const std::array<std::pair<const input::Control*, view::Icon>, transport_slots> transport{
      {{&control::to_start, view::icon::first},
       {&control::previous_mark, view::icon::previous_mark},
       {&control::step_back, view::icon::previous},
       {&control::play_backward, bar.motion == Toward::start ? view::icon::pause : view::icon::reverse},
       {&control::play, bar.motion == Toward::end ? view::icon::pause : view::icon::play},
       {&control::step_on, view::icon::next},
       {&control::next_mark, view::icon::next_mark},
       {&control::to_end, view::icon::last},
       {&control::slower, view::icon::less},
       {},
       {&control::faster, view::icon::more}}};
  for (std::size_t slot = 0; slot < transport_slots; ++slot) {
    if (slot == speed_slot) continue;
    const auto [works, icon] = transport[slot];
    buttons.push_back({.rect = part_of(rows.transport, slot, transport_slots, 3 * frame.unit),
                       .control = works,
                       .icon = icon,
                       .look = works == &control::play ? Look::main : Look::plain});
  }

  const std::array<std::tuple<const input::Control*, Phrase, bool>, 5> ways_out{
      {{&control::take_over, N_("Take over"), bar.can_take_over},
       {&control::race, N_("Race"), bar.can_race},
       {&control::new_game, N_("New game"), true},
       {&control::share, N_("Share"), true},
       {&control::leave_replay, N_("Close"), true}}};
  for (std::size_t slot = 0; const auto& [works, label, is_available] : ways_out) {
    buttons.push_back({part_of(rows.ways_out, slot++, ways_out.size(), 4 * frame.unit), works, std::nullopt, label,
                       is_available ? Look::chosen : Look::unavailable});
  }
}

}  // namespace

std::vector<PlacedButton> tab_buttons(const Frame& frame) {
  std::vector<PlacedButton> buttons;
  for (std::size_t index = 0; index < std::min(frame.tabs.size(), control::games.size()); ++index) {
    buttons.push_back({frame.layout.tabs.at(index), &control::games[index], std::nullopt, frame.tabs[index].title,
                       index == frame.hud.game ? Look::chosen : Look::plain});
  }
  return buttons;
}

std::vector<PlacedButton> other_buttons(const Frame& frame) {
  std::vector<PlacedButton> buttons;
  for (const HudButton& each : frame.hud.buttons())
    buttons.push_back({frame.layout.buttons.at(buttons.size()), each.control, each.icon, each.text});
  for (std::size_t index = 0; const MainMode& mode : frame.hud.main_modes) {
    if (!frame.layout.main_modes) break;
    buttons.push_back({frame.layout.main_modes->at(index), &control::main_modes[index], mode.emblem.icon, mode.title,
                       mode.is_played ? Look::chosen : Look::bare, mode.emblem.colour});
    ++index;
  }
  for (std::size_t index = 0; const Tool& tool : frame.hud.tray.tools) {
    const Look look = tool.is_on ? Look::main : Look::plain;
    buttons.push_back({.rect = part_of(frame.layout.tools, index++, frame.hud.tray.tools.size(), 4 * frame.unit),
                       .control = tool.control,
                       .icon = tool.icon,
                       .label = tool.label,
                       .look = tool.is_available ? look : Look::unavailable});
  }
  if (frame.hud.bar) add_replay_buttons(frame, *frame.hud.bar, buttons);
  return buttons;
}

const input::Control* control_at(const Frame& frame, view::Vec2 position) {
  for (const std::vector<PlacedButton>& buttons : {tab_buttons(frame), other_buttons(frame)}) {
    for (const PlacedButton& button : buttons) {
      if (button.look != Look::unavailable && button.rect.contains(position)) return button.control;
    }
  }
  return nullptr;
}

Tick Scrubber::tick_at(view::Vec2 position, Tick length) const {
  return static_cast<Tick>(std::rint(view::ramp(track.min.x, track.max.x, position.x) * static_cast<float>(length)));
}

Scrubber scrubber_of(const Frame& frame) {
  const BarRows rows = bar_rows(frame);
  const view::Rect row = rows.scrubber;
  // Room for "59:59" at each end, or for a count in the millions.
  const bool is_long = frame.hud.bar && frame.hud.bar->length >= (frame.hud.bar->is_counted ? 10'000 : 360'000);
  const float width = std::max(row.size().x - (is_long ? 176.F : 116.F) * frame.unit, 1.F);
  return {row, view::Rect::around(row.centre(), {width, 4 * frame.unit}),
          view::Rect::around(row.centre(), {width + 16 * frame.unit, row.size().y}),
          part_of(rows.transport, speed_slot, transport_slots, 3 * frame.unit)};
}

}  // namespace gridcade::ui
