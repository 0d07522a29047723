#pragma once

#include <random>

#include "server/store/features/admin.hpp"
#include "server/store/features/cases.hpp"
#include "server/store/features/chat.hpp"
#include "server/store/features/cluster.hpp"
#include "server/store/features/deadlines.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/guesses.hpp"
#include "server/store/features/heartbeat.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/mutes.hpp"
#include "server/store/features/name_skeletons.hpp"
#include "server/store/features/notes.hpp"
#include "server/store/features/notices.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/puzzles.hpp"
#include "server/store/features/rated_games.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/recovery.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/retention.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/features/scores.hpp"
#include "server/store/features/secrets.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"
#include "server/store/features/unseen.hpp"
#include "server/store/store.hpp"

namespace inarow::store {

// Writes of every kind, over so few ids that they often meet.
class RandomWrites {
 public:
  static inline const std::vector<std::string> words{"a", "B", "c", "五", "f'\\", {"gggg\0h", 6}};

  explicit RandomWrites(unsigned seed) : random_(seed) {}

  std::vector<Transaction> batch() {
    std::vector<Transaction> batch(1 + below(12));
    for (Transaction& one : batch) {
      for (int count = below(4) == 0 ? 2 : 1; count > 0; --count) one.push_back(write());
    }
    return batch;
  }

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }
  bool coin() { return below(2) == 0; }
  std::string word() { return words[random_() % words.size()]; }
  std::string password() { return words[below(2)]; }
  Bytes32 hash() { return sha256(word() + password()); }
  Seat seat() { return coin() ? Seat::first : Seat::second; }
  Instant at() { return Instant{Millis{below(50)}}; }
  Day day() { return Day{std::chrono::days{below(2)}}; }

  Write moderation(const RatingRow& rating) {
    switch (below(14)) {
      case 0: return LiftSanctions{word(), at()};
      case 1:
        return coin() ? Write{RenameAccount{word(), word(), word()}} : SetModerator{word(), coin()};
      case 2: return SetAddress{word(), {word(), at()}};
      case 3: return coin() ? Write{BanAddress{word(), word(), at()}} : HoldSkeleton{hash(), at()};
      case 4:
        return coin() ? Write{AddNotice{word(), {word(), word()}}} : RemoveNotice{word(), word()};
      case 5: return OpenCase{{word(), word(), password(), coin(), at()}};
      case 6: return AddEvidence{word(), hash(), word(), word(), at()};
      case 7: return CloseCase{word(), word(), at(), at()};
      case 8: return AddAudit{{at(), word(), word(), word()}};
      case 9: return SaveReview{word(), word(), static_cast<Thrown>(below(3)), word()};
      case 10: return TakeBackChange{word(), word()};
      case 11: return CorrectRating{word(), rating, {1400.25, 90, 0.06}};
      default:
        return AddRatedGame{{word(), word(), word(), word(), word(), at(), below(3), coin(),
                             rating.rating.value + below(1000), coin(), -1 / 3.0, 1e-6}};
    }
  }

  Write puzzles() {
    const PuzzleRating rated{{1500.0 + below(3), 100.5}, 1 + below(2)};
    switch (below(9)) {
      case 0: return coin() ? Write{KeepTopic{"s-" + password()}} : DeleteTopic{word()};
      case 1: return AddMatch{{(coin() ? "t-" : "s-") + password()}, word(), 1, at()};
      case 2: return RatePuzzle{word(), rated};
      case 3: return RateSolver{word(), rated};
      case 4:
      case 5:
        return SaveAttempt{word(),
                           word(),
                           {coin() ? "" : "a"},
                           {"a", static_cast<AttemptStatus>(below(2)), coin()}};
      default: return AddPuzzle{{word(), password(), word(), coin(), word(), word(), rated}};
    }
  }

  Write later_kind(int kind) {
    switch (kind) {
      case 32:
        return below(4) == 0
                   ? Write{AddDowntime{{at(), at(), coin()}, at()}}
                   : SetDeadline{word(), Epoch{}, static_cast<Seq>(below(3)), {at(), at()}};
      case 36: return coin() ? Write{SeeGuest{word(), at()}} : TrimLogs{1};
      case 33: return coin() ? Write{ForgetGuest{word(), at()}} : ForgetExpired{at(), 100};
      case 34: return CountGuess{hash(), at(), Millis{9}, at()};
      case 35:
        return coin() ? Write{RefundGuess{hash(), Millis{9}}}
                      : AddAdminAct{hash(), {hash(), word()}, at()};
      case 37:
        return coin() ? Write{AddNote{{password(), word(), word()}}} : TakeNote{password(), word()};
      case 38: return SetRelation{word(), word(), coin(), below(4) > 0};
      case 39:
        return coin() ? Write{SetPreferences{word(), {coin(), coin() ? "gomoku" : ""}}}
                      : Dismiss{word(), coin() ? word() : ""};
      case 40: return SetUnseen{word(), seat(), static_cast<Unseen>(1 + below(2)), below(4) > 0};
      case 41:
        return coin()
                   ? Write{SetRecoveryCode{word(), sha256(password()), coin() ? at() : Instant{}}}
                   : SpendRecoveryCode{word(), sha256(password()), password()};
      case 42: return MergeGuest{word(), word()};
      case 45:
        return SetMember{below(3) == 0 ? word() : (coin() ? "t-" : "s-") + password(),
                         word(),
                         at(),
                         coin(),
                         below(4) > 0,
                         word()};
      case 46: return SetParent{word(), word(), below(4) == 0};
      case 47: return puzzles();
      default: return CloseSeeksOf{word(), at(), coin() ? word() : "", coin()};
    }
  }

