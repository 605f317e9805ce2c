#include "ui/dialog_content.hpp"

#include "core/utf8.hpp"

namespace gridcade::ui {
namespace {

constexpr Vec2 top_centre{0.5F, 0};

/// Measuring is the same walk as drawing, with nothing seen or clicked, so the two cannot disagree.
class Flow {
 public:
  Flow(Painter& painter, Vec2 corner, float width, bool live, int focus)
      : painter_(painter), top_(corner.y), at_(corner), width_(width), live_(live), focus_(focus) {}

  ContentOutcome run(const Dialog& dialog) {
    if (dialog.portrait) portrait(*dialog.portrait);
    centred(Font::heading, dialog.accent, dialog.heading, 8);
    if (!dialog.facts.empty()) facts(dialog.facts);
    for (const std::string& paragraph : dialog.paragraphs) centred(Font::body, palette::quiet, paragraph, 8);
    for (const Diagnostic& each : dialog.diagnostics) diagnostic(each, dialog.accent);
    keys(dialog.keys);
    for (const Note& each : dialog.lines) line(each);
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

  /// Counts one more of the parts that keys can reach, and says whether it has the focus.
  bool add_part(Rect rect) {
    if (parts_++ != focus_) return false;
    outcome_.focus_top = rect.min.y - top_ < painter_.px(130) ? 0 : rect.min.y - top_;
    outcome_.focus_bottom = rect.max.y - top_;
    return true;
  }

  void line(const Note& note) {
    const Rect row = take(painter_.measure(Font::body, note.text, width_).y, 5);
    if (live_) painter_.text(Font::body, row.min, anchor::top_left, note.colour, note.text, width_);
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
    painter_.place(scene);
  }

  void facts(std::span<const Stat> facts) {
    const Rect row = take(painter_.px(50), 10);
    for (std::size_t index = 0; live_ && index < facts.size(); ++index) {
      const Vec2 top{part_of(row, index, facts.size(), 0).centre().x, row.min.y + painter_.px(4)};
      painter_.text(Font::caption, top, top_centre, palette::quiet, translate(facts[index].label));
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
                    translate("Line {}, column {}", {diagnostic.place.line, diagnostic.place.column}));
      painter_.text(Font::body, message.min, anchor::top_left, palette::text, diagnostic.message, width_);
    }
    if (!diagnostic.excerpt.empty()) excerpt(diagnostic, accent);
    take(0, 12);
  }

  void key_hint(const KeyHint& hint, float indent) {
    const std::string meaning = translate(hint.meaning);
    const Rect row = take(painter_.measure(Font::body, meaning, width_ - indent).y, 7);
    if (!live_) return;
    key_caps(painter_, row.min + Vec2{indent - painter_.px(12) - key_caps_width(painter_, hint.keys), painter_.px(9)},
             hint.keys);
    painter_.text(Font::body, row.min + Vec2{indent, 0}, anchor::top_left, palette::text, meaning, width_ - indent);
  }

  /// In two columns, where there is room.
  void keys(std::span<const KeyHint> hints) {
    if (hints.empty()) return;
    float indent = 0;
    for (const KeyHint& hint : hints) indent = std::max(indent, key_caps_width(painter_, hint.keys) + painter_.px(12));
    take(0, 4);
    const Vec2 corner = at_;
    const float whole = width_;
    const std::size_t in_first = whole > painter_.px(700) ? (hints.size() + 1) / 2 : hints.size();
    if (in_first < hints.size()) width_ = std::floor(whole / 2);
    for (const KeyHint& hint : hints.first(in_first)) key_hint(hint, indent);
    const float bottom = std::exchange(at_, corner + Vec2{width_, 0}).y;
    for (const KeyHint& hint : hints.subspan(in_first)) key_hint(hint, indent);
    at_ = {corner.x, std::max(at_.y, bottom)};
    width_ = whole;
  }

  void choice(const Choice& choice) {
    const bool is_narrow = width_ < painter_.px(420);
    Rect row = take(painter_.px(is_narrow ? 50 : 34), 6);
    const Vec2 label = is_narrow ? row.min + painter_.px(2, 8) : Vec2{row.min.x, row.centre().y};
    if (live_) painter_.text(Font::caption, label, anchor::left, palette::quiet, translate(choice.label));
    row.min = row.min + (is_narrow ? painter_.px(0, 18) : painter_.px(100, 0));
    for (int index = 0; const std::string& name : choice.names) {
      const Rect rect = part_of(row, static_cast<std::size_t>(index), choice.names.size(), painter_.px(4));
      const bool has_focus = add_part(rect);
      if (live_ && button(painter_, rect, name, index == choice.chosen ? Emphasis::chosen : Emphasis::plain)) {
        outcome_.action = {choice.action.what, choice.action.index, index};
      }
      if (live_ && has_focus) painter_.frame(rect.grown(-1), palette::gold, 9, 3);
      ++index;
    }
  }

  void tile(Rect rect, const Tile& tile) {
    const bool has_focus = add_part(rect);
    if (!live_ || !ImGui::IsRectVisible(im(rect.min), im(rect.max))) return;
    const Touch touch = clickable(rect);
    if (touch.clicked) outcome_.action = tile.action;
    painter_.box(rect, plate_colour(touch, palette::night), 10);
    painter_.frame(rect, has_focus ? palette::gold : palette::raised, 10, has_focus ? 2 : 1);
    const Rect inner = rect.grown(-painter_.px(8));
    if (tile.picture == nullptr) {
      painter_.line(Font::body, inner.min, anchor::top_left, palette::text, tile.title, inner.size().x);
      painter_.line(Font::caption, inner.min + painter_.px(0, 19), anchor::top_left, tile.note_colour, tile.note,
                    inner.size().x);
      return;
    }
    view::Scene& scene = painter_.new_scene({inner.min, inner.max - painter_.px(0, 36)});
    tile.picture->draw(scene);
    painter_.place(scene);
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
      tile(part_of(row, index % columns, columns, painter_.px(8)), dialog.tiles[index]);
    }
  }

  Painter& painter_;
  float top_;
  Vec2 at_;
  float width_;
  bool live_;
  int focus_;
  int parts_ = 0;
  ContentOutcome outcome_;
};

}  // namespace

ContentOutcome measure_content(Painter& painter, float width, const Dialog& dialog, int focus) {
  return Flow(painter, {}, width, /*live=*/false, focus).run(dialog);
}

ContentOutcome draw_content(Painter& painter, Vec2 corner, float width, const Dialog& dialog, int focus) {
  return Flow(painter, corner, width, /*live=*/true, focus).run(dialog);
}

}  // namespace gridcade::ui
