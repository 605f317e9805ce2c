#include "flow/outbox.hpp"

#include "formats/limits.hpp"

namespace gridcade {
namespace {

Flow<> copy_and_report(Page page, Outbox* outbox, Link link, Route route) {
  const Callback<std::string> answer = page.callback<std::string>();
  outbox->copy(link, answer.function());
  std::string uncopied = co_await answer;
  if (uncopied.empty()) {
    // The sheet has said all that there is to say.
    if (route == Route::share_sheet) co_return;
    page.tell(outbox->site().empty()
                  ? translate("This page is a file, so only the part from # on is copied. A friend adds it to the "
                              "address of their own Gridcade.")
                  : translate("The link is copied."));
    co_return;
  }
  page.start(page.show({.heading = translate("COPY THE LINK"),
                        .paragraphs = {translate("The browser does not let this page copy. Copy it from here.")},
                        .field = ui::Field{translate("Link"), std::move(uncopied), ui::Field::Kind::to_copy},
                        .buttons = {{translate("Close")}}}));
}

}  // namespace

void copy_link(Page page, Outbox& outbox, Link link) {
  if (link.text.size() > limits::link_bytes) {
    page.tell(translate("This game is past a link's limit of 1 MB. Save it as a file instead."));
    return;
  }
  outbox.begin_copy();
  finish_copy(page, outbox, std::move(link));
}

void finish_copy(Page page, Outbox& outbox, Link link, Route route) {
  page.start_in_background(copy_and_report(page, &outbox, std::move(link), route));
}

}  // namespace gridcade