  Write write() {
    const RatingRow rating{
        password(), {1500 + below(4) / 3.0, below(4) == 0 ? 300.5 : 20 + below(30), 0.06},
        below(2),   below(2),
        1,          at()};
    switch (const int kind = kinds_(random_)) {
      case 0: return AddGuest{word(), word(), word(), hash(), at()};
      case 1: return NameGuest{word(), word(), word(), coin() ? password() : ""};
      case 2: return AddToken{word(), password(), hash(), 2};
      case 3: return coin() ? Write{RemoveToken{hash()}} : RemoveTokens{word(), hash()};
      case 4: return SetPassword{word(), password(), password()};
      case 5: return below(6) == 0 ? Write{DeletePlayer{word()}} : Probe{};
      case 6: return SetBanned{word(), below(4) == 0, coin() ? at() : Instant{}};
      case 7: return SetSilenced{word(), coin(), coin() ? at() : Instant{}};
      case 8: return SetMuted{word(), word(), coin()};
      case 9:
        return SaveRating{word(), rating,
                          coin() ? std::optional(rating.rating.value) : std::nullopt};
      case 10: return SaveBest{word(), {password(), below(5), below(4)}, at(), below(4) == 0};
      case 11: return TryDaily{day(), word(), password()};
      case 12: return SaveDaily{{day(), word(), password()}, below(3), at()};
      case 13:
        return AddMatch{{word(), seat(), word()}, word(), 1, at(), word(), coin() ? word() : ""};
      case 14:
        return Append{word(), Epoch{}, static_cast<Seq>(1 + below(3)), {word(), word(), word()}};
      case 15: return AddSeat{word(), seat(), word()};
      case 16: return Finish{word(), at(), static_cast<Shown>(below(3)), word()};
      case 17: return below(4) == 0 ? Write{ClaimMatch{word()}} : SetAside{word()};
      case 18:
        return AddChat{
            word(), {static_cast<Channel>(below(2)), below(5), {word()}, word(), at(), word()}, 3};
      case 19: return coin() ? Write{ForgetMatches{at(), 1}} : Heartbeat{at()};
      case 20: return PinSecret{word(), {sha256(password())}};
      case 21: return SpendSecret{word(), {sha256(password())}};
      case 22: {
        SeekRow seek{word(), word(), password(), word(), at()};
        if (coin()) seek.addressee = word();
        if (coin()) seek.expires_at = at();
        return AddSeek{seek, at()};
      }
      case 23: return AddSeekKey{word(), word(), word()};
      case 24: return CloseSeek{word(), at(), Pairing{word(), seat(), word()}};
      case 25: return CloseSeek{word(), at(), {}, coin() ? word() : ""};
      case 26:
        return below(4) == 0 ? Write{HoldName{word(), at()}}
                             : AddNameSkeleton{word(), hash(), at()};
      case 27:
        return AddLivePosition{
            word(),
            seat(),
            below(4),
            {static_cast<Fingerprint>(below(3)), static_cast<Fingerprint>(INT64_MAX - below(3))},
            at(),
            2};
      case 28:
        return coin() ? Write{RemoveLivePositions{word()}} : AddAdviceRequest{word(), word(), at()};
      case 29:
        return coin() ? Write{AddRematchOffer{word(), word()}} : RemoveRematchOffer{word(), coin()};
      case 30:
        return coin() ? Write{CountSeat{word(), password(), {below(3) - 1, below(3) - 1}}}
                      : AddQuit{word(), word(), at(), at()};
      case 31: return AddCreationKey{{word(), seat(), word()}, word(), word()};
      case 43: return moderation(rating);
      default: return later_kind(kind);
    }
  }

  std::mt19937 random_;
  // Those that mostly conflict come more often.
  std::discrete_distribution<> kinds_{2, 3, 1, 1, 1, 1, 1, 1, 1, 4, 1, 1,  1, 2, 5, 4,
                                      1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 2, 1,  1, 1, 2, 1,
                                      3, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 10, 1, 2, 1, 5};
};

}  // namespace inarow::store
