// `inarow engine --round-robin`.
#include <fmt/format.h>

#include "client-cli/commands/engine.hpp"
#include "client-cli/connection/folders.hpp"
#include "client-cli/connection/random.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/screens/tournament/tables.hpp"
#include "client-cli/terminal/words/account.hpp"
#include "client-cli/terminal/words/engine.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

struct EngineEntrant {
  std::string name;
  engine::Setup setup;
  std::optional<client::Session> session;
  std::optional<engine::Scheduler> scheduler;
};

std::list<EngineEntrant> read_entrants(const EngineFlags& flags) {
  constexpr std::size_t longest_before_number = 25;
  std::list<EngineEntrant> entrants;
  std::map<std::string, int> uses;
  for (const auto& command : flags.entrants) {
    EngineEntrant& entrant = entrants.emplace_back();
    entrant.name = engine_name(command, longest_before_number);
    entrant.setup = engine_setup(flags);
    entrant.setup.command = command;
    ++uses[entrant.name];
  }
  int number = 0;
  for (EngineEntrant& entrant : entrants) {
    ++number;
    if (uses[entrant.name] > 1) entrant.name += fmt::format(" #{}", number);
    if (!flags.verbose) continue;
    entrant.setup.transcript = [name = entrant.name](const std::string& line) {
      print_aside(fmt::format("{} {}", name, line));
    };
  }
  return entrants;
}

// The context's player organises, and each engine plays as a new guest.
class RoundRobin {
 public:
  RoundRobin(Context& context, std::list<EngineEntrant> entrants)
      : context_(context),
        organiser_(context.session()),
        caller_(context.loop(), context.server_name(), print_aside, print_aside),
        entrants_(std::move(entrants)) {
    caller_.use(organiser_);
  }

  void create(const Json& options, int cycles) {
    if (!organiser_.player().guests_play) throw Declined(say::engine_needs_guests());
    if (!organiser_.player().account) {
      const auto reply = register_bot(caller_, "organiser-" + client::random_word().substr(0, 8));
      if (!reply) throw Declined(terminal::refusal_text(reply.error()));
    }
    const Json reply = caller_.call({{"type", "create_tournament"},
                                     {"name", say::engine_event_name()},
                                     {"system", "round_robin"},
                                     {"cycles", cycles},
                                     {"game", "gomoku"},
                                     {"options", options},
                                     {"bots", true},
                                     {"passcode", passcode_}});
    id_ = Field(reply)["tournament"].text(1, terminal::max_state_items);
    context_.print(say::engine_event(context_.is_private() ? id_ : context_.link_to(id_)));
  }

  void play() {
    for (EngineEntrant& entrant : entrants_) enter(entrant);
    for (Json round = 0; !finished(); round = state()["round"].json()) {
      const auto reply = caller_.try_call(command(round == 0 ? "start" : "next_round"));
      if (!reply && !finished()) throw Declined(terminal::refusal_text(reply.error()));
      caller_.wait([&] {
        for (EngineEntrant& entrant : entrants_) entrant.scheduler->step();
        print_results();
        return finished() || (state()["round"].json() != round && state()["in_play"].json() == 0);
      });
    }
  }

