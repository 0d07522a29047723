#include "server/host/lobby/seek_book.hpp"

#include <gtest/gtest.h>

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

Seek quick(const std::string& player, int rating, Millis at = 0s) {
  return {player + "'s", player, "renju", true, {}, rating, Instant{at}};
}

std::string rival(const Seek& seek, const std::vector<Seek>& others, Millis now = 0s) {
  SeekBook book;
  book.add(seek);
  for (const Seek& other : others) book.add(other);
  const Seek* found =
      book.rival_for(seek, Instant{now}, [](auto& player) { return player != "busy"; });
  return found == nullptr ? "" : found->player;
}

TEST(SeekBook, TheNearestRatingIsTakenAndThenTheLongestWait) {
  EXPECT_EQ(rival(quick("a", 1500), {quick("b", 1400), quick("c", 1550), quick("d", 1640)}), "c");
  EXPECT_EQ(rival(quick("a", 1500, 9s), {quick("b", 1500, 5s), quick("c", 1500, 2s)}, 9s), "c");
}

TEST(SeekBook, TheRangeWidensWithTheWait) {
  EXPECT_EQ(rival(quick("a", 1500), {quick("b", 1650)}), "b");
  EXPECT_EQ(rival(quick("a", 1500), {quick("b", 1900)}, 9999ms), "");
  EXPECT_EQ(rival(quick("a", 1500), {quick("b", 1900)}, 10s), "b");
}

TEST(SeekBook, OnesLongWaitDoesNotWidenANewcomersRange) {
  EXPECT_EQ(rival(quick("a", 1500), {quick("b", 1900, 60s)}, 60s), "");
}

TEST(SeekBook, APostedSeekTakesAnyQuickOneThatWantsItButNoOtherPostedOne) {
  Seek posted = quick("a", 1900, 60s);
  posted.quick = false;
  EXPECT_EQ(rival(posted, {quick("b", 1500)}, 60s), "b");
  Seek also_posted = quick("c", 1900);
  also_posted.quick = false;
  EXPECT_EQ(rival(posted, {also_posted}, 60s), "");
}

TEST(SeekBook, NobodyMeetsThemselvesAnotherKindTheSameSeatOrSomebodyBusy) {
  Seek seek = quick("a", 1500);
  seek.seat = Seat::first;
  std::vector others{quick("a", 1501), quick("b", 1500), quick("c", 1500), quick("busy", 1500)};
  others[1].kind = "caro";
  others[2].seat = Seat::first;
  EXPECT_EQ(rival(seek, others), "");
  others[2].seat = Seat::second;
  EXPECT_EQ(rival(seek, others), "c");
}

}  // namespace
}  // namespace inarow::host
