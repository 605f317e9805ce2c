// What leaves the page: links, files and the export.
#pragma once

#include "app/navigator.hpp"

namespace gridcade::app {

void share(ui::Share what, Navigator& navigator, Services& services);
/// A few lines on a daily game that give none of its moves away, and a short link to the same game.
void share_result(const store::Entry& game, const GameTab& tab, Services& services);
/// `Host::finish_export` follows, also if it is cancelled.
void export_all(ExportTarget target, Navigator& navigator, Services& services);
void report_link(LinkOutcome outcome, Services& services);

}  // namespace gridcade::app
