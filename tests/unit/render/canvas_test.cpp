// The pictures of the canvas renderer, for a whole page in the fake browser.
#include "page/user.hpp"
#include "render/canvas/canvas_renderer.hpp"
#include "render/canvas/shading.hpp"
#include "render/display.hpp"
#include "view/figures.hpp"

namespace gridcade::test {
namespace {

using render::Box;
using render::Pixel;

/// It has only what has been put on it, as the browser's has.
struct FakeCanvas final : render::Canvas {
  void put(render::Image image, Box part) override {
    pixels.resize(static_cast<std::size_t>(image.box.width()) * static_cast<std::size_t>(image.box.height()));
    const render::Image own{image.box, pixels.data()};
    for (int y = part.top; y < part.bottom; ++y)
      std::copy_n(image.at(part.left, y), part.width(), own.at(part.left, y));
    put_count += part.width() * part.height();
  }

  std::vector<Pixel> pixels;
  int put_count = 0;
};

/// Counts what is drawn, as against moved.
struct CountingRenderer final : render::Renderer {
  CountingRenderer(render::Canvas& canvas, int& count) : real(canvas), drawn(&count) {}

  void resize(view::Vec2 size) override {
    screen = Box::around({{}, size});
    real.resize(size);
  }
  void load_font_atlas(const ImFontAtlas& atlas) override { real.load_font_atlas(atlas); }
  bool move(Box from, int x, int y) override {
    REQUIRE((from.within(screen) == from && from.moved(x, y).within(screen) == from.moved(x, y)));
    return real.move(from, x, y);
  }
  void draw(const render::Picture& picture, std::span<const render::Patch> patches) override {
    for (const render::Patch& patch : patches) *drawn += patch.box.width() * patch.box.height();
    real.draw(picture, patches);
  }

  render::CanvasRenderer real;
  int* drawn;
  Box screen;
};

/// A player, and a screen that is only ever patched.
struct Viewer {
  explicit Viewer(const char* address, view::Vec2 window = {403, 331}) : user(browser_with(window), address) {
    user.ticks(1);

    watch(1);
  }

  Browser& browser_with(view::Vec2 window) {
    browser.window = window;
    return browser;
  }

  /// Returns the share of the screen that was drawn in a frame, on average.
  double watch(int frames, int ticks_each = 1) {
    drawn = 0;
    for (int left = frames; left > 0; --left) {
      ui::Frame frame = user.ticks(ticks_each).tab->app().frame();
      patched.present(frame);
    }
    return static_cast<double>(drawn) / frames / static_cast<double>(canvas.pixels.size());
  }

  /// Against the same frame drawn whole, by a renderer that remembers nothing.
  std::ptrdiff_t wrong_pixels() {
    ui::Frame frame = user.tab->app().frame();
    whole.use(std::make_unique<render::CanvasRenderer>(reference));
    whole.present(frame);
    REQUIRE(reference.pixels.size() == canvas.pixels.size());
    std::ptrdiff_t wrong = 0;
    for (std::size_t index = 0; index < canvas.pixels.size(); ++index)
      wrong += canvas.pixels[index] != reference.pixels[index] ? 1 : 0;
    return wrong;
  }

  /// Presses keys, watches some frames after each, and compares the last.
  void check_after(std::initializer_list<const char*> keys, int frames, int ticks_each = 1) {
    for (const std::string_view key : keys) {
      user.keys(key);
      watch(frames, ticks_each);
      CHECK_MESSAGE(wrong_pixels() == 0, "after ", key);
    }
  }