  // Games in play don't count, so the event ends before they are given up.
  void end() {
    if (!finished()) {
      organiser_.request(command("end"), {});
      context_.loop().run_until([this] { return finished(); }, Millis{5'000});
    }
    for (EngineEntrant& entrant : entrants_) {
      if (entrant.scheduler) entrant.scheduler->stop(engine::GameThread::Order::give_up);
    }
  }

  void print_standings() {
    auto table = terminal::standings_table(state(), state()["players"].json(), "");
    for (terminal::EventRow& row : table.rows) row.cells.at(1) = names_[row.id];
    context_.print("");
    for (const std::string& line : table.lines(0, table.rows.size())) context_.print(line);
  }

  [[nodiscard]] const std::string& id() const { return id_; }

 private:
  [[nodiscard]] Field state() const { return caller_.state_of(id_); }
  [[nodiscard]] bool finished() const { return state()["status"].json() == "finished"; }
  [[nodiscard]] Json command(const char* word) const {
    return {{"type", "direct"}, {"tournament", id_}, {"command", word}};
  }

  void enter(EngineEntrant& entrant) {
    const auto locate = [this] { return context_.locate(); };
    client::Session& session = entrant.session.emplace(
        context_.loop(), client::Session::Settings{.locate = locate,
                                                   .name = entrant.name,
                                                   .bot = true,
                                                   .invitation = context_.invitation()});
    engine::MatchClient guest(context_.loop(), context_.server_name(), print_aside, print_aside);
    guest.wait([&] { return session.online() || session.outage(); });
    guest.use(session);
    if (session.online() && session.player().name != entrant.name) {
      // So that the games can be told apart on the server and in a file.
      const std::string name = fmt::format("engine #{}", names_.size() + 1);
      const bool renamed = guest.try_call({{"type", "rename"}, {"name", name}}).has_value();
      print_aside(say::engine_alias(entrant.name, renamed ? name : session.player().name));
    }
    guest.call({{"type", "enter"}, {"tournament", id_}, {"passcode", passcode_}});
    guest.call({{"type", "unwatch"}, {"topic", id_}});
    guest.call({{"type", "watch"}, {"topic", "me"}});
    names_[session.player().id] = entrant.name;
    context_.print(fmt::format("{}: {}", entrant.name, fmt::join(entrant.setup.command, " ")));
    const auto reported = [&entrant](const std::string&, const engine::GameThread::Report& report) {
      if (report.fault) print_fault(entrant.name, *report.fault);
      if (!report.error.empty()) print_aside("inarow: " + report.error);
    };
    entrant.scheduler.emplace(
        context_.loop(), session,
        engine::Scheduler::Settings{
            .setup = entrant.setup, .locate = locate, .idle = Millis::max(), .reported = reported});
  }

  void print_results() {
    for (const auto& entry : state()["games"].json().items()) {
      const Field game(entry.value(), "game");
      const auto result = game.find("result");
      if (!result || !printed_.insert(entry.key()).second) continue;
      const auto name = [&](std::size_t seat) {
        return names_[game["seats"].items(2).at(seat).text(1, terminal::max_state_items)];
      };
      context_.print(say::engine_event_result(game["round"].integer(0, INT_MAX), name(0),
                                              terminal::result_text(*result), name(1)));
    }
  }

  Context& context_;
  client::Session& organiser_;
  engine::MatchClient caller_;
  std::list<EngineEntrant> entrants_;
  std::string passcode_ = client::random_word();  // Whoever has the link may watch, but not enter.
  std::string id_;
  std::map<std::string, std::string> names_;  // By player id.
  std::set<std::string> printed_;
};

void save_event(Context& context, const std::string& path, client::FileDraft& draft) {
  const auto address = context.locate();
  if (!address) throw std::runtime_error(say::not_downloaded(address.error()));
  std::optional<Result<client::HttpReply, std::string>> answer;
  const auto handle =
      context.loop().get(*address, {path}, [&](auto reply) { answer = std::move(reply); });
  while (!answer) context.loop().run_once();
  if (!*answer) throw std::runtime_error(say::not_downloaded(answer->error()));
  if ((*answer)->status != 200)
    throw std::runtime_error(say::not_downloaded(fmt::format("HTTP {}", (*answer)->status)));
  draft.append((*answer)->body);
  draft.commit();
}

}  // namespace

int run_round_robin(GlobalFlags global, const MatchFlags& match_flags,
                    const EngineFlags& engine_flags) {
  global.profile = "bot-organiser";
  global.keeps_bot = true;
  const Json options = match_flags.game->play.options(match_flags);
  engine::require_playable(games::read_gomoku_options(Field(options)).settings);
  // Now, so that a wrong folder does not cost the games.
  std::optional<client::FileDraft> draft;
  if (engine_flags.save) draft.emplace(*engine_flags.save);
  Context context(global, server_in(global));
  auto entrants = read_entrants(engine_flags);
  for (const EngineEntrant& entrant : entrants) {
    if (!can_run(context.loop(), entrant.name, entrant.setup)) return engine_failed;
  }
  RoundRobin event(context, std::move(entrants));
  event.create(options, engine_flags.cycles);
  int code = 0;
  try {
    event.play();
  } catch (const terminal::Interrupted& interruption) {
    code = interruption.exit_code;
  } catch (const std::runtime_error& error) {
    print_aside(std::string("inarow: ") + error.what());
    code = 1;
  }
  event.end();
  event.print_standings();
  if (draft) {
    const auto format = std::filesystem::path(*engine_flags.save).extension().string();
    save_event(context, "/tournaments/" + event.id() + format, *draft);
  }
  return code;
}

}  // namespace inarow::cli
