// A game of Rush as a graph.
#include "core/message.hpp"
#include "view/arcade/rush_view.hpp"

namespace gridcade::view {

Picture score_graph(const arcade::Rush& state) {
  constexpr int width = 300;
  constexpr int height = 80;
  const auto& samples = state.story.samples;
  const std::int64_t most = std::max<std::int64_t>(state.score, 1);
  std::string line = "M";
  std::string deaths;
  for (int index = 0, deaths_before = 0; const arcade::RushStory::Sample& sample : samples) {
    const std::string point =
        format("{} {} ", {5 + width * index++ * arcade::RushStory::sample_ticks / arcade::rush_ticks,
                          5 + height * (most - sample.score) / most});
    line += point;
    if (sample.deaths > std::exchange(deaths_before, sample.deaths)) deaths += "M" + point + "h0";
  }
  const std::string minutes =
      format("M5 5v{}h{}M{} 5v{}M{} 5v{}", {height, width, 5 + width / 3, height, 5 + 2 * width / 3, height});
  return {width + 10,
          height + 10,
          {{minutes, palette::outline, 1, false}, {line, palette::gold, 3, false}, {deaths, palette::coral, 8}}};
}

}  // namespace gridcade::view
