// What comes into the page: its address, links and files.
#pragma once

#include "classroom/links.hpp"
#include "flow/page.hpp"

namespace gridcade {

struct File {
  /// Pasted text has none.
  std::string name;
  /// As UTF-8.
  std::string text;
  /// For a file that is over its limit, or a large export, this is its size, and the text is only its start. The export
  /// is then read piece by piece.
  std::size_t size_in_pieces = 0;
};

/// A file that has been checked for being a text within its limit.
struct BroughtFile {
  /// As a `MapName` has it.
  std::string title;
  Reading<std::string> text;
};

class Inbox {
 public:
  virtual ~Inbox() = default;

  /// The address's fragment, without the `#`.
  virtual std::string address() = 0;
  virtual void clear_address() = 0;
  /// Whether the page was reloaded, or reached by Back or Forward.
  virtual bool was_reloaded() = 0;
  /// `done` gets as much as there is, up to a little past the limit.
  virtual void unpack(const std::string& payload, std::size_t byte_limit,
                      std::function<void(classroom::Unpacked)> done) = 0;

  /// What the player chooses, if anything, comes as a batch.
  virtual void choose_file() = 0;
  /// With an offset, `done` gets some of the bytes from there on, as they are.
  virtual void read_file(int batch, std::size_t index, std::optional<std::size_t> offset,
                         std::function<void(File)> done) = 0;
  /// Each batch gets one report, as `gridcade.open` gives it.
  virtual void report_batch(int batch, const std::string& json) = 0;
  /// Plays a tone when the scanner has accepted a QR code.
  virtual void beep() = 0;
};

/// Files that were chosen or dropped together. If it is destroyed with no report, it reports a failure.
class FileBatch {
 public:
  FileBatch(Inbox& inbox, int id, std::size_t count) : inbox_(&inbox), id_(id), count_(count) {}
  FileBatch(FileBatch&& other) noexcept
      : inbox_(std::exchange(other.inbox_, nullptr)),
        id_(other.id_),
        count_(other.count_),
        next_(other.next_),
        size_in_pieces_(other.size_in_pieces_) {}
  FileBatch& operator=(FileBatch&&) = delete;
  ~FileBatch() { report(/*ok=*/false, {}); }

  [[nodiscard]] std::size_t files_left() const { return count_ - next_; }
  /// There must be one left.
  Flow<BroughtFile> read_next(Page page);
  /// Of the file that was read last, as `File` has it.
  [[nodiscard]] std::size_t size_in_pieces() const { return size_in_pieces_; }
  /// Of that file too.
  Callback<File> read_piece(Page page, std::size_t offset);
  void skip_rest() { next_ = count_; }
  void report(bool ok, const Diagnostics& diagnostics);

 private:
  Inbox* inbox_;
  int id_;
  std::size_t count_;
  std::size_t next_ = 0;
  std::size_t size_in_pieces_ = 0;
};

/// The file that a link holds. It tries each way to read a link that was found in a text.
Flow<Reading<std::string>> unpack_link(Page page, Inbox* inbox, classroom::FoundLink link);

}  // namespace gridcade
