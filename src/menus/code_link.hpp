// Code, as a player's page has it: every request is passed on to Code's own page.
#pragma once

#include "lesson/coding.hpp"
#include "menus/system.hpp"

namespace gridcade::menus {

class CodeLink final : public lesson::Coding {
 public:
  CodeLink(Page page, Inbox& inbox, System& system) : page_(page), inbox_(&inbox), system_(&system) {}

  void show_editor() override { pass_on({}); }
  void open_programs(std::vector<File> files) override;
  void join(classroom::ExerciseTask task) override;
  void set_exercises(std::string class_id) override { pass_on("set-exercises", store::Entry().set("class", class_id)); }
  void show_handout(std::string id) override { pass_on("show-handout", store::Entry().set("id", id)); }

 private:
  void pass_on(const char* name, const store::Entry& entry) { pass_on(std::array{store::Named{name, entry}}); }
  void pass_on(std::span<const store::Named> request);

  Page page_;
  Inbox* inbox_;
  System* system_;
};

}  // namespace gridcade::menus
