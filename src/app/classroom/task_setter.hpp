// The task that a teacher is putting together.
#pragma once

#include "app/classroom/steps.hpp"
#include "app/navigator.hpp"
#include "classroom/task.hpp"

namespace gridcade::app {

class TaskSetter {
 public:
  explicit TaskSetter(Services& services);

  void show();
  void ask_for_title();
  void change(ui::ClassAction action);

  /// As it stands, with no title.
  [[nodiscard]] classroom::Task task() const;
  /// The next task gets another seed.
  classroom::Task finish(std::string title);

 private:
  enum class Subject : std::uint8_t { deal, puzzles, maze };
  struct Map {
    std::string title;
    std::string file;
  };

  [[nodiscard]] const GameKind& kind() const;
  [[nodiscard]] bool applies(const Option& option) const;
  [[nodiscard]] std::string summary() const;
  void draw_seed();
  void read_own_maps(store::Transaction& transaction);
  void open_dialog();
  void list_maps();
  void toggle(const Map& map);
  void add_maps(ui::Dialog& dialog) const;
  void add_options(ui::Dialog& dialog) const;

  Services* services_;
  Subject subject_ = Subject::deal;
  /// The seed, and the options of both games.
  Setup setup_;
  bool has_own_deals_ = false;
  /// One past the last chapter stands for the teacher's own puzzles.
  std::size_t chapter_ = 0;
  std::vector<Map> puzzles_;
  Map maze_;
  /// The teacher's own, of the subject's kind.
  std::vector<Map> own_maps_;
  /// Those that the dialog lists.
  std::vector<Map> listed_;
};

}  // namespace gridcade::app
