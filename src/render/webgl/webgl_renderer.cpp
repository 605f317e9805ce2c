#include "render/webgl/webgl_renderer.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

#include "embedded/shaders.hpp"
#include "render/triangles.hpp"

namespace gridcade::render {
namespace {

using view::Sprite;

/// In the order that CMakeLists.txt embeds them.
enum class Shader : std::uint8_t { common, quad, board, shapes, interface_vertex, interface_fragment };

/// The shaders' input locations. The last is a constant, not an array: unlike a uniform it needs no
/// lookup, which would make the page wait for the shader compiler.
enum class Input : std::uint8_t { place, pose, colour, accent, shape, reach, screen };

/// With more patches than this, their calls cost more than the pixels between them.
constexpr std::size_t most_patches = 16;

GLuint make_program(Shader vertex, Shader fragment) {
  const GLuint program = glCreateProgram();
  for (const Shader stage : {vertex, fragment}) {
    const GLuint shader = glCreateShader(stage == vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    std::string source(embedded::shaders[std::to_underlying(Shader::common)]);
    const GLchar* const text = source.append(embedded::shaders[std::to_underlying(stage)]).c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

GLuint make_texture() {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  return texture;
}

GLuint make_buffer(GLenum target) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(target, buffer);
  return buffer;
}

/// OpenGL takes an offset into a buffer in the guise of a pointer.
const void* as_pointer(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

template <class Vertex>
void describe(Input input, GLint count, GLenum type, std::size_t offset) {
  const GLuint location = std::to_underlying(input);
  const bool is_colour = input == Input::colour || input == Input::accent;
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, is_colour ? GL_TRUE : GL_FALSE, sizeof(Vertex), as_pointer(offset));
  if (std::is_same_v<Vertex, Sprite>) glVertexAttribDivisor(location, 1);
}

}  // namespace

WebGlRenderer::Mesh WebGlRenderer::make_mesh() {
  GLuint layout = 0;
  glGenVertexArrays(1, &layout);
  glBindVertexArray(layout);
  return {layout, make_buffer(GL_ARRAY_BUFFER)};
}

WebGlRenderer::Mesh WebGlRenderer::make_sprite_mesh() {
  const Mesh mesh = make_mesh();
  describe<Sprite>(Input::place, 4, GL_FLOAT, offsetof(Sprite, centre));
  describe<Sprite>(Input::pose, 4, GL_FLOAT, offsetof(Sprite, pose));
  describe<Sprite>(Input::colour, 4, GL_UNSIGNED_BYTE, offsetof(Sprite, colour));
  describe<Sprite>(Input::accent, 4, GL_UNSIGNED_BYTE, offsetof(Sprite, accent));
  describe<Sprite>(Input::shape, 1, GL_UNSIGNED_BYTE, offsetof(Sprite, shape));
  describe<Sprite>(Input::reach, 1, GL_FLOAT, offsetof(Sprite, reach));
  return mesh;
}

WebGlRenderer::WebGlRenderer()
    : board_program_(make_program(Shader::quad, Shader::board)),
      shapes_program_(make_program(Shader::quad, Shader::shapes)),
      widgets_program_(make_program(Shader::interface_vertex, Shader::interface_fragment)),
      tiles_texture_(make_texture()),
      font_texture_(make_texture()) {
  // The widgets' mesh was the last to be made, and is still bound.
  make_buffer(GL_ELEMENT_ARRAY_BUFFER);
  describe<ImDrawVert>(Input::place, 4, GL_FLOAT, offsetof(ImDrawVert, pos));
  describe<ImDrawVert>(Input::colour, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));

  // With premultiplied alpha, one blend mode serves both paint and glow.
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_SCISSOR_TEST);
}

void WebGlRenderer::resize(view::Vec2 size) {
  size_ = size;
  clip_ = {};
  glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
}

void WebGlRenderer::load_font_atlas(const ImFontAtlas& atlas) {
  glBindTexture(GL_TEXTURE_2D, font_texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas.TexWidth, atlas.TexHeight, 0, GL_RED, GL_UNSIGNED_BYTE,
               atlas.TexPixelsAlpha8);
}

void WebGlRenderer::load(Mesh& mesh, std::span<const Sprite> sprites) {
  mesh.count = static_cast<GLsizei>(sprites.size());
  if (sprites.empty()) return;
  glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(sprites.size_bytes()), sprites.data(), GL_STREAM_DRAW);
}

