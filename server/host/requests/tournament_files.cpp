// A tournament's standings and games, as files.

#include "protocol/records/json_record.hpp"
#include "protocol/records/write.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/tournaments/tournament_topic.hpp"

namespace inarow::host::requests {
namespace {

using FileDone = std::function<void(OrRefusal<std::string>)>;

// So many games count as one record at once, before each is counted as it is read. That bounds how
// many large files one address can have under way.
constexpr std::size_t games_per_record = 20;

struct EventFile {
  std::string csv;
  std::string name;
  std::string game;
  std::vector<std::pair<std::string, int>> matches;  // With their rounds.
};

OrRefusal<EventFile> read_event(const StoreQueue::Log& log) try {
  if (!log) return refuse(Code::not_found, "There is no such tournament.");
  const tournament::Tournament t = TournamentTopic::rebuild(*log);
  const People people = by_id(log->members);
  EventFile file{tournament::View(t, people).csv(), t.terms.name, t.terms.game};
  for (std::size_t number = 0; number < t.boards.size(); ++number) {
    if (!t.boards[number].walkover && !t.boards[number].live)
      file.matches.emplace_back(t.boards[number].match, t.history.games[number].round);
  }
  return file;
} catch (const BadInput&) {
  return refuse(Code::not_found, "This tournament's log is damaged.");
}

// Converts one game after another. It is not streamed, as a RIF file's head depends on its games.
class GameCollector : public std::enable_shared_from_this<GameCollector> {
 public:
  GameCollector(Caller caller, Exports& exports, EventFile file, records::Format format,
                FileDone done)
      : caller_(std::move(caller)),
        exports_(exports),
        file_(std::move(file)),
        writer_(records::make_writer(format)),
        done_(std::move(done)) {}

  void go_on() {
    if (next_ == file_.matches.size()) return done_(writer_->head() + games_ + writer_->tail());
    const auto& [match, round] = file_.matches[next_++];
    const auto render = [this, round = round](const Json& record) -> OrRefusal<std::string> {
      records::GameRecord game = records::game_from_json(record);
      if (game.moves.empty()) return "";
      game.set_tag("event", file_.name);
      game.set_tag("round", std::to_string(round));
      records::Notes lost;
      return writer_->add(game, lost).map_error([round](const std::string& why) {
        return Refusal{Code::bad_request, "A game of round " + std::to_string(round) + ": " + why};
      });
    };
    exports_.start_another(
        match, caller_.address, caller_.home,
        [this, self = shared_from_this()](const OrRefusal<RecordPiece>& piece) {
          // Retention may have deleted it.
          if (!piece && piece.error().code != Code::not_found) return done_(fail(piece.error()));
          if (piece) games_ += piece->text;
          go_on();
        },
        match::Conversion{"gomoku", render});
  }

 private:
  Caller caller_;
  Exports& exports_;
  EventFile file_;
  std::unique_ptr<records::Writer> writer_;
  FileDone done_;
  std::size_t next_ = 0;
  std::string games_;
};

}  // namespace

void export_tournament(const Caller& caller, Exports& exports, const std::string& id,
                       std::optional<records::Format> format, FileDone done) {
  RateLimiter& rates = caller.services.rates;
  if (auto refusal = rates.use(Counted::records, caller.address)) return done(fail(*refusal));
  caller.services.store.read_log<EventFile>(
      id, read_event, caller.home,
      [caller, &exports, &rates, format, done = std::move(done)](OrRefusal<EventFile> file) {
        if (!file) return done(fail(file.error()));
        if (auto refusal = rates.use(Counted::records, caller.address)) return done(fail(*refusal));
        rates.charge(Counted::records, caller.address, file->matches.size() / games_per_record);
        if (!format) return done(std::move(file->csv));
        if (file->game != "gomoku")
          return done(refuse(Code::bad_request, "Only gomoku has games in this format."));
        std::make_shared<GameCollector>(caller, exports, std::move(*file), *format, done)->go_on();
      },
      caller.requester());
}

}  // namespace inarow::host::requests
