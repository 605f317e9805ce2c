#include "view/mosaic/pictures.hpp"

#include "core/message.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::view {

Picture vortex_picture(const std::array<mosaic::Edge, 3>& symbols) {
  constexpr Vec2 vortex{75, 78};
  const mosaic::Evaluation evaluation = evaluate(symbols, mosaic::Chains::balanced);
  const Colour colour = evaluation.counts() ? colour_of(evaluation) : palette::orange;
  const std::string result = short_text(evaluation.is_invalid() ? evaluation.points : evaluation.result);
  Picture picture{150,
                  140,
                  {{"M75 78V118L40 138 6 118V78L40 58V18L75 2 110 18V58L144 78V118L110 138 75 118M40 58 75 78 110 58",
                    palette::outline, 3, false},
                   {"M75 78h0", colour, 38}},
                  {{evaluation.counts() ? result : "?", vortex, palette::night, 21}}};
  constexpr std::array<Vec2, 3> corners{{{40, 100}, {75, 38}, {110, 100}}};
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const mosaic::Edge edge = symbols[index];
    if (!edge.is_blank()) picture.texts.push_back({symbol_of(edge), corners[index], palette::text, 28});
  }
  return picture;
}

Picture review_graph(const mosaic::Review& review) {
  constexpr int width = 420;
  constexpr int height = 110;
  std::int64_t least = 0;
  std::int64_t most = 1;
  for (const std::vector<std::int64_t>* scores : {&review.scores, &review.bot_scores}) {
    least = std::min(least, std::ranges::min(*scores));
    most = std::max(most, std::ranges::max(*scores));
  }
  const std::size_t moves = std::max(review.scores.size(), review.bot_scores.size()) - 1;
  const auto point = [&](std::size_t move, std::int64_t score) {
    return format("{} {} ", {4 + width * move / moves, 4 + height * (most - score) / (most - least)});
  };
  const auto line = [&](const std::vector<std::int64_t>& scores) {
    std::string path = "M";
    for (std::size_t move = 0; move < scores.size(); ++move) path += point(move, scores[move]);
    return path;
  };
  Picture picture{width + 8,
                  height + 8,
                  {{"M" + point(0, 0) + point(moves, 0), palette::outline, 1, false},
                   {line(review.bot_scores), palette::quiet, 2, false},
                   {line(review.scores), palette::gold, 4, false}}};
  for (const std::size_t index : review.costliest())
    picture.paths.push_back({"M" + point(index + 1, review.scores[index + 1]) + "h0", palette::coral, 9});
  return picture;
}

}  // namespace gridcade::view
