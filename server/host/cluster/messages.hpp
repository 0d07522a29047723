#pragma once

#include <span>

#include "server/host/lobby/listings.hpp"
#include "server/host/matches/commands.hpp"
#include "server/host/studies/commands.hpp"
#include "server/host/tournaments/commands.hpp"
#include "server/store/features/notes.hpp"

// What nodes say to each other. A struct travels as its fields in order, and a variant as an index,
// down to those of a job. Nodes of two versions meet in a rolling upgrade, so add only at the end:
// a field that is missing keeps its default, and one too many is ignored.
namespace inarow::host::internode {

// To a topic's owner

// Every job that can travel. A new kind of topic adds its commands at the end.
using Call = std::variant<job::Join, job::Act, job::Chat, job::Watch, job::Hint, job::Leave,
                          job::Resync, job::Wake, job::Forfeit, job::BotAct, job::Inspect,
                          job::Stop, store::Note, job::Overview, job::Enter, wire::Leave,
                          job::Direct, wire::Standings, job::Edit, wire::Browse, wire::Evaluate>;

// Nothing for a command that is not in that list.
[[nodiscard]] std::optional<Call> call_of(const Job::What& what);
[[nodiscard]] Job::What job_of(Call call);

struct PeerInfo {
  std::uint64_t serial = 0;  // The peer's, on its own node.
  std::string player;
  Millis round_trip{};
  std::vector<std::string> muted;  // Only with a job that subscribes.
  std::string address;
};

struct Request {
  std::string topic;
  std::uint64_t call = 0;
  std::optional<Call> what;  // Empty if it is of a kind that this version does not know.
  std::optional<PeerInfo> from;
};

// The owner keeps a sender that may have subscribed until this comes, or the link is replaced.
struct Unsubscribe {
  std::string topic;
  std::uint64_t serial = 0;
  bool node_stopping = false;
};

// From it

struct Reply {
  std::string topic;
  std::uint64_t call = 0;
  wire::Answer answer;
};

struct Push {
  SharedFrame frame;
  std::vector<std::uint64_t> to;
};

// The topic is no longer here.
struct Moved {
  std::string topic;
};

// To every node. The first four are answered with an Ack.

struct Flush {
  std::uint64_t call = 0;
};

// A wait at the node's Barriers. The Ack counts 1 if it ended in time.
struct Settle {
  std::uint64_t call = 0;
};
struct ReadChanges {
  std::uint64_t call = 0;
};

struct Notice {
  std::uint64_t call = 0;
  std::string text;
  std::string key;
};

struct Ack {
  std::uint64_t call = 0;
  std::size_t count = 0;
};

struct ReadRoster {};

// A player's Presence at the sender.
struct Announcement {
  std::string player;
  bool online = false;
  bool playing = false;
};

// From a node that can't claim a topic, and has a request for it.
struct ClaimRequest {
  std::string topic;
};

// Follows the Announcement of each who was connected when the link was made.
struct InitialStateSent {};

using Message = std::variant<Request, Unsubscribe, Reply, Push, Moved, ReadChanges, Notice, Ack,
                             ReadRoster, Announcement, LobbySummary, ClaimRequest, InitialStateSent,
                             Flush, Progress, Settle>;

struct Header {
  store::Node from{};
  std::uint64_t generation = 0;
  std::uint64_t number = 0;  // From 0 in each generation.
  bool heard = false;        // The sender has had an envelope of this generation.
};

struct Envelope {
  Header header;
  std::vector<Message> messages;
};

// MessagePack.
[[nodiscard]] std::string encode(const Header& header, std::span<const Message> messages);
// Leaves out a message of an unknown kind. Throws BadInput.
[[nodiscard]] Envelope decode(std::string_view bytes);

// The answer to a job for a topic that is not here. It has done nothing, and no client sees it.
[[nodiscard]] Refusal not_here();
[[nodiscard]] bool is_not_here(const wire::Answer& answer);

}  // namespace inarow::host::internode
