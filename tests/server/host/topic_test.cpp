// The runner with a kind of topic that is no match, and matches that have it as their parent.
#include "server/host/matches/match_log.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/match/decide.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/notes.hpp"
#include "server/store/features/ratings.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

// A list of texts. It takes a string as a command, adds each note, and adds "alarm" at `alarm_at`.
class Journal final : public Topic {
 public:
  Journal(Runner& runner, const TimeSource& time, Instant alarm_at)
      : runner_(runner), time_(time), alarm_at_(alarm_at) {}

  [[nodiscard]] std::string_view noun() const override { return "journal"; }

  std::function<void()> replay(const store::MatchRows& log, IdempotencyKeys& keys) override {
    std::vector<std::string> lines;
    for (const store::EntryRow& row : log.entries) {
      lines.push_back(row.body);
      keys.add({row.player, row.key}, row.body.size(), Seq(lines.size()));
    }
    return [this, lines] { lines_ = lines; };
  }

  void catch_up(Job* /*next*/) override {
    if (idle().due.value_or(Instant::max()) <= time_.now()) add({"alarm"}, {}, [](auto) {});
  }

  void serve(std::any& command, Job& job) override {
    const auto* text = std::any_cast<std::string>(&command);
    if (text == nullptr) return job.done(fail(no_such_match()));
    if (runner_.keys().find({"ann", *text}, text->size())) return job.done(Json("again"));
    add({*text, "ann", *text}, {}, [done = job.done](store::Outcome outcome) {
      outcome == store::Outcome::committed ? done(Json("added")) : done(fail(unavailable()));
    });
  }

  bool take(const store::Note& note, const store::Transaction& delete_note,
            const Done& done) override {
    add({note.sender + " " + note.text}, delete_note, [done](store::Outcome) { done({}); });
    return true;
  }

  void show(Subscribers::Member& subscriber, bool /*is_new*/) override {
    const Seq seq{static_cast<std::uint32_t>(lines_.size())};
    subscriber.peer->send(
        share({Frame::Kind::snapshot, wire::snapshot(runner_.id(), seq, {{"lines", lines_}}, {}),
               runner_.id(), seq}));
  }

  Schedule idle() override {
    const bool rung = std::ranges::count(lines_, "alarm") > 0;
    return {.due = rung ? std::nullopt : std::optional(alarm_at_), .linger = 1min};
  }

 private:
  void add(const store::EntryRow& row, const store::Transaction& effects, const Written& then) {
    lines_.push_back(row.body);
    runner_.keys().add({row.player, row.key}, row.body.size(), Seq(lines_.size()));
    runner_.append(row, effects, {}, then);
  }

  Runner& runner_;
  const TimeSource& time_;
  Instant alarm_at_;
  std::vector<std::string> lines_;
};

class SecondKind : public Rig {
 protected:
  void SetUp() override {
    topic_kinds["journal-"] = [this, alarm_at = time.now() + 24h * 30](Runner& runner) {
      return std::make_unique<Journal>(runner, time, alarm_at);
    };
    boot();
    black = &account("Ann");
    white = &account("Bob");
    commit({store::AddMatch{{journal}, "journal", 1, time.now()},
            store::Append{journal, {}, Seq{1}, {"begun"}}});
  }

  void commit(const store::Transaction& writes) {
    ASSERT_EQ(store.commit(std::array{writes}).front(), store::Outcome::committed);
  }

  std::string write(const std::string& text) {
    std::string outcome;
    host->services().router.submit(journal,
                                   {job::Command{text}, nullptr, [&](const wire::Answer& answer) {
                                      outcome = answer ? answer->get<std::string>() : "refused";
                                    }});
    settle();
    return outcome;
  }

  // As stored.
  std::vector<std::string> lines() {
    std::vector<std::string> found;
    const auto log = store.reader().find_match(journal);
    for (const auto& row : log->entries) found.push_back(row.body);
    return found;
  }

  void pair(const Json& options, const std::string& parent, const std::string& game = "gomoku") {
    match = random_id();
    store::Transaction writes;
    add_match(writes, {match}, {},
              match::create(
                  {.spec = host->services().catalog.plan(game, options, {random_secret()}).value(),
                   .rated = rated,
                   .parent = parent,
                   .policy = {true, true}},
                  {{Seat::first, {black->id}, "", match::SeatRating{1500}},
                   {Seat::second, {white->id}, "", match::SeatRating{1500}}},
                  time.now()));
    commit(writes);
    black->look(match);
    white->look(match);
  }

