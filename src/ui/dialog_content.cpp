#include "ui/dialog_content.hpp"

#include "core/utf8.hpp"

namespace gridcade::ui {
namespace {

constexpr Vec2 top_centre{0.5F, 0};

/// Measuring is the same walk as drawing, with nothing seen or clicked, so the two cannot disagree.
class Flow {
 public:
  Flow(Painter& painter, Vec2 corner, float width, bool live)
      : painter_(painter), top_(corner.y), at_(corner), width_(width), live_(live) {}

  ContentOutcome run(const Dialog& dialog) {
    if (dialog.portrait) portrait(*dialog.portrait);
    centred(Font::heading, dialog.accent, dialog.heading, 8);
    if (!dialog.facts.empty()) facts(dialog.facts);
    for (const std::string& paragraph : dialog.paragraphs) centred(Font::body, palette::quiet, paragraph, 8);
    for (const Diagnostic& each : dialog.diagnostics) diagnostic(each, dialog.accent);
    for (const KeyHint& hint : dialog.keys) key_hint(hint);
    for (const Choice& each : dialog.choices) choice(each);
    if (!dialog.tiles.empty()) tiles(dialog);
    outcome_.height = at_.y - top_;
    return outcome_;
  }

 private:
  Rect take(float height, float gap_points) {
    const Rect row = Rect::at(at_, {width_, height});
    at_.y += height + painter_.px(gap_points);
    return row;
  }

  void centred(Font font, Colour colour, std::string_view text, float gap) {
    const Rect row = take(painter_.measure(font, text, width_).y, gap);
    if (live_) painter_.text(font, {row.centre().x, row.min.y}, top_centre, colour, text, width_);
  }

  void portrait(view::Sprite sprite) {
    const Rect row = take(painter_.px(110), 0);
    if (!live_) return;
    view::Scene& scene = painter_.new_scene(row, {row.centre(), painter_.px(34)});
    scene.add(sprite);
    Painter::place(scene);
  }

  void facts(std::span<const Stat> facts) {
    const Rect row = take(painter_.px(50), 10);
    for (std::size_t index = 0; live_ && index < facts.size(); ++index) {
      const Vec2 top{part_of(row, index, facts.size(), 0).centre().x, row.min.y + painter_.px(4)};
      painter_.text(Font::caption, top, top_centre, palette::quiet, sentence(facts[index].label));
      painter_.text(Font::heading, top + painter_.px(0, 16), top_centre, palette::text, text_of(facts[index]));
    }
  }

  /// A character to a cell, as in an editor, with the offending one marked.
  void excerpt(const Diagnostic& diagnostic, Colour accent) {
    const Rect row = take(painter_.px(28), 0);
    if (!live_) return;
    painter_.box(row, palette::night, 6);
    const float pitch = painter_.px(12);
    const int fitting = static_cast<int>(width_ / pitch) - 1;
    const int first = diagnostic.excerpt_column < fitting ? 1 : diagnostic.excerpt_column - fitting / 2;
    const auto centre_of = [&](int column) {
      return Vec2{row.min.x + pitch * static_cast<float>(column - first + 1), row.centre().y};
    };
    painter_.box(Rect::around(centre_of(diagnostic.excerpt_column), {pitch, painter_.px(20)}), accent.faded(0.5F), 3);
    std::string_view rest = diagnostic.excerpt;
    for (int column = 1; !rest.empty() && column < first + fitting; ++column) {
      const std::string_view from = rest;
      take_character(rest);
      if (column < first) continue;
      painter_.text(Font::caption, centre_of(column), anchor::centre, palette::text,
                    from.substr(0, from.size() - rest.size()));
    }
  }

  void diagnostic(const Diagnostic& diagnostic, Colour accent) {
    const Rect place = take(painter_.px(16), 2);
    const Rect message = take(painter_.measure(Font::body, diagnostic.message, width_).y, 5);
    if (live_) {
      painter_.text(Font::caption, place.min, anchor::top_left, accent,
                    sentence("Line {}, column {}", {diagnostic.place.line, diagnostic.place.column}));
      painter_.text(Font::body, message.min, anchor::top_left, palette::text, diagnostic.message, width_);
    }
    if (!diagnostic.excerpt.empty()) excerpt(diagnostic, accent);
    take(0, 12);
  }

