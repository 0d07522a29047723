// The requests for studies, and what a session keeps for them.

#include <fmt/format.h>

#include "server/host/session.hpp"
#include "server/host/studies/commands.hpp"

namespace inarow::host {
namespace {

constexpr long all_uploads_bytes = 64L << 20;
constexpr int queries_per_graph = 10;

}  // namespace

Session::Studying& Session::studying() {
  if (!studying_) studying_ = std::make_unique<Studying>();
  return *studying_;
}

std::string Session::take_upload() {
  if (!studying_) return "";
  studying_->counted.set(services().gauges.upload_bytes, 0);
  return std::exchange(studying_->upload, {});
}

void Session::serve(const wire::Upload& piece) {
  if (piece.offset == 0) std::ignore = take_upload();
  Studying& own = studying();
  if (piece.offset != own.upload.size())
    return reply(
        refuse(Code::stale, "That piece does not follow the last. Start the upload again."));
  if (piece.offset + piece.bytes.size() > wire::max_upload_bytes) {
    return reply(forbid("too_large", fmt::format("A file can have at most {} MiB.",
                                                 wire::max_upload_bytes >> 20U)));
  }
  if (services().gauges.upload_bytes > all_uploads_bytes) return reply(fail(unavailable()));
  if (auto refusal = services().budget.check(peer_->requester())) return reply(fail(*refusal));
  services().budget.charge(peer_->requester(), piece.bytes.size());
  if (piece.offset == 0) own.heartbeats = 0;
  own.upload += piece.bytes;
  own.counted.set(services().gauges.upload_bytes, std::ssize(own.upload));
  reply({});
}

void Session::serve(const wire::CreateStudy& create) {
  if (auto refusal = free_subscription_slot("")) return reply(fail(std::move(*refusal)));
  requests::create_study(caller(), host_.exports(), create, take_upload(), subscriber("study"));
}

void Session::serve(const wire::Edit& edit) {
  with_status([this, edit](PlayerStatus status) {
    submit(edit.study, study_command(job::Edit{edit, std::move(status.player), status.silenced}),
           replier(edit.study));
  });
}

void Session::serve(const wire::Browse& browse) {
  submit(browse.study, study_command(browse), replier());
}

void Session::serve(const wire::Evaluate& evaluate) {
  if (auto refusal = services().rates.use(Counted::queries, address_))
    return reply(fail(std::move(*refusal)));
  if (evaluate.graph) services().rates.charge(Counted::queries, address_, queries_per_graph - 1);
  submit(evaluate.study, study_command(evaluate), [this, evaluate](wire::Answer positions) {
    if (!positions) return reply(positions);
    auto& work = evaluate.graph ? studying().graph : studying().position;
    work = std::make_shared<Evaluation>(services(), services().engine, home_, peer_, evaluate,
                                        std::move(*positions));
    // Or anybody's long search would hold up everybody's `sync`.
    const Cause::Scope scope(host_.has_test_clock() ? Cause::current() : Cause());
    work->take_turn();
    reply({});
  });
}

}  // namespace inarow::host
