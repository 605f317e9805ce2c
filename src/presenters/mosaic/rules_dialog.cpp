// Mathmosaic's rules, in pictures.
#include "presenters/mosaic/words.hpp"
#include "view/mosaic/pictures.hpp"

namespace gridcade::mosaic {
namespace {

using Sign = Edge::Kind;

struct Example {
  std::array<Edge, 3> symbols;
  Phrase caption;
};

constexpr auto examples = std::to_array<Example>({
    {{Edge::of(9), Edge{Sign::minus}, Edge::of(3)},
     N_("Where three tiles meet, two numbers and a sign make a sum. The larger number goes first, and you score the "
        "result.")},
    {{Edge::of(4), Edge{Sign::plus}, Edge::of(3)},
     N_("A 7 wins you one more tile, and an 11 two. A 5 is worth one more point.")},
    {{Edge::of(8), Edge{Sign::plus}, Edge::of(5)},
     N_("A 13 is golden. It is worth 100 more points, and locks its tile in gold.")},
    {{Edge::of(6), Edge{Sign::times}, Edge::of(4)}, N_("A result over 13 stays on the board as a charge.")},
    {{Edge{}, Edge{Sign::minus}, Edge::of(11)},
     N_("A number, a sign and an empty corner wait. A charge next to them jumps into that corner, which makes a new "
        "sum.")},
    {{Edge::of(7), Edge{Sign::divide}, Edge::of(2)},
     N_("If a division leaves a remainder or three numbers meet, you lose the largest of them. Three signs cost 13.")},
});

constexpr Example burst{{Edge::of(12), Edge{Sign::times}, Edge::of(9)},
                        N_("A result over 99 bursts. You score all of it, and it is no charge.")};

ui::Figure figure_of(const Example& example) {
  return {view::vortex_picture(example.symbols), translate(example.caption)};
}

}  // namespace

ui::Dialog rules_dialog(Chains chains) {
  ui::Dialog dialog{.heading = translate(full_name), .paragraphs = {credit()}, .buttons = {{translate("Got it")}}};
  for (const Example& example : examples) dialog.figures.push_back(figure_of(example));
  if (chains == Chains::balanced) dialog.figures.push_back(figure_of(burst));
  return dialog;
}

}  // namespace gridcade::mosaic
