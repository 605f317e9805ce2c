// Choosing a topic, its ending, and another try at the sums that were wrong.
#pragma once

#include "games/mosaic/topic/game.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::mosaic {

std::string equation_of(const Sum& sum);
std::string correction_of(const Sum& sum);

/// Their buttons change the setup, which must outlive the menu. If it has no topic yet, it gets one.
void add_topic_rows(Menu& menu, Setup& setup);
Flow<Then> choose_topic(Page page, screens::GameTab* tab, Setup* choice);

screens::Ending topic_ending(const TopicGame& game);
/// Each is asked until it is right. Nothing is recorded.
Flow<> retry_wrong_sums(Page page, TopicGame game);

}  // namespace gridcade::mosaic
