#include "server/host/studies/study_topic.hpp"

#include <fmt/format.h>

#include "protocol/codec/request.hpp"
#include "server/games/gomoku/gomoku_options.hpp"
#include "server/store/features/members.hpp"

namespace inarow::host {
namespace {

constexpr Millis unsaved_lifetime = std::chrono::days{7};
constexpr std::size_t most_saved = 100;
constexpr std::size_t graph_length = 120;

Refusal no_such_study() { return {Code::not_found, "There is no such study."}; }

}  // namespace

study::Study StudyTopic::rebuild(const store::MatchRows& log, IdempotencyKeys* keys) {
  study::Study made;
  if (!log.members.empty()) made.owner = log.members.front().id;
  read_events(log, keys, [&made](const Field& event, Instant at) { apply(made, event, at); });
  return made;
}

std::function<void()> StudyTopic::replay(const store::MatchRows& log, IdempotencyKeys& keys) {
  return installer(log, [this, made = std::make_shared<study::Study>(rebuild(log, &keys))] {
    study_ = std::move(*made);
    publish();
  });
}

std::optional<Instant> StudyTopic::expiry() const {
  if (study_.discarded || !study_.name.empty()) return std::nullopt;
  return study_.changed_at + unsaved_lifetime;
}

void StudyTopic::catch_up(Job* /*next*/) {
  if (expiry().value_or(Instant::max()) <= now()) stop({});
}

Topic::Schedule StudyTopic::idle() {
  return {.due = expiry(), .finished = !expiry(), .linger = services_.limits.linger};
}

std::optional<Refusal> StudyTopic::admit(const Peer& /*peer*/, const std::string& /*passcode*/) {
  return study_.discarded ? std::optional(no_such_study()) : std::nullopt;
}

void StudyTopic::vanished() {
  if (study_.nodes.empty()) return;
  study_.discarded = true;
  people_.clear();
  publish();
}

Json StudyTopic::view() {
  const auto holder = people_.find(study_.holder);
  Json state = node_view(study_, study_.cursor);
  state.update({{"name", study_.name.empty() ? Json() : Json(study_.name)},
                {"owner", person_in(people_, study_.owner)},
                {"holder", holder == people_.end() ? Json() : Json(holder->second)},
                {"open", study_.holder == study::everybody},
                {"asking", Json::object()},
                {"rule", gomoku::rule_names.of(study_.rule)},
                {"size", study_.source.size},
                {"discarded", study_.discarded}});
  for (const std::string& id : study_.asking) state["asking"][id] = person_in(people_, id);
  return state;
}

void StudyTopic::serve(std::any& command, Job& job) {
  if (study_.discarded) return job.done(fail(no_such_study()));
  auto* own = std::any_cast<StudyCommand>(&command);
  if (own == nullptr) return serve_common(command, job);
  std::visit([&](const auto& what) { serve(what, job); }, *own);
}

void StudyTopic::serve(const job::Edit& edit, Job& job) {
  const wire::Edit& command = edit.request;
  Request request{job.peer, job.done, command.key, {command.command, command.fields}};
  if (edit.player.id == study_.owner)
    request.right = command.command == wire::EditCommand::discard ? Right::to_end : Right::owners;
  if (answered_early(request)) return;
  if (auto refusal = command.command == wire::EditCommand::ask
                         ? services_.rates.use(Counted::creations, job.peer->address)
                         : std::nullopt)
    return job.done(fail(*refusal));
  if (edit.silenced && edit.player.id != study_.owner && command.fields.contains("text"))
    return job.done(forbid("muted", "A moderator has turned off your chat."));
  const auto events = study::edit(study_, edit.player, command);
  if (!events) return job.done(fail(events.error()));
  if (events->empty()) return answer(request);
  if (command.command == wire::EditCommand::ask || edit.player.id == study_.owner)
    people_[edit.player.id] = edit.player;
  if (command.command != wire::EditCommand::save || !study_.name.empty())
    return record(*events, request);
  runner_.read<std::size_t>(
      [owner = study_.owner](store::Reader& reader) {
        return store::studies_of(reader, owner).size();
      },
      [this, events = *events, request](const OrRefusal<std::size_t>& saved) {
        if (saved && *saved < most_saved) return record(events, request);
        request.done(saved ? forbid("too_many_studies",
                                    fmt::format("You have {} studies. Discard one first.", *saved))
                           : fail(saved.error()));
      });
}

void StudyTopic::serve(const wire::Browse& browse, Job& job) {
  if (study_.path_to(browse.node).empty()) return job.done(fail(study::no_such_node()));
  job.done(node_view(study_, browse.node));
}

void StudyTopic::serve(const wire::Evaluate& evaluate, Job& job) {
  std::vector<std::size_t> nodes = study_.line_through(evaluate.node);
  if (nodes.empty()) return job.done(fail(study::no_such_node()));
  nodes.resize(std::min(nodes.size(), graph_length));
  if (!evaluate.graph) nodes = {static_cast<std::size_t>(evaluate.node)};
  Json positions = Json::array();
  for (const std::size_t node : nodes) {
    positions.push_back(
        {{"node", node},
         {"options", games::write_gomoku_options({study_.position_at(node).settings()})}});
  }
  job.done(std::move(positions));
}

void StudyTopic::stop(const Request& request) {
  record({{{"type", "discard"}}}, request, {{"seq", next(runner_.head())}});
}

void StudyTopic::record(const Events& events, Request request, Json reply) {
  const std::string& id = runner_.id();
  Plan effects{std::move(reply)};
  for (const Json& event : events) {
    apply(study_, Field(event), now());
    const Json& type = event.at("type");
    if (type == "ask" && request.peer->player != study_.owner)
      effects.writes.emplace_back(store::SetMember{id, request.peer->player, now(), false, false});
    if (type == "save") {
      effects.writes.emplace_back(store::KeepTopic{id});
      effects.writes.emplace_back(
          store::SetMember{id, study_.owner, now(), true, true, to_text({{"name", study_.name}})});
    }
    if (type == "discard") effects.writes.emplace_back(store::DeleteTopic{id});
    if (type == "save" || type == "discard") effects.changed = {study_.owner};
  }
  commit(events, now(), std::move(effects), std::move(request));
}

}  // namespace inarow::host
