// Draws on the GPU, with as few WebGL calls as will do.
// It owns the context, so unlike ImGui's stock backend it never saves or restores any state.
#pragma once

#include <GLES3/gl3.h>

#include "render/renderer.hpp"

namespace gridcade::render {

/// Lives as long as the WebGL context: after a loss, a new one is made.
class WebGlRenderer final : public Renderer {
 public:
  WebGlRenderer();

  void resize(view::Vec2 size) override;
  void load_font_atlas(const ImFontAtlas& atlas) override;
  void draw(const Picture& picture, std::span<const Patch> patches) override;

 private:
  struct Mesh {
    GLuint layout = 0;
    GLuint vertices = 0;
    GLsizei count = 0;
  };

  static Mesh make_mesh();
  static Mesh make_sprite_mesh();
  static void load(Mesh& mesh, std::span<const view::Sprite> sprites);
  void load_board(const view::BoardLayer& board);
  void load_hud(const Picture& picture);
  void draw_patch(const Picture& picture, const Patch& patch);
  void draw_sprites(GLuint program, GLuint texture, const Mesh& mesh);
  void clip(Box box);
  static void use(GLuint program, GLuint texture, const Mesh& mesh);

  GLuint board_program_;
  GLuint shapes_program_;
  GLuint widgets_program_;
  GLuint tiles_texture_;
  GLuint font_texture_;
  Mesh board_ = make_sprite_mesh();
  Mesh sprites_ = make_sprite_mesh();
  Mesh figures_ = make_sprite_mesh();
  Mesh tray_ = make_sprite_mesh();
  Mesh widgets_ = make_mesh();
  view::Vec2 size_;

  // What the context has now, so that no call is made twice.
  std::uint64_t loaded_tiles_ = 0;
  Box clip_;
};

}  // namespace gridcade::render
