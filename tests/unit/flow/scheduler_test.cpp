// Flows run in order, wait for what they await, and take their locals along when they are destroyed.
#include "flow/action.hpp"
#include "page/user.hpp"

namespace gridcade::test {
namespace {

struct FlowBench {
  Browser browser;
  BrowserTab host{browser, ""};
  Connection connection{browser.database};
  store::PlayerData data{connection, browser.local_storage, 1};
  Toasts toasts{host, host};
  std::string log;
  Scheduler scheduler{host};
  PageParts parts{&scheduler, &toasts, &data, &host};
  Page page{parts};

  void answer(OpenDialog::Reply reply) {
    scheduler.dialog()->give(std::move(reply));
    scheduler.run();
  }
};

Flow<> note(std::string* log, std::string text) {
  *log += text;
  co_return;
}

Flow<int> one() { co_return 1; }

Flow<> count_to_a_million(int* sum) {
  for (int round = 0; round < 1'000'000; ++round) *sum += co_await one();
}

Flow<> ask_for_letter(Page page, std::string* log) {
  Question<std::string> question{{.heading = "?"}};
  question.add_button("first", "a");
  question.add_button("second", "b");
  *log += (co_await page.ask(std::move(question))).value_or("-");
}

Flow<> read_then_note(Page page, std::string* log, std::shared_ptr<int> runs) {
  page.start(note(log, "follower "));
  co_await page.read(
      [&](store::Transaction& transaction) { return ++*runs + static_cast<int>(transaction.list("x").size()); });
  *log += "read ";
}

Flow<> work_for_ever(Page page, int* pieces) {
  for (;; ++*pieces) co_await page.yield(0.5F);
}

TEST_CASE("flows that end at once do not grow the stack") {
  FlowBench bench;
  int sum = 0;
  bench.scheduler.start(count_to_a_million(&sum));
  bench.scheduler.run();
  CHECK(sum == 1'000'000);
}

TEST_CASE("a dialog gives one typed answer, and a later flow's dialog lies over it") {
  FlowBench bench;
  for (int count = 0; count < 2; ++count) bench.scheduler.start(ask_for_letter(bench.page, &bench.log));
  bench.scheduler.run();
  CHECK_FALSE(bench.scheduler.is_busy());
  bench.scheduler.dialog()->give(OpenDialog::Pressed{1});
  bench.scheduler.run();
  bench.answer(OpenDialog::Closed{});
  CHECK(bench.log == "b-");
  CHECK(bench.scheduler.dialog() == nullptr);
}

TEST_CASE("what a flow starts comes before what was started from outside") {
  FlowBench bench;
  bench.scheduler.start(read_then_note(bench.page, &bench.log, std::make_shared<int>()));
  bench.scheduler.start(note(&bench.log, "outside"));
  bench.scheduler.run();
  CHECK((bench.scheduler.is_busy() && bench.log.empty()));
  bench.browser.settle();
  bench.scheduler.run();
  CHECK(bench.log == "read follower outside");
}

TEST_CASE("a cancelled flow's locals are destroyed, and the database's late answer touches none of them") {
  FlowBench bench;
  const auto runs = std::make_shared<int>();
  bench.scheduler.start(read_then_note(bench.page, &bench.log, runs));
  bench.scheduler.run();
  bench.scheduler.cancel();
  CHECK(runs.use_count() == 1);
  const int runs_before = *runs;
  bench.browser.settle();
  bench.scheduler.run();
  CHECK(*runs == runs_before);
  CHECK(bench.log == "follower ");
}

TEST_CASE("closing the dialogs destroys the flows that wait for them") {
  FlowBench bench;
  bench.scheduler.start(ask_for_letter(bench.page, &bench.log));
  bench.scheduler.run();
  bench.scheduler.close_dialogs();
  CHECK_FALSE(bench.scheduler.run());
  CHECK((bench.scheduler.dialog() == nullptr && bench.log.empty()));
}

TEST_CASE("long work takes breaks and shows its progress, and work in the background holds nothing up") {
  FlowBench bench;
  bench.browser.ms_between_looks_at_the_clock = 5;
  int pieces = 0;
  SUBCASE("in the foreground") {
    bench.scheduler.start(work_for_ever(bench.page, &pieces));
    bench.scheduler.run();
    CHECK((pieces < 4 && !bench.scheduler.progress()));
    bench.browser.now_ms += 250;
    CHECK(bench.scheduler.progress() == 0.5F);
  }
  SUBCASE("in the background") {
    bench.scheduler.start_in_background(work_for_ever(bench.page, &pieces));
    for (int round = 0; round < 4; ++round) bench.scheduler.run();
    CHECK(pieces == 3);
    CHECK((!bench.scheduler.is_busy() && bench.scheduler.due_ms()));
  }
}

}  // namespace
}  // namespace gridcade::test
