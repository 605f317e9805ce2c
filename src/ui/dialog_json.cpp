#include "ui/dialog_json.hpp"

#include "ui/css.hpp"
#include "view/style.hpp"

namespace gridcade::ui {
namespace {

template <class T>
void write_list(JsonWriter& json, std::string_view key, const std::vector<T>& items,
                void (*write)(JsonWriter&, const T&)) {
  json.begin_list(key);
  for (const T& item : items) write(json, item);
  json.end_list();
}

void write_text(JsonWriter& json, const std::string& text) { json.text({}, text); }
void write_button(JsonWriter& json, const Button& button) { json.text({}, button.text); }

void write_path(JsonWriter& json, const view::Picture::Path& path) {
  json.begin_object().text("data", path.data).text("colour", css_colour(path.colour));
  json.number("width", path.stroke_width).boolean("filled", path.is_filled).end_object();
}

void write_label(JsonWriter& json, const view::Picture::Text& label) {
  json.begin_object().text("text", label.text).text("colour", css_colour(label.colour)).number("size", label.size);
  json.number("x", std::lrint(label.place.x)).number("y", std::lrint(label.place.y)).end_object();
}

void write_picture(JsonWriter& json, const view::Picture& picture) {
  json.begin_object("picture").number("width", picture.width).number("height", picture.height);
  write_list(json, "paths", picture.paths, write_path);
  write_list(json, "texts", picture.texts, write_label);
  json.end_object();
}

void write_figure(JsonWriter& json, const Figure& figure) {
  write_picture(json.begin_object().text("caption", figure.caption), figure.picture);
  json.end_object();
}

void write_fact(JsonWriter& json, const Stat& fact) {
  json.begin_object().text("label", translate(fact.label)).text("value", text_of(fact));
  json.number("count", fact.form == Stat::Form::number ? fact.value : 0).end_object();
}

void write_diagnostic(JsonWriter& json, const Diagnostic& diagnostic) {
  json.begin_object().text("place",
                           translate("Line {0}, column {1}", {diagnostic.place.line, diagnostic.place.column}));
  json.text("message", diagnostic.message).text("excerpt", diagnostic.excerpt);
  json.number("column", diagnostic.excerpt_column).end_object();
}

void write_key_row(JsonWriter& json, const KeyRow& row) {
  write_list(json.begin_object().text("meaning", row.meaning), "keys", row.keys, write_text);
  json.end_object();
}

void write_line(JsonWriter& json, const Note& note) {
  json.begin_object().text("text", note.text).text("colour", css_colour(note.colour)).end_object();
}

void write_choice(JsonWriter& json, const Choice& choice) {
  json.begin_object()
      .text("label", choice.label)
      .number("chosen", choice.chosen)
      .number("ticked", choice.ticked)
      .text("explanation", choice.explanation);
  write_list(json, "options", choice.options, write_button);
  json.end_object();
}

void write_item(JsonWriter& json, const Item& item) {
  json.begin_object().text("title", item.button.text).text("note", item.note.text);
  json.text("colour", css_colour(item.note.colour));
  if (item.picture) write_picture(json, *item.picture);
  if (item.prize) {
    write_picture(json.begin_object("prize").text("caption", item.prize->caption), item.prize->picture);
    json.end_object();
  }
  if (item.section) {
    json.begin_object("section")
        .text("title", item.section->title)
        .text("sentence", item.section->sentence)
        .end_object();
  }
  write_list(json, "more", item.more, write_button);
  json.end_object();
}

void write_row(JsonWriter& json, const Table::Row& row) {
  write_list(json.begin_object().text("button", row.button.text), "cells", row.cells, write_line);
  json.end_object();
}

void write_class_parts(JsonWriter& json, const ClassParts& parts) {
  json.begin_object("classroom").text("guide", parts.guide).text("pasteBox", parts.paste_box);
  if (const std::optional<Invitation>& invitation = parts.invitation) {
    json.begin_object("invitation").text("fragment", invitation->fragment).text("packedText", invitation->packed_text);
    json.text("label", invitation->label).text("tooLong", invitation->too_long);
    json.number("longest", invitation->longest).text("advice", invitation->advice);
    json.text("code", invitation->code).text("caption", invitation->caption).end_object();
  }
  if (const std::optional<Scanner>& scanner = parts.scanner) {
    json.begin_object("scanner").text("label", scanner->label).text("noCamera", scanner->no_camera);
    json.text("notLoaded", scanner->not_loaded).end_object();
  }
  if (const std::optional<Table>& table = parts.table) {
    json.begin_object("table").number("sortedBy", table->sorted_by).boolean("descending", table->is_descending);
    write_list(json, "headers", table->headers, write_button);
    write_list(json, "rows", table->rows, write_row);
    json.end_object();
  }
  json.end_object();
}

}  // namespace

std::string to_json(const view::Picture& picture) {
  JsonWriter json;
  write_picture(json.begin_object(), picture);
  return json.end_object().result();
}

std::string to_json(const Dialog& dialog, const Presentation& presentation) {
  JsonWriter json;
  json.begin_object()
      .number("id", presentation.id)
      .number("version", presentation.version)
      .boolean("modal", presentation.is_modal)
      .text("toast", presentation.toast)
      .text("heading", dialog.heading)
      .text("banner", dialog.banner)
      .text("look", std::array{"wide", "pairs", "tiles", "path", "keypad"}[std::to_underlying(dialog.item_look)])
      .begin_object("style");
  write_style(json, dialog.accent, presentation.area);
  json.fraction("scale", static_cast<int>(presentation.scale * 100), 100).end_object();
  if (dialog.portrait) write_picture(json, *dialog.portrait);
  if (const std::optional<Field>& field = dialog.field) {
    json.begin_object("field").text("label", field->label).text("value", field->value);
    json.number("kind", std::to_underlying(field->kind)).end_object();
  }
  write_list(json, "facts", dialog.facts, write_fact);
  if (const std::optional<Meter>& meter = dialog.meter) {
    json.begin_object("meter").text("label", meter->label).text("note", meter->note);
    json.number("percent", std::lrint(100 * meter->share)).end_object();
  }
  write_list(json, "paragraphs", dialog.paragraphs, write_text);
  write_list(json, "diagnostics", dialog.diagnostics, write_diagnostic);
  write_list(json, "keys", dialog.keys, write_key_row);
  write_list(json, "choices", dialog.choices, write_choice);
  write_list(json, "items", dialog.items, write_item);
  write_list(json, "options", dialog.options, write_choice);
  if (dialog.class_parts) write_class_parts(json, *dialog.class_parts);
  write_list(json, "figures", dialog.figures, write_figure);
  write_list(json, "lines", dialog.lines, write_line);
  write_list(json, "buttons", dialog.buttons, write_button);
  return json.end_object().result();
}

}  // namespace gridcade::ui
