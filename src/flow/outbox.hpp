// What leaves the page: links, files and paper.
#pragma once

#include "flow/page.hpp"

namespace gridcade {

struct Link {
  /// What follows the `#`, up to the packed text.
  std::string fragment;
  /// It is packed, if there is any.
  std::string text = {};
  /// What goes on the clipboard before the link.
  std::string lines = {};
  /// Whether the page's own address becomes this link.
  bool becomes_address = false;
};

/// web/exports.js knows these by number.
enum class ExportTarget : std::uint8_t { download, script };

/// How a link leaves the page.
enum class Route : std::uint8_t { clipboard, share_sheet };

class Outbox {
 public:
  virtual ~Outbox() = default;

  /// The page's address up to its `#`. It is empty for a page that is a file, to which no link can lead.
  virtual std::string site() = 0;
  /// Safari lets a page copy only from within a click or a key press, so this comes at once, and `copy` may wait.
  virtual void begin_copy() = 0;
  /// As `begin_copy`, but `copy` then uses the system's share sheet if there is one.
  virtual Route begin_share() = 0;
  /// `done` gets the whole link if the browser has refused to copy it, and otherwise an empty text.
  virtual void copy(const Link& link, std::function<void(std::string uncopied)> done) = 0;
  virtual void download(const std::string& name, const std::string& text) = 0;
  /// As a PNG file. The picture is as `ui::to_json` writes it.
  virtual void save_picture(const std::string& name, const std::string& json) = 0;
  /// A JSON list of sheets, each as `ui::to_json` writes a dialog. With none, the open dialog is printed.
  virtual void print(const std::string& json) = 0;
  /// An export is too large to be held twice, so it leaves in parts.
  virtual void append_to_export(const std::string& text) = 0;
  virtual void finish_export(ExportTarget target, bool is_whole) = 0;
};

/// Copies it and says so. If the browser refuses, a dialog shows the link. The game does not wait for either.
void copy_link(Page page, Outbox& outbox, Link link);
/// The same, where `Outbox::begin_copy` or `begin_share` has been called already.
void finish_copy(Page page, Outbox& outbox, Link link, Route route = Route::clipboard);

}  // namespace gridcade
