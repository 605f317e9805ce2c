// Draws Dear ImGui's output, and the scenes placed in it, with as few WebGL calls as will do.
// It owns the context, so unlike ImGui's stock backend it never saves or restores any state.
#pragma once

#include <GLES3/gl3.h>
#include <imgui.h>

#include <cstdint>
#include <span>
#include <vector>

#include "view/scene.hpp"

namespace gridcade::render {

/// Lives as long as the WebGL context: after a loss, a new one is made.
class Renderer {
 public:
  Renderer();

  void resize(view::Vec2 size);
  /// On a light ground, what would glow is drawn as ink.
  void follow_theme() const;
  void load_font_atlas(const ImFontAtlas& atlas);
  /// Keeps a list's triangles on the GPU, to be drawn until they change. Each has its own `slot`, counted from 0.
  void load(std::size_t slot, const ImDrawList& list);
  /// A command with a callback stands for the `view::Scene` that its data points to.
  void draw(std::size_t slot, const ImDrawList& list);
  /// What is outside the area stays as the last frame left it.
  void clear(view::Rect area);
  /// Clears an area, and draws one scene there.
  void redraw(const view::Scene& scene, view::Rect area);

 private:
  struct Mesh {
    GLuint layout = 0;
    GLuint vertices = 0;
  };

  static Mesh make_mesh();
  void draw_scene(const view::Scene& scene);
  void draw_sprites(GLuint program, std::span<const view::Sprite> sprites);
  void clip(view::Rect area);
  void use(GLuint program, GLuint layout);
  void bind(GLuint texture);

  GLuint board_program_;
  GLuint shapes_program_;
  GLuint interface_program_;
  /// Made when it is first needed.
  GLuint figureless_program_ = 0;
  GLuint tiles_texture_;
  GLuint font_texture_;
  Mesh sprites_;
  std::vector<Mesh> interface_meshes_;
  view::Vec2 size_;

  // What the context has now, so that no call is made twice.
  std::uint64_t loaded_tiles_ = 0;
  GLuint program_ = 0;
  GLuint layout_ = 0;
  GLuint texture_ = 0;
  view::Rect clip_;
  std::optional<view::Colour> background_;
};

}  // namespace gridcade::render