  const std::string journal = "journal-1";
  bool rated = true;
  const Json blitz = json(R"({"clock":{"initial_ms":300000,"increment_ms":0}})");
};

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST_F(SecondKind, IsDurableWatchedAndKeepsItsKeys) {
  EXPECT_EQ(write("one"), "added");
  pair(blitz, "");
  crash();

  EXPECT_EQ(write("one"), "again");
  EXPECT_EQ(black->look(journal)["lines"], json(R"(["begun","one"])"));
  EXPECT_EQ(black->act(journal, "h8"), "not_found");
  EXPECT_EQ(black->ask({{"type", "watch"}, {"topic", "journal-2"}})["message"],
            "There is no such journal.");
}

TEST_F(SecondKind, ShowsNothingOfAWriteThatFailed) {
  store.writes = FaultyStore::Writes::fail;
  EXPECT_EQ(write("lost"), "refused");
  store.writes = FaultyStore::Writes::work;

  EXPECT_EQ(black->look(journal)["lines"], json(R"(["begun"])"));
  EXPECT_EQ(write("lost"), "added");
}

TEST_F(SecondKind, LeavesMemoryAndIsWokenByItsDeadline) {
  write("one");
  pass(2min);
  EXPECT_EQ(gauges().topics, 0);

  pass(24h * 30);
  EXPECT_THAT(lines(), ElementsAre("begun", "one", "alarm"));
  pass(2min);
  EXPECT_EQ(gauges().topics, 0);
}

TEST_F(SecondKind, TakesTheNoteOfItsMatchsEndAtOnce) {
  pair(blitz, journal);
  play("h8 a1");
  white->act(match, just("resign"));

  EXPECT_THAT(lines(), ElementsAre("begun", match + R"( {"reason":"resigned","winner":0})"));
  EXPECT_THAT(store::notes(store.reader(), 10), IsEmpty());
}

TEST_F(SecondKind, TakesANoteOnceThoughItWasLeftByACrashOrDeliveredTwice) {
  const store::Note note{journal, "a-match", "ended"};
  commit({store::AddNote{note}});
  pass(1s);
  host->services().router.submit(journal, {note});
  settle();

  EXPECT_THAT(lines(), ElementsAre("begun", "a-match ended"));
  EXPECT_EQ(black->look(journal)["lines"].size(), 2);
}

TEST_F(SecondKind, KeepsItsNotesWhileItIsSetAside) {
  commit({store::SetAside{journal}, store::AddNote{{journal, "a-match", "ended"}}});
  pass(1s);
  EXPECT_THAT(lines(), ElementsAre("begun"));

  store.file().run("UPDATE matches SET set_aside = false");
  pass(1s);
  EXPECT_THAT(lines(), ElementsAre("begun", "a-match ended"));
}

TEST_F(SecondKind, ItsMatchCannotBeAbortedAndAnEarlyResignationLosesButIsNotRated) {
  pair(blitz, journal);
  EXPECT_EQ(state()["abortable"], false);
  EXPECT_EQ(black->act(match, just("abort")), "too_late");

  black->act(match, just("resign"));
  EXPECT_EQ(state()["result"]["winner"], 1);
  EXPECT_THAT(store::ratings_of(store.reader(), black->id), IsEmpty());
  expect_verified(match);
}

TEST_F(SecondKind, ANoShowForfeits) {
  for (const Json& options : {blitz, Json::object()}) {
    pair(options, journal);
    play("h8");
    pass(24h * 8);

    EXPECT_EQ(state()["result"]["winner"], 0) << options;
    EXPECT_THAT(lines().back(), HasSubstr(match));
    EXPECT_THAT(store::ratings_of(store.reader(), white->id), IsEmpty());
    expect_verified(match);
  }
}

TEST_F(SecondKind, ADuelToWhichNeitherComesHasNoWinner) {
  pair({{"mode", "duel"}}, journal, "match3");
  pass(1min);
  EXPECT_EQ(state()["result"], json(R"({"winner":null,"reason":"no_show"})"));

  for (const bool is_rated : {true, false}) {
    rated = is_rated;
    pair({{"mode", "duel"}}, journal, "match3");
    white->swap(match);
    pass(1min);
    EXPECT_EQ(state()["result"]["winner"], 1);
  }
}

}  // namespace
}  // namespace inarow::host
