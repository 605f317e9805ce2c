// A dialog, as data. The page shows it as HTML.
#pragma once

#include <memory>

#include "core/diagnostics.hpp"
#include "core/message.hpp"
#include "ui/stat.hpp"
#include "ui/text.hpp"
#include "view/picture.hpp"

namespace gridcade::ui {

struct Button {
  std::string text;
  /// Which of its `Question`'s answers it gives. With none, it closes the dialog.
  std::optional<std::size_t> answer = std::nullopt;
};

/// A row of buttons of which one is chosen, or with -1 none.
struct Choice {
  std::string label;
  std::vector<Button> options;
  int chosen = 0;
  std::string explanation = {};
  /// Where several can be chosen, a bit for each of those.
  int ticked = 0;
};

struct Field {
  /// web/dialog-parts.js knows these by number.
  enum class Kind : std::uint8_t { line, to_copy, number, lines };

  std::string label;
  std::string value;
  Kind kind = Kind::line;
};

/// A picture that explains something.
struct Figure {
  view::Picture picture;
  std::string caption;
};

/// How far a result is on its way to the next rank.
struct Meter {
  std::string label;
  /// From 0 to 1.
  float share;
  std::string note;
};

/// A heading among a dialog's items.
struct Section {
  std::string title;
  std::string sentence;
};

/// One of a grid of things to pick from. Where they have further buttons, each has a row to itself.
struct Item {
  Button button;
  Note note;
  std::optional<view::Picture> picture = std::nullopt;
  std::vector<Button> more = {};
  /// Tells it from the others for the focus, where titles may repeat.
  std::string id = {};
  /// Its medal or its stars, which the caption names for screen readers.
  std::optional<Figure> prize = std::nullopt;
  /// If set, a new section starts at this item, on a new row.
  std::optional<Section> section = std::nullopt;
};

struct Table {
  struct Row {
    /// It is the first cell.
    Button button;
    std::vector<Note> cells;
  };
  std::vector<Button> headers;
  int sorted_by = 0;
  bool is_descending = false;
  std::vector<Row> rows = {};
};

/// A link as a QR code, for a projector.
struct Invitation {
  /// As a `Link` has these. With no fragment, there is no link.
  std::string fragment;
  std::string packed_text = {};
  /// For screen readers, and what stands in its place if the link is too long for a QR code.
  std::string label;
  std::string too_long;
  std::string code = {};
  std::string caption = {};
  /// In characters. No QR code holds more than this default.
  int longest = 2953;
  /// It is added for a link of over 2,000 characters.
  std::string advice = {};
};

/// The camera's picture. The text of a QR code in it comes as if it had been typed, and makes the dialog out of date.
struct Scanner {
  std::string label;
  /// What stands in its place.
  std::string no_camera;
  std::string not_loaded;
};

/// The parts that only the classroom has.
struct ClassParts {
  std::optional<Invitation> invitation = std::nullopt;
  /// The language of the teacher's guide, if that is to be shown.
  std::string guide = {};
  /// The label of a box to paste into, for a device that has no key for that.
  std::string paste_box = {};
  std::optional<Table> table = std::nullopt;
  std::optional<Scanner> scanner = std::nullopt;
};

enum class ItemLook : std::uint8_t {
  /// With the picture at the left.
  wide,
  /// The same, and at most two to a row.
  pairs,
  /// Small, with the picture on top.
  tiles,
  /// The same, joined by a line.
  path,
  /// The keys of a number pad. The paragraph above them is what has been typed.
  keypad,
};

/// Its parts come in this order, and any may be empty.
struct Dialog {
  std::optional<view::Picture> portrait = std::nullopt;
  std::string heading;
  view::Colour accent = view::palette::cyan;
  /// Something to celebrate.
  std::string banner = {};
  std::vector<Stat> facts = {};
  std::optional<Meter> meter = std::nullopt;
  std::vector<std::string> paragraphs = {};
  std::optional<Field> field = std::nullopt;
  std::vector<Diagnostic> diagnostics = {};
  std::vector<KeyRow> keys = {};
  std::vector<Choice> choices = {};
  std::vector<Item> items = {};
  std::vector<Choice> options = {};
  /// It is shared, since a table is large.
  std::shared_ptr<const ClassParts> class_parts = nullptr;
  std::vector<Figure> figures = {};
  std::vector<Note> lines = {};
  std::vector<Button> buttons = {};
  /// The item that has the focus at first. With no items, the first of the last row's buttons has it.
  int first_item = 0;
  ItemLook item_look = ItemLook::wide;

  [[nodiscard]] const Table* table() const {
    return class_parts && class_parts->table ? &*class_parts->table : nullptr;
  }
};

/// Makes its items a path to walk, on which one is marked as the next.
inline void lay_out_as_path(Dialog& dialog, std::size_t next) {
  dialog.item_look = ItemLook::path;
  dialog.first_item = static_cast<int>(next);
  Note& note = dialog.items[next].note;
  note = {translate("Next") + (note.text.empty() ? "" : " · " + note.text), view::palette::gold};
}

}  // namespace gridcade::ui
