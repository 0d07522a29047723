// All of a player's data, as one JSON object that is written as it is read.

#include <memory>

#include "server/host/lobby/own_view.hpp"
#include "server/host/players/ratings.hpp"
#include "server/host/requests/requests.hpp"
#include "server/store/features/chat.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/puzzles.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/features/scores.hpp"
#include "server/store/features/tokens.hpp"

namespace inarow::host::requests {
namespace {

constexpr int chat_lines_given = 10'000;
constexpr int matches_per_read = 100;

// All but the records.
Json data_of(store::Reader& reader, const store::PlayerRow& row, Instant now) {
  const std::string& id = row.player.id;
  Json data = profile_of(reader, row, now);
  const Json own = read_own(reader, id, now).state;
  for (const char* list :
       {"preferences", "seeks", "blocked", "muted", "notices", "tournaments", "studies"})
    data[list] = own.at(list);
  Json& following = data["following"] = Json::object();
  for (const auto& [other, item] : own.at("following").items())
    following[other] = item.at("player");
  Json& levels = data["levels"] = Json::object();
  for (const store::Best& best : store::bests_of(reader, id))
    levels[best.level] = {{"score", best.score}, {"stars", best.stars}};
  Json& chat = data["chat"] = Json::array();
  for (const store::OwnLine& line : store::lines_by(reader, id, chat_lines_given))
    chat.push_back({{"match", line.match}, {"text", line.text}, {"at", millis_of(line.at)}});
  for (const store::LastAddress& last : store::address_of(reader, id))
    data["address"] = last.address;
  for (const store::PuzzleRating& solver : store::puzzle_rating_of(reader, id))
    data["puzzles"] = {{"rating", shown(solver.rating).value}, {"tried", solver.count}};
  data["unfinished"] = store::open_matches_of(reader, id);
  return data;
}

// Writes `records`, newest first, and then `withheld`: the finished matches that have none to give.
class Download : public std::enable_shared_from_this<Download> {
 public:
  Download(Caller caller, Exports& exports) : caller_(std::move(caller)), exports_(exports) {}

  // Its `next` goes on with the record that is under way, and then with the others.
  RecordPiece piece(std::string text) {
    return {std::move(text), std::bind_front(&Download::go_on, shared_from_this())};
  }

 private:
  void go_on(const RecordPiece::Done& done) {
    if (!rest_of_record_) return next_record(done);
    std::exchange(rest_of_record_,
                  nullptr)([this, self = shared_from_this(), done](OrRefusal<RecordPiece> more) {
      if (more) rest_of_record_ = std::move(more->next);
      done(more ? piece(std::move(more->text)) : more);
    });
  }
  void next_record(const RecordPiece::Done& done) {
    if (unread_.empty()) return read_page(done);
    const store::MatchListing match = std::move(unread_.back());
    unread_.pop_back();
    before_ = match.number;
    exports_.start_another(
        match.match, caller_.address, caller_.home,
        [this, self = shared_from_this(), id = match.match, done](OrRefusal<RecordPiece> first) {
          if (first) {
            rest_of_record_ = std::move(first->next);
            return done(piece(std::exchange(comma_, ",") + first->text));
          }
          if (first.error().code == Code::unavailable) return done(first);
          withheld_.push_back(id);
          next_record(done);
        });
  }

  void read_page(const RecordPiece::Done& done) {
    using Rows = std::vector<store::MatchListing>;
    caller_.services.store.read<Rows>(
        [player = caller_.player, before = before_](store::Reader& reader) {
          return store::list_matches(reader, player, true, {before, matches_per_read});
        },
        caller_.home,
        [this, self = shared_from_this(), done](const OrRefusal<Rows>& rows) {
          if (!rows) return done(fail(rows.error()));
          if (rows->empty())
            return done(RecordPiece{R"(],"withheld":)" + to_text(withheld_) + "}\n"});
          unread_.assign(rows->rbegin(), rows->rend());
          next_record(done);
        },
        caller_.requester());
  }

  Caller caller_;
  Exports& exports_;
  std::vector<store::MatchListing> unread_;  // The next is last.
  std::int64_t before_ = INT64_MAX;
  decltype(RecordPiece::next) rest_of_record_;
  std::string comma_;
  Json withheld_ = Json::array();
};

}  // namespace

void download_player(const Caller& caller, Exports& exports, RecordPiece::Done done) {
  caller.transact(
      Counted::records,
      [token_hash = caller.token_hash, now = caller.services.time.now()](store::Reader& reader) {
        return acting_player(store::find_bearer(reader, token_hash)).map([&](const auto& row) {
          return Plan{data_of(reader, row, now)};
        });
      },
      [caller, &exports, done = std::move(done)](const wire::Answer& data) {
        if (!data) return done(fail(data.error()));
        Caller player = caller;
        player.player = data->at("player").at("id").get<std::string>();
        std::string head = to_text(*data);
        head.pop_back();
        done(std::make_shared<Download>(player, exports)->piece(head + R"(,"records":[)"));
      });
}

}  // namespace inarow::host::requests