  void key_hint(const KeyHint& hint) {
    const float indent = painter_.px(112);
    const std::string meaning = sentence(hint.meaning);
    const Rect row = take(painter_.measure(Font::body, meaning, width_ - indent).y, 8);
    if (!live_) return;
    key_caps(painter_, row.min + Vec2{indent - painter_.px(14) - key_caps_width(painter_, hint.keys), painter_.px(9)},
             hint.keys);
    painter_.text(Font::body, row.min + Vec2{indent, 0}, anchor::top_left, palette::text, meaning, width_ - indent);
  }

  void choice(const Choice& choice) {
    Rect row = take(painter_.px(32), 6);
    if (!live_) return;
    const float label = painter_.px(64);
    const float spare = std::max(width_ - painter_.px(380), 0.F) / 2;
    painter_.text(Font::caption, {row.min.x + spare, row.centre().y}, anchor::left, palette::quiet,
                  sentence(choice.label));
    row = {row.min + Vec2{spare + label, 0}, row.max - Vec2{spare, 0}};
    for (int index = 0; const std::string_view name : choice.names) {
      const Rect rect = part_of(row, static_cast<std::size_t>(index), choice.names.size(), painter_.px(4));
      if (button(painter_, rect, name, index == choice.chosen ? Emphasis::chosen : Emphasis::plain)) {
        outcome_.action = {choice.action.what, choice.action.index, index};
      }
      ++index;
    }
  }

  void tile(Rect rect, const Tile& tile, bool under_cursor) {
    if (!live_ || !ImGui::IsRectVisible(im(rect.min), im(rect.max))) return;
    const Touch touch = clickable(rect);
    if (touch.clicked) outcome_.action = tile.action;
    painter_.box(rect, plate_colour(touch, palette::night), 10);
    painter_.frame(rect, under_cursor ? palette::gold : palette::raised, 10);
    const Rect inner = rect.grown(-painter_.px(8));
    if (tile.picture == nullptr) {
      painter_.line(Font::body, inner.min, anchor::top_left, palette::text, tile.title, inner.size().x);
      painter_.line(Font::caption, inner.min + painter_.px(0, 19), anchor::top_left, tile.note_colour, tile.note,
                    inner.size().x);
      return;
    }
    view::Scene& scene = painter_.new_scene({inner.min, inner.max - painter_.px(0, 36)});
    tile.picture->draw(scene);
    Painter::place(scene);
    const Vec2 foot{inner.centre().x, inner.max.y};
    painter_.line(Font::caption, foot - painter_.px(0, 31), top_centre, palette::text, tile.title, inner.size().x);
    painter_.line(Font::caption, foot - painter_.px(0, 15), top_centre, tile.note_colour, tile.note, inner.size().x);
  }

  void tiles(const Dialog& dialog) {
    const bool pictured = dialog.tiles.front().picture != nullptr;
    const auto columns = std::max<std::size_t>(static_cast<std::size_t>(width_ / painter_.px(pictured ? 140 : 280)), 1);
    outcome_.tiles_in_a_row = static_cast<int>(columns);
    take(0, 6);
    Rect row;
    for (std::size_t index = 0; index < dialog.tiles.size(); ++index) {
      if (index % columns == 0) row = take(painter_.px(pictured ? 138 : 50), 8);
      const bool under_cursor = std::cmp_equal(index, dialog.cursor);
      if (under_cursor) {
        outcome_.cursor_top = index < columns ? 0 : row.min.y - top_;
        outcome_.cursor_bottom = row.max.y - top_;
      }
      tile(part_of(row, index % columns, columns, painter_.px(8)), dialog.tiles[index], under_cursor);
    }
  }

  Painter& painter_;
  float top_;
  Vec2 at_;
  float width_;
  bool live_;
  ContentOutcome outcome_;
};

}  // namespace

ContentOutcome measure_content(Painter& painter, float width, const Dialog& dialog) {
  return Flow(painter, {}, width, /*live=*/false).run(dialog);
}

ContentOutcome draw_content(Painter& painter, Vec2 corner, float width, const Dialog& dialog) {
  return Flow(painter, corner, width, /*live=*/true).run(dialog);
}

}  // namespace gridcade::ui
