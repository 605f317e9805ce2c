// The way into the classroom: its first dialog, and the links and files that are meant for it.
#pragma once

#include "lesson/pupil.hpp"
#include "lesson/results.hpp"
#include "lesson/task_setter.hpp"

namespace gridcade::lesson {

class Lesson : Pinned {
 public:
  enum class Source : std::uint8_t { file, pasted_link, address };

  Lesson(Page page, const screens::Navigator& navigator, Inbox& inbox, Outbox& outbox, Locale& locale, Coding& coding);

  /// `language` is that of the guide.
  Flow<Then> show_home(std::string language);
  Pupil& pupil() { return pupil_; }
  Results& results() { return results_; }
  Coding& coding() { return *coding_; }

  /// Whether a text is a task or hand-ins. While the results are shown, anything but an export is.
  [[nodiscard]] bool wants(std::string_view text, Source source) const;
  /// It may take the rest of the batch, if there is one. Returns what is wrong with them.
  Flow<Diagnostics> open(BroughtFile file, Source source, FileBatch* rest);
  /// For a link with a task's code. Returns the complaint, if that cannot be read.
  std::optional<std::string> follow_link(std::string_view code, std::string_view escaped_title, Source source);

 private:
  Flow<Menu> make_home(std::string language);
  /// It becomes a hand-out of the results if they are shown, and otherwise the player joins it.
  void take_task(const classroom::Task& task, Source source);
  Diagnostics open_task_file(const Reading<std::string>& text, Source source);

  Page page_;
  const screens::Navigator* navigator_;
  Inbox* inbox_;
  Coding* coding_;

  Pupil pupil_;
  Results results_;
  TaskSetter setter_;
};

}  // namespace gridcade::lesson
