// The page's program: it joins input, the games, the picture, the sound and what is stored.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/display.hpp"
#include "app/jobs.hpp"
#include "app/narrator.hpp"
#include "app/table.hpp"
#include "app/workbench.hpp"
#include "platform/speaker.hpp"
#include "platform/storage.hpp"
#include "replay/verifier.hpp"
#include "store/settings.hpp"

namespace gridcade::app {

class App final : public platform::PageListener {
 public:
  explicit App(std::span<const PageGame> games);

  bool frame(double seconds) override;
  void work() override { jobs_.run(); }
  void resized(view::Vec2 size, float pixel_ratio) override { display_.resize(size, pixel_ratio); }
  void graphics_restored() override { display_.restore(); }
  void preferences_changed() override;
  bool key_pressed(const platform::Key& pressed) override;
  void key_released(std::string_view place) override;
  void pointer_changed(const platform::Pointer& pointer) override;
  void interrupted() override;
  void leaving() override { save(/*leaving=*/true); }
  void navigated(std::string_view fragment) override;
  void file_opened(std::string_view bytes, std::string_view name) override;
  void link_finished(platform::LinkOutcome outcome) override;
  std::string state_json() override;
  std::string replay_text() override { return write_recording(table().session().recording()); }
  void seek(Tick tick) override;

  /// Brings back the stored games, or else follows the address.
  void start_up();

 private:
  // app.cpp: the frame, and what is shown.
  [[nodiscard]] Table& table() const { return *tables_[current_]; }
  Table& table_of(std::size_t game);
  void switch_to(std::size_t game);
  [[nodiscard]] std::optional<ui::Dialog> dialog() const;
  int focus_in(const ui::Dialog& dialog);
  view::Viewport& viewport() { return is_editing_ ? workbench().viewport() : table().viewport(); }
  ui::Hud hud();
  void draw_board(const ui::Hud& hud, float seconds);
  void show(ui::Dialog notice);
  /// Makes the card again, after something that it shows has changed.
  void refresh_notice();
  void close_notice();
  /// A line of news, which does not stop the game.
  void tell(std::string news);
  void pause_if_running();
  void sound_the_frame();

  // actions.cpp: what buttons and shortcuts do.
  void perform(ui::Action action);
  void open_card(ui::Action action);
  ui::Dialog card_for(ui::Action action);
  void perform_with_game(ui::Action action);
  void perform_with_page(ui::Action action);
  void perform_on_timeline(ui::Action action);

  // editing.cpp. They are for a game that has an editor.
  Workbench& workbench();
  [[nodiscard]] editor::Symbols sketch_of(std::string_view text) const;
  void set_editing(bool editing);
  void perform_in_editor(ui::Action action);
  void perform_with_draft(ui::Do what);

  // controls.cpp: what keys and the pointer mean.
  [[nodiscard]] ui::Action shortcut_of(const platform::Key& key) const;
  bool press_in_dialog(const platform::Key& key, const ui::Dialog& dialog);
  /// Does all but the response's action.
  void respond(const Response& response);
  bool click_ghost(view::Vec2 place);

  // files.cpp: what comes in and goes out.
  [[nodiscard]] std::size_t index_of(const GameKind& kind) const;
  void play_through(std::string text, std::function<void(Reading<VerifiedReplay>)> finished,
                    std::function<void()> cancelled);
  /// It runs after every other job, even those that are added later, and also if they are cancelled.
  void add_last_job(const std::function<void()>& action);
  void open_recording(std::string text, const std::string& title, bool plays_at_once);
  void conclude_opening(std::string_view title, const Diagnostics& diagnostics);
  void resume_stored_games();
  void resume_stored_game(const GameKind& kind);
  void follow(Address address, bool keep_game);
  void save(bool leaving = false);
  void save_visit();
  void share(const char* name, const std::string& text, const std::string& preface = {});
  void race_best();
  void offer_to_mend(std::string_view bytes);
  void save_replay();
  void save_position_log();
  void erase_everything();

  std::span<const PageGame> games_;
  std::vector<const GameKind*> kinds_;
  std::vector<ui::Tab> tabs_;
  platform::Storage storage_;
  store::Archive archive_{storage_};
  store::Settings settings_{archive_};
  float game_speed_ = 1;
  float unsaved_seconds_ = 0;
  Jobs jobs_;

  /// By game; each is set up when it is first needed.
  std::vector<std::unique_ptr<Table>> tables_;
  std::vector<std::unique_ptr<Workbench>> workbenches_;
  std::size_t current_ = 0;
  bool is_editing_ = false;
  /// The last map that was refused, for the editor.
  std::string refused_map_;
  /// A card that was asked for. It is in front of those that follow from how the game stands.
  std::optional<ui::Dialog> notice_;
  /// What asked for it, if it can be made again.
  ui::Action notice_source_;
  /// Once the keys have moved it.
  std::optional<int> focus_;
  std::string title_;
  /// The games that the card of stored games lists.
  std::vector<store::Named> listed_games_;
  std::string news_;
  float news_seconds_ = 0;

  HeldKeys held_;
  /// The place of the key that last started a rewind.
  std::string rewind_key_;
  Swipe swipe_;
  view::Vec2 pinched_at_;
  /// The player has left for another window, and should not hear this one.
  bool is_away_ = false;
  bool by_touch_ = platform::expects_touch();

  Display display_;
  platform::Speaker speaker_;
  Narrator narrator_;
};

}  // namespace gridcade::app
