// Making a study from a game, and a file from a study.

#include "common/core/text.hpp"
#include "protocol/records/json_record.hpp"
#include "protocol/records/read.hpp"
#include "protocol/records/write.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/host/studies/study_topic.hpp"

namespace inarow::host::requests {
namespace {

// So many entries or moves of a study count as one more record.
constexpr std::size_t items_per_record = 500;

struct Import {
  Json created;
  std::size_t games = 0;  // In its source.
};

OrRefusal<Import> import_game(const wire::CreateStudy& request, const std::string& bytes) try {
  records::GameRecord wanted{.size = request.size.value_or(gomoku::default_size)};
  std::size_t games = 0;
  if (!bytes.empty()) {
    const records::ReadOptions options{
        .name = request.file, .size = request.size, .most_unpacked = wire::max_upload_bytes};
    records::for_each_game(bytes, options, [&](records::GameRecord game, std::size_t number) {
      games = number;
      if (std::cmp_equal(number, request.game)) wanted = std::move(game);
    });
    if (std::cmp_less(games, request.game))
      return refuse(Code::bad_request, fmt::format("The file's last game is number {}.", games));
  }
  if (wanted.rule.empty() && request.rule) wanted.rule = gomoku::rule_names.of(*request.rule);
  return study::created(std::move(wanted)).map([games](Json created) {
    return Import{std::move(created), games};
  });
} catch (const BadInput& error) {
  return refuse(Code::bad_request, error.what());
}

std::string fingerprint_of(const wire::CreateStudy& request) {
  return to_hex(sha256(to_text({"study", request.match, request.text, request.file, request.game,
                                or_null(request.rule), or_null(request.size)})));
}

// The count of games is kept after the fingerprint, for a retry's reply.
OrRefusal<Plan> earlier_study(store::Reader& reader, const Caller& caller,
                              const wire::CreateStudy& request) {
  const auto earlier =
      request.key.empty() ? std::nullopt : store::find_creation(reader, caller.player, request.key);
  if (!earlier) return Plan{};
  const std::string fingerprint = fingerprint_of(request);
  if (!earlier->fingerprint.starts_with(fingerprint)) return fail(key_reused());
  return Plan{{{"study", earlier->match},
               {"games", std::stoi(earlier->fingerprint.substr(fingerprint.size()))}}};
}

OrRefusal<Plan> plan_study(store::Reader& reader, const Caller& caller,
                           const wire::CreateStudy& request, const Plan& new_study) {
  const auto owner = status_of(reader, caller.services, caller.player);
  if (!owner) return fail(owner.error());
  if (owner->over_limit && owner->over_limit->code == Code::unavailable)
    return fail(*owner->over_limit);
  return earlier_study(reader, caller, request).map([&](const Plan& earlier) {
    return earlier.reply.is_null() ? new_study : earlier;
  });
}

void import_and_store(const Caller& caller, const wire::CreateStudy& request, std::string bytes,
                      const Done& done) {
  if (auto refusal = caller.services.budget.check(caller.requester())) return done(fail(*refusal));
  const auto prepare = [caller, request, bytes = std::move(bytes)] {
    return import_game(request, bytes).map([&](const Import& found) {
      const std::string id = std::string(wire::study_prefix) + random_id();
      const Instant now = caller.services.time.now();
      const store::Creation creation{id, {}, fingerprint_of(request) + std::to_string(found.games)};
      Plan plan{{{"study", id}, {"games", found.games}}};
      Room::create(plan, {creation, "study", 0, now, caller.player, request.key}, {found.created});
      plan.writes.emplace_back(store::SetMember{id, caller.player, now, true, false});
      return plan;
    });
  };
  caller.services.engine.run<Plan>(
      prepare, caller.home,
      [caller, request, done](OrRefusal<Plan> plan) {
        if (!plan) return done(fail(std::move(plan.error())));
        caller.transact(
            [caller, request, plan = std::move(*plan)](store::Reader& reader) {
              return plan_study(reader, caller, request, plan);
            },
            done);
      },
      caller.requester());
}

// Without names, which are stored only where they can be deleted.
OrRefusal<std::string> anonymous_game(const Json& record) {
  records::GameRecord game = records::game_from_json(record);
  game.black = game.white = game.match_record = "";
  return to_text(records::imported_record(game));
}

}  // namespace

void create_study(const Caller& caller, Exports& exports, const wire::CreateStudy& request,
                  std::string upload, Done done) {
  caller.transact(
      Counted::creations,
      [caller, request](store::Reader& reader) { return earlier_study(reader, caller, request); },
      [caller, &exports, request, upload = std::move(upload),
       done = std::move(done)](const wire::Answer& earlier) {
        if (!earlier || !earlier->is_null()) return done(earlier);
        if (!request.file.empty() && upload.empty())
          return done(refuse(Code::stale, "This connection has uploaded no file. Send it first."));
        if (request.match.empty())
          return import_and_store(caller, request, request.file.empty() ? request.text : upload,
                                  done);
        exports.start(request.match, caller.address, match::Conversion{"gomoku", anonymous_game},
                      caller.home, [caller, request, done](OrRefusal<RecordPiece> game) {
                        if (!game) return done(fail(std::move(game.error())));
                        import_and_store(caller, request, std::move(game->text), done);
                      });
      });
}

void export_study(const Caller& caller, const std::string& id,
                  std::function<void(OrRefusal<std::string>)> done) {
  RateLimiter& rates = caller.services.rates;
  if (auto refusal = rates.use(Counted::records, caller.address)) return done(fail(*refusal));
  const auto write =
      [&rates, address = caller.address](const StoreQueue::Log& log) -> OrRefusal<std::string> {
    if (!log) return refuse(Code::not_found, "There is no such study.");
    try {
      const study::Study study = StudyTopic::rebuild(*log);
      rates.charge(Counted::records, address,
                   (study.nodes.size() + log->entries.size()) / items_per_record);
      return records::write_game(study.record(), records::Format::sgf).value();
    } catch (const BadInput&) {
      return refuse(Code::not_found, "This study's log is damaged.");
    }
  };
  caller.services.store.read_log<std::string>(id, write, caller.home, std::move(done),
                                              caller.requester());
}

}  // namespace inarow::host::requests