  Browser browser;
  User user;
  FakeCanvas canvas;
  FakeCanvas reference;
  int drawn = 0;
  render::Display patched{std::make_unique<CountingRenderer>(canvas, drawn)};
  render::Display whole{std::make_unique<render::CanvasRenderer>(reference)};
};

TEST_CASE("PacMan in patches is the frame drawn whole, and a frame draws little of the screen") {
  Viewer viewer("seed=1");
  CHECK(viewer.wrong_pixels() == 0);
  CHECK(std::ranges::count(viewer.canvas.pixels, render::pixel_of(view::palette::gold, 255)) > 50);
  viewer.check_after({"Left", "Up"}, 12, 3);
  const double share = viewer.watch(10);
  CHECK((share > 0 && share < 0.25));
  // Until it is caught, and the walls turn red.
  for (int seconds = 0; viewer.user.state("status") == "playing" && seconds < 100; ++seconds) viewer.watch(1, 40);
  REQUIRE(viewer.user.state("status") == "dying");
  viewer.check_after({"Up", "Space"}, 3, 3);
  viewer.canvas.put_count = 0;
  viewer.watch(3);
  CHECK(viewer.canvas.put_count == 0);
}

TEST_CASE("scrolling moves pixels, and gives the frame drawn whole") {
  Viewer viewer("game=maze&seed=1&mode=run&deaths=off", {611, 450});
  std::string rows;
  for (int row = 0; row < 61; ++row) {
    for (int col = 0; col < 61; ++col) rows += row % 2 == 1 && col % 4 != 2 ? 'X' : '.';
    rows += '\n';
  }
  rows[30 * 62 + 30] = 'S';
  rows[28 * 62 + 28] = 'K';
  rows[0] = 'T';
  viewer.user.open("61 61\n" + rows);
  viewer.check_after({"Down", "Left", "Up", "Right"}, 10, 4);
  const view::Vec2 before = viewer.user.on_screen({});
  CHECK(viewer.watch(6) < 0.3);
  CHECK(length(viewer.user.on_screen({}) - before) > 6);
  // Cells of a fractional size, and then so small that they are plain squares.
  viewer.check_after({"+", "Left", "0"}, 6, 6);
}

TEST_CASE("in a window of any size, a replay moves only pixels of the screen, and gives the frame drawn whole") {
  std::vector<view::Vec2> sizes{{100, 60}, {1, 1}, {1, 300}, {300, 1}};
  for (Random random(Seed{1}, Stream::effects); sizes.size() < 30;)
    sizes.push_back({static_cast<float>(1 + random.below(260)), static_cast<float>(1 + random.below(180))});
  for (const char* replay : {"arcade-classic", "maze-citadel", "mosaic-seeded"}) {
    Viewer viewer("seed=1");
    for (const view::Vec2 size : sizes) {
      INFO(std::string(replay), " at ", size.x, " by ", size.y);
      viewer.user.open(project_file(format("tests/replays/{}.txt", {replay}))).ticks(30);
      viewer.user.tab->event().resize(size, 1);
      viewer.watch(5, 6);
      CHECK(viewer.wrong_pixels() == 0);
    }
  }
}

TEST_CASE("a mosaic in patches is the frame drawn whole, as tiles turn, vortices light and the view glides") {
  Viewer viewer("game=mosaic&seed=5");
  viewer.user.keys("g Enter g Enter g Enter");
  viewer.check_after({"g", "Enter", "e", "Left", "g", "Enter", "v", "Left"}, 4, 4);
}

TEST_CASE("the editor, another theme and another size leave nothing behind") {
  Viewer viewer("seed=1");
  viewer.check_after({"e", "Right", "Backspace", "3", "Enter"}, 1);
  viewer.user.keys("Escape").choose("Settings").choose("Colours: light");
  viewer.check_after({"Escape"}, 1);
  CHECK(viewer.canvas.pixels.front() == render::pixel_of(themed(view::palette::night), 255));
  viewer.user.tab->event().resize({330, 500}, 1);
  viewer.check_after({"Escape"}, 1);
}

TEST_CASE("a beam with no length is a dot of its full width") {
  const view::Vec2 size = bounds_of(view::beam({50, 50}, {50, 50}, 10, view::palette::gold)).size();
  CHECK(std::min(size.x, size.y) >= 20);
}

TEST_CASE("every shape paints, and only within its bounds and its band") {
  using namespace view;
  set_style({});
  const Vec2 centre{0.25F, 0.5F};
  for (const float radius : {3.F, 30.F}) {
    for (const Sprite& shape : {spark(centre, radius, palette::white),
                                ring(centre, radius, palette::white, 0.1F, 0.7F),
                                eater(centre, radius, {0, 1}, 0.1F),
                                ghost(centre, radius, palette::coral, {1, 0}, Mood::angry),
                                chevron(centre, radius, palette::gold, {0, -1}),
                                sprite(Shape::alert, centre, radius, palette::white),
                                key(centre, radius),

                                door(centre, radius, 0),
                                door(centre, radius, 1),
                                explorer(centre, radius, {1, 0}, 1),
                                ghost(centre, radius, palette::coral, {1, 0}, Mood::dreamy),
                                ghost(centre, radius, palette::coral, {1, 0}, Mood::watchful),
                                ghost(centre, radius, palette::coral, {1, 0}, Mood::horned),
                                sprite(Shape::cross, centre, radius, palette::white),
                                sprite(Shape::fruit, centre, radius, palette::white),
                                beam({-radius, radius}, {radius, -radius}, radius / 3, palette::white),
                                hexagon(centre, radius, palette::white),
                                hexagon(centre, radius, palette::white, 0.2F),
                                hexagon(centre, radius, palette::white, 0.1F, palette::white),
                                facets(centre, radius, palette::white, palette::white, 5, 0.1F),
                                triangle(centre, radius, 1, Glazing::lit, palette::white),
                                triangle(centre, radius, -1, Glazing::hatched, palette::white, palette::white),
                                triangle(centre, radius, 1, Glazing::dashed, palette::white),
                                plate(centre, {2 * radius, radius}, palette::white, 1, 1, palette::white)}) {
      const Box box = Box::around(bounds_of(shape).grown(6));
      std::vector<Pixel> pixels(static_cast<std::size_t>(box.width()) * static_cast<std::size_t>(box.height() + 1));
      const render::Image image{box, pixels.data()};
      shade_sprite(shape, image);
      int painted = 0;
      int outside = 0;
      for (const Cell cell : GridSize{box.height(), box.width()}) {
        // A glow's last two levels of 255 may be cut off.
        if ((*image.at(box.left + cell.col, box.top + cell.row) & 0xfcfcfcfcU) == 0) continue;
        const Vec2 point = box.rect().min + centre_of(cell) + Vec2{0.5F, 0.5F};
        const float distance = length(point - shape.centre);
        ++painted;
        if (!bounds_of(shape).contains(point) || distance < band_of(shape).inner || distance > band_of(shape).outer)
          ++outside;
      }
      CHECK_MESSAGE((painted > 5 && outside == 0), "shape ", std::to_underlying(shape.shape), " at ", radius);
    }
  }
}

TEST_CASE("paint hides the ground, a glow adds to it up to white, and the next pixels stay") {
  std::array<Pixel, 8> row{};
  row.fill(0xff402080);
  const std::array<Pixel, 8> source{0xff010203, 0, 0x00f01010, 0x80000000, 0xffffffff, 0xffffffff};
  render::blend(row.data(), 5, source.data(), 255);
  CHECK(row == std::array<Pixel, 8>{0xff010203, 0xff402080, 0xffff3090, 0xff1f0f3f, 0xffffffff, 0xff402080, 0xff402080,
                                    0xff402080});
}

TEST_CASE("the cache of images keeps its size, and forgets all when it is full") {
  const auto cache = std::make_unique<render::ImageCache>();
  cache->reset(1000);
  CHECK(cache->find(1, 400).is_new);
  CHECK(cache->find(1 + 8192, 400).is_new);
  CHECK(!cache->find(1, 400).is_new);
  CHECK(cache->find(2, 400).is_new);
  CHECK(cache->find(1, 400).is_new);
  CHECK(cache->capacity() == 1000);
}

}  // namespace
}  // namespace gridcade::test
