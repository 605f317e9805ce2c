// A program in Python: as a file, in a link, and in the database.
#pragma once

#include "exercises/exercise.hpp"
#include "flow/inbox.hpp"
#include "play/identity.hpp"

namespace gridcade::code {

inline constexpr std::size_t most_program_bytes = 100'000;
std::string program_too_long();

struct Program {
  std::string title = {};
  std::string text = {};
  /// Null unless it is meant for one.
  const exercises::Exercise* exercise = nullptr;
};

Program example_program();
/// gridcade.py
std::string_view module_text();

/// A file of Python, or what `write_for_link` has made. The error is the cause.
std::expected<Program, std::string> read_program(const File& file);
std::string write_for_link(const Program& program);

/// It is kept by the same rules as a draft, so two tabs that edit one program make two of it.
class StoredProgram {
 public:
  /// It is not stored until it is changed. With a work, it is found only by that, and is in no list.
  StoredProgram(Page page, Program program, std::optional<Hash> work = std::nullopt);
  /// The item must have its body.
  StoredProgram(Page page, const store::Item& item);

  void set_text(std::string text);
  void set_title(std::string title);
  void save();

  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const store::Reference& reference() const { return identity_.reference(); }

 private:
  Page page_;
  Program program_;
  std::optional<Hash> work_;
  play::Identity identity_;
};

/// Without their bodies, the newest first.
std::vector<store::Item> list_own_programs(store::Transaction& transaction);
/// One of those with the same title and text, with its body.
std::optional<store::Item> find_program(store::Transaction& transaction, const Program& program);
/// The newest, with its body.
std::optional<store::Item> program_of_work(store::Transaction& transaction, Hash work);

}  // namespace gridcade::code
