#include "view/icons.hpp"

#include <utility>

namespace gridcade::view {
namespace {

using Points = std::vector<Vec2>;

/// Our icons have only whole numbers.
float take_number(std::string_view& text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  const bool is_negative = text.starts_with('-');
  if (is_negative) text.remove_prefix(1);
  float number = 0;
  for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1))
    number = number * 10 + static_cast<float>(text.front() - '0');
  return is_negative ? -number : number;
}

void add_curve(Vec2 first_handle, Vec2 second_handle, Vec2 end, Points& line) {
  constexpr int pieces = 6;
  const Vec2 start = line.back();
  for (int piece = 1; piece <= pieces; ++piece) {
    const float share = static_cast<float>(piece) / pieces;
    const Vec2 middle = mix(first_handle, second_handle, share);
    line.push_back(mix(mix(mix(start, first_handle, share), middle, share),
                       mix(middle, mix(second_handle, end, share), share), share));
  }
}

/// By halving it again and again.
void add_arc(float radius, bool is_large, bool is_clockwise, Vec2 end, Points& line) {
  const auto outward = [is_clockwise](Vec2 chord) {
    return Vec2{chord.y, -chord.x} * ((is_clockwise ? 1.F : -1.F) / length(chord));
  };
  const Vec2 start = line.back();
  const float half_chord = length(end - start) / 2;
  radius = std::max(radius, half_chord);
  const float depth = std::sqrt(radius * radius - half_chord * half_chord);
  const Vec2 centre = mix(start, end, 0.5F) + outward(end - start) * (is_large ? depth : -depth);
  Points arc{start, end};
  while (arc.size() < (is_large ? 17U : 9U)) {
    for (auto at = arc.begin() + 1; at != arc.end(); at += 2)
      at = arc.insert(at, centre + outward(*at - *(at - 1)) * radius);
  }
  line.insert(line.end(), arc.begin() + 1, arc.end());
}

/// Draws one piece, whose numbers come next in the text. `origin` is what they count from.
void add_piece(char command, Vec2 origin, std::string_view& text, Points& line) {
  const auto take_point = [&] { return origin + Vec2{take_number(text), take_number(text)}; };
  if (command == 'M' || command == 'L') line.push_back(take_point());
  if (command == 'H') line.push_back({origin.x + take_number(text), line.back().y});
  if (command == 'V') line.push_back({line.back().x, origin.y + take_number(text)});
  if (command == 'Z') line.push_back(line.front());
  if (command == 'C') {
    const std::array points{take_point(), take_point(), take_point()};
    add_curve(points[0], points[1], points[2], line);
  }
  if (command == 'A') {
    const std::array form{take_number(text), take_number(text), take_number(text), take_number(text),
                          take_number(text)};
    add_arc(form[0], form[3] != 0, form[4] != 0, take_point(), line);
  }
}

}  // namespace

std::vector<Points> lines_of(Icon icon) {
  std::vector<Points> lines;
  char command = 'M';
  for (std::string_view text = icon.path; !text.empty();) {
    if (text.front() >= 'A') {
      command = text.front();
      text.remove_prefix(1);
    }
    if (command == 'M') lines.emplace_back();
    const bool is_relative = command >= 'a';
    add_piece(is_relative ? static_cast<char>(command - 'a' + 'A') : command,
              is_relative ? lines.back().back() : Vec2{}, text, lines.back());
  }
  return lines;
}

}  // namespace gridcade::view
