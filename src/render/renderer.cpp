#include "render/renderer.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

#include "embedded/shaders.hpp"

namespace gridcade::render {
namespace {

using view::Sprite;

/// In the order that CMakeLists.txt embeds them.
enum class Shader : std::uint8_t { quad, board, shapes, interface_vertex, interface_fragment };

/// The shaders' input locations. The last is a constant, not an array: unlike a uniform it needs no
/// lookup, which would make the page wait for the shader compiler.
enum class Input : std::uint8_t { place, pose, colour, accent, shape, screen };

GLuint make_program(Shader vertex, Shader fragment, std::string_view definitions = {}) {
  const GLuint program = glCreateProgram();
  for (const Shader stage : {vertex, fragment}) {
    const GLuint shader = glCreateShader(stage == vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    std::string source(embedded::shaders[std::to_underlying(stage)]);
    const GLchar* const text = source.insert(source.find('\n') + 1, definitions).c_str();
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

bool is_figure(const Sprite& sprite) {
  using enum view::Shape;
  const view::Shape shape = sprite.shape;
  return shape == eater || shape == ghost || shape == alert || shape == key || shape == portal || shape == fruit;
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

Renderer::Mesh Renderer::make_mesh() {
  GLuint layout = 0;
  glGenVertexArrays(1, &layout);
  glBindVertexArray(layout);
  return {layout, make_buffer(GL_ARRAY_BUFFER)};
}

Renderer::Renderer()
    : board_program_(make_program(Shader::quad, Shader::board)),
      shapes_program_(make_program(Shader::quad, Shader::shapes)),
      interface_program_(make_program(Shader::interface_vertex, Shader::interface_fragment)),
      tiles_texture_(make_texture()),
      font_texture_(make_texture()),
      sprites_(make_mesh()) {
  describe<Sprite>(Input::place, 4, GL_FLOAT, offsetof(Sprite, centre));
  describe<Sprite>(Input::pose, 4, GL_FLOAT, offsetof(Sprite, pose));
  describe<Sprite>(Input::colour, 4, GL_UNSIGNED_BYTE, offsetof(Sprite, colour));
  describe<Sprite>(Input::accent, 4, GL_UNSIGNED_BYTE, offsetof(Sprite, accent));
  describe<Sprite>(Input::shape, 1, GL_UNSIGNED_BYTE, offsetof(Sprite, shape));

  // With premultiplied alpha, one blend mode serves both paint and glow.
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_SCISSOR_TEST);
}

void Renderer::resize(view::Vec2 size) {
  size_ = size;
  clip_ = {};
  glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
  follow_theme();
}

void Renderer::follow_theme() const {
  const bool is_light = view::style().theme == view::Theme::light;
  glVertexAttrib3f(std::to_underlying(Input::screen), size_.x, size_.y, is_light ? 1 : 0);
}

void Renderer::load_font_atlas(const ImFontAtlas& atlas) {
  bind(font_texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas.TexWidth, atlas.TexHeight, 0, GL_RED, GL_UNSIGNED_BYTE,
               atlas.TexPixelsAlpha8);
}

void Renderer::load(std::size_t slot, const ImDrawList& list) {
  while (slot >= interface_meshes_.size()) {
    interface_meshes_.push_back(make_mesh());
    make_buffer(GL_ELEMENT_ARRAY_BUFFER);
    describe<ImDrawVert>(Input::place, 4, GL_FLOAT, offsetof(ImDrawVert, pos));
    describe<ImDrawVert>(Input::colour, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
  }
  const Mesh& mesh = interface_meshes_[slot];
  glBindVertexArray(layout_ = mesh.layout);
  glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_DYNAMIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_DYNAMIC_DRAW);
  glBindBuffer(GL_ARRAY_BUFFER, sprites_.vertices);
}

void Renderer::clear(view::Rect area) {
  clip(area);
  if (const view::Colour night = themed(view::palette::night); std::exchange(background_, night) != night) {
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    glClearColor(share(night.red), share(night.green), share(night.blue), 1);
  }
  glClear(GL_COLOR_BUFFER_BIT);
}

void Renderer::redraw(const view::Scene& scene, view::Rect area) {
  clear(area);
  draw_scene(scene);
}

void Renderer::draw(std::size_t slot, const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (command.UserCallback == nullptr && command.ElemCount == 0) continue;
    clip({{command.ClipRect.x, command.ClipRect.y}, {command.ClipRect.z, command.ClipRect.w}});
    if (command.UserCallback != nullptr) {
      draw_scene(*static_cast<const view::Scene*>(command.UserCallbackData));
      continue;
    }
    use(interface_program_, interface_meshes_[slot].layout);
    bind(font_texture_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_SHORT,
                   as_pointer(command.IdxOffset * sizeof(ImDrawIdx)));
  }
}

void Renderer::draw_scene(const view::Scene& scene) {
  if (const view::TileLayer* tiles = scene.tiles()) {
    bind(tiles_texture_);
    if (std::exchange(loaded_tiles_, tiles->fingerprint()) != tiles->fingerprint()) {
      const GridSize size = tiles->texels().size();
      glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.cols, size.rows, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   tiles->texels().values().data());
    }
    draw_sprites(board_program_, {&scene.board(), 1});
  }
  if (scene.sprites().empty()) return;
  bind(font_texture_);
  // Without a GPU, every pixel pays for every shape that its shader knows, and tiles cover many pixels.
  const bool has_figures = std::ranges::any_of(scene.sprites(), is_figure);
  if (!has_figures && figureless_program_ == 0)
    figureless_program_ = make_program(Shader::quad, Shader::shapes, "#define NO_FIGURES\n");
  draw_sprites(has_figures ? shapes_program_ : figureless_program_, scene.sprites());
}

void Renderer::draw_sprites(GLuint program, std::span<const Sprite> sprites) {
  use(program, sprites_.layout);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(sprites.size_bytes()), sprites.data(), GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(sprites.size()));
}

void Renderer::clip(view::Rect area) {
  if (std::exchange(clip_, area) == area) return;
  glScissor(static_cast<GLint>(area.min.x), static_cast<GLint>(size_.y - area.max.y),
            static_cast<GLsizei>(std::max(area.size().x, 0.F)), static_cast<GLsizei>(std::max(area.size().y, 0.F)));
}

void Renderer::use(GLuint program, GLuint layout) {
  if (std::exchange(program_, program) != program) glUseProgram(program);
  if (std::exchange(layout_, layout) != layout) glBindVertexArray(layout);
}

void Renderer::bind(GLuint texture) {
  if (std::exchange(texture_, texture) != texture) glBindTexture(GL_TEXTURE_2D, texture);
}

}  // namespace gridcade::render
