// The page's program: it joins input, the games, the picture and the sound.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/display.hpp"
#include "app/table.hpp"
#include "platform/speaker.hpp"

namespace gridcade::app {

class App final : public platform::PageListener {
 public:
  App(std::span<const PageGame> games, std::string_view fragment);

  bool frame(double seconds) override;
  void resized(view::Vec2 size, float pixel_ratio) override { display_.resize(size, pixel_ratio); }
  void graphics_restored() override { display_.restore(); }
  bool key_pressed(const platform::Key& key) override;
  void key_released(std::string_view place) override { held_.release(place); }
  void pointer_changed(const platform::Pointer& pointer) override;
  void interrupted() override;
  void navigated(std::string_view fragment) override;
  std::string file_opened(std::string_view bytes, std::string_view name) override;
  std::string state_json() override;

 private:
  [[nodiscard]] Table& table() const { return *tables_[current_]; }
  [[nodiscard]] std::optional<ui::Dialog> dialog() const;

  // app.cpp: what the page does.
  void switch_to(std::size_t game);
  void perform(ui::Action action);
  void show(ui::Dialog notice);
  void close_notice();
  void pause_if_running();

  // controls.cpp: what keys and the pointer mean.
  [[nodiscard]] ui::Action action_of(const platform::Key& key) const;
  bool move_cursor(const platform::Key& key);
  void send(Command command);
  void click_board(view::Vec2 place);

  std::span<const PageGame> games_;
  std::vector<ui::Tab> tabs_;
  Records records_;
  /// By game; each is set up when it is first shown.
  std::vector<std::unique_ptr<Table>> tables_;
  std::size_t current_ = 0;
  /// A card that was asked for. It is in front of those that follow from how the game stands.
  std::optional<ui::Dialog> notice_;

  HeldKeys held_;
  Swipe swipe_;
  bool by_touch_ = platform::expects_touch();

  Display display_;
  platform::Speaker speaker_;
};

}  // namespace gridcade::app
