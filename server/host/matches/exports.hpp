#pragma once

#include <deque>
#include <list>
#include <mutex>
#include <unordered_map>

#include "server/host/players/services.hpp"
#include "server/match/record_writer.hpp"

namespace inarow::host {

struct RecordPiece {
  using Done = std::function<void(OrRefusal<RecordPiece>)>;

  std::string text;
  // Asks for the record's next piece, on the same executor, whichever piece it is taken from.
  // Empty in the last.
  std::function<void(Done)> next;
};

// Writes records, on a thread and a connection that nothing else needs. A piece is made only when
// it is asked for, and addresses take turns. Any thread may call it.
class Exports {
 public:
  Exports(const PlayerServices& services, store::Store& store, Executor& thread)
      : services_(services), store_(store), thread_(thread) {}

  // The first piece of a finished match's record: signed JSON, unless it is converted.
  void start(const std::string& match, const std::string& address,
             std::optional<match::Conversion> conversion, Executor& home, RecordPiece::Done done);
  // The same for one of many that were asked for at once. It is counted, but never refused for
  // that.
  void start_another(const std::string& match, const std::string& address, Executor& home,
                     RecordPiece::Done done, std::optional<match::Conversion> conversion = {});
  // The public key that records are signed with, in hexadecimal. The first call stores one.
  void read_key(Executor& home, std::function<void(OrRefusal<std::string>)> done);

 private:
  struct Export;
  struct Request {
    std::shared_ptr<Export> what;
    RecordPiece::Done done;
  };

  void open(const std::string& match, const std::string& address,
            std::optional<match::Conversion> conversion, Executor& home, RecordPiece::Done done);
  void with_signing_seed(Executor& home, std::function<void(OrRefusal<Secret>)> then);
  void queue(Request request);
  void take_turn();
  // Reads a little more of the log. Empty while that has made no piece.
  [[nodiscard]] std::optional<OrRefusal<RecordPiece>> advance(const std::shared_ptr<Export>& what);

  const PlayerServices& services_;
  store::Store& store_;
  Executor& thread_;

  std::mutex mutex_;
  std::optional<Secret> signing_seed_;
  std::list<std::string> turns_;
  std::unordered_map<std::string, std::deque<Request>> waiting_;  // By address.
};

}  // namespace inarow::host