void WebGlRenderer::load_board(const view::BoardLayer& board) {
  board_.count = 0;
  if (board.tiles == nullptr) return;
  const GridSize size = board.tiles->texels().size();
  if (std::exchange(loaded_tiles_, board.tiles->fingerprint()) != board.tiles->fingerprint()) {
    glBindTexture(GL_TEXTURE_2D, tiles_texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.cols, size.rows, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 board.tiles->texels().values().data());
  }
  // The first texel starts a whole cell before the first cell's centre.
  const view::Vec2 half = view::extent_of(size) * 0.5F;
  const Sprite quad{.centre = board.camera.to_screen(half - view::Vec2{1, 1}),
                    .radii = half * board.camera.cell_size,
                    .pose = {board.pulse},
                    .colour = board.top,
                    .accent = board.bottom,
                    .shape = view::Shape::board};
  load(board_, {&quad, 1});
}

void WebGlRenderer::load_hud(const Picture& picture) {
  const ImDrawList& list = picture.widgets;
  glBindVertexArray(widgets_.layout);
  glBindBuffer(GL_ARRAY_BUFFER, widgets_.vertices);
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
  load(figures_, picture.figures.sprites());
  load(tray_, picture.tray.sprites());
}

void WebGlRenderer::draw(const Picture& picture, std::span<const Patch> patches) {
  if (patches.empty()) return;
  Patch whole = patches.front();
  for (const Patch& patch : patches) whole = {whole.box.including(patch.box), whole.has_hud || patch.has_hud};
  // One merged patch may cover parts of the HUD that none of the small ones did.
  const bool has_hud = whole.has_hud || patches.size() > most_patches;
  whole.has_hud = true;
  if (patches.size() > most_patches) patches = {&whole, 1};

  const view::Colour night = themed(view::palette::night);
  const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  glClearColor(share(night.red), share(night.green), share(night.blue), 1);
  const bool is_light = view::style().theme == view::Theme::light;
  glVertexAttrib3f(std::to_underlying(Input::screen), size_.x, size_.y, is_light ? 1 : 0);
  load_board(picture.board.board());
  load(sprites_, picture.board.sprites());
  if (has_hud) load_hud(picture);
  for (const Patch& patch : patches) draw_patch(picture, patch);
}

void WebGlRenderer::draw_patch(const Picture& picture, const Patch& patch) {
  clip(patch.box);
  glClear(GL_COLOR_BUFFER_BIT);
  clip(Box::around(picture.board.area()).within(patch.box));
  draw_sprites(board_program_, tiles_texture_, board_);
  draw_sprites(shapes_program_, font_texture_, sprites_);
  if (!patch.has_hud) return;
  use(widgets_program_, font_texture_, widgets_);
  for (const ImDrawCmd& command : picture.widgets.CmdBuffer) {
    clip(clip_of(command).within(patch.box));
    if (clip_.is_empty()) continue;
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_SHORT,
                   as_pointer(command.IdxOffset * sizeof(ImDrawIdx)));
  }
  clip(patch.box);
  draw_sprites(shapes_program_, font_texture_, figures_);
  draw_sprites(shapes_program_, font_texture_, tray_);
}

void WebGlRenderer::draw_sprites(GLuint program, GLuint texture, const Mesh& mesh) {
  if (mesh.count == 0 || clip_.is_empty()) return;
  use(program, texture, mesh);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, mesh.count);
}

void WebGlRenderer::clip(Box box) {
  if (std::exchange(clip_, box) != box && !box.is_empty())
    glScissor(box.left, static_cast<GLint>(size_.y) - box.bottom, box.width(), box.height());
}

void WebGlRenderer::use(GLuint program, GLuint texture, const Mesh& mesh) {
  glUseProgram(program);
  glBindTexture(GL_TEXTURE_2D, texture);
  glBindVertexArray(mesh.layout);
}

}  // namespace gridcade::render
