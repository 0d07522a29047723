#pragma once

#include "tests/simulation/simulator/model.hpp"

namespace inarow::simulation {

// Who is at the far end of a connection.
struct Viewer {
  std::string player;
  std::set<std::string> seated_in;  // When the connection said hello.
};

// A request that its client sends until it has an answer, and at times once more.
struct Request {
  Json body;
  int copies = 0;
  bool was_stored = false;  // When the last copy was sent.

  [[nodiscard]] const std::string& type() const;
  // Its key, and what the model knows it by.
  [[nodiscard]] std::string tag() const { return body.value("key", ""); }
};

struct ChatLine {
  std::string match;
  std::string author;
  std::set<std::string> players;  // Who had a seat before it was first sent.
  bool promised = false;          // Acknowledged or shown, and so due to survive.
};

// Sees all that passes between the host and its clients, and holds it against the model.
class Checker {
 public:
  Checker(Environment& env, const Model& model) : env_(env), model_(model) {}

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] Viewer viewer(const Json& player) const;

  // Frames, in checker_frames.cpp.
  void check_frame(const Json& message, std::string_view text, const Viewer& viewer);
  // A client's state after a snapshot or patch.
  void shown(const std::string& topic, std::size_t seq, const Json& state,
             const std::string& player, int server);

  // Requests, in checker_requests.cpp.
  void sent(Request& request, const std::string& player);
  void answered(const Request& request, const Json& reply, const std::string& player);
  void check_refusals() const;

  // The texts that were acknowledged or shown, and whose authors are not deleted.
  [[nodiscard]] std::vector<std::string> chat_of(const std::string& match) const;
  // The id of each account, by name.
  [[nodiscard]] const std::map<std::string, std::string>& accounts() const { return accounts_; }

 private:
  void check_secrets(std::string_view text, const Viewer& viewer) const;
  void check_chat(const Json& push, const Viewer& viewer);
  void check_lobby(int server, std::size_t seq, const Json& state);
  void check_tournament(const std::string& id, const Json& state) const;
  void check_own(const Json& state, const std::string& player) const;
  void accepted(const Request& request, const Json& reply, const std::string& player);
  void accepted_by_tournament(const Request& request, const Json& reply,
                              const std::string& player) const;
  void check_seat(const std::string& match, const Json& seat, const std::string& player) const;
  void paired(const std::string& seek, const Json& pairing, const std::string& player);

  Environment& env_;
  const Model& model_;
  std::map<std::pair<int, std::size_t>, Json> lobbies_;  // Each server has a seq of its own.
  std::map<std::string, std::string> tokens_;            // To their players.
  std::map<std::string, std::string> accounts_;
  std::map<std::string, std::string> pairings_;  // Seeks to matches.
  std::set<std::string> cancelled_;
  std::set<std::string> refused_;
  std::map<std::string, ChatLine> chat_;  // By text.
};

}  // namespace inarow::simulation
