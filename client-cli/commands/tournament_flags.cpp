// `inarow tournament` and its subcommands.
#include <map>

#include "client-cli/commands/global_flags.hpp"
#include "client-cli/commands/tournament.hpp"
#include "client-cli/commands/tournament_create.hpp"
#include "client-cli/screens/lobby/tournament_summary.hpp"
#include "client-cli/screens/tournament/tables.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "common/core/text.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

struct EventArguments {
  std::string link;
  std::string subject;  // A game, a player, a text or a time.
  std::string result;
  EventEntry entry;
};

using EventAction = std::function<void(Context&, const std::string& id)>;

void list_tournaments(const GlobalFlags& global) {
  Context context(global, server_in(global));
  context.call({{"type", "watch"}, {"topic", "lobby"}});
  std::vector<std::vector<std::string>> rows;
  for (const auto& entry : terminal::event_entries(context.watch_me(), terminal::Finished::kept))
    rows.emplace_back(entry.cells)
        .push_back(context.is_private() ? entry.id : context.link_to(entry.id));
  context.print(say::event::title(rows.size()));
  for (const std::string& line : terminal::in_columns(rows)) context.print("  " + line);
}

// `game` is its number, its link or its id.
std::string match_in_event(Context& context, const std::string& id, const std::string& game) {
  call_tournament(context, {{"type", "watch"}, {"topic", id}});
  if (const client::Topic* topic = context.session().topic(id)) {
    for (const auto& row :
         terminal::pairings_table(Field(topic->replica.state()), Json::object(), "").rows) {
      if (row.name == game) return row.id;
    }
  }
  return link_in(game, {}).match;
}

class EventCommands {
 public:
  explicit EventCommands(CLI::App& app) : app_(app) {
    app.require_subcommand(1);
    CLI::App* list = app.add_subcommand("list", say::event::about_list());
    runs_[list] = [global = add_own_server_flags(*list)] {
      list_tournaments(*global);
      return 0;
    };
    CLI::App* create = app.add_subcommand("create", say::event::about_create());
    runs_[create] = declare_tournament_create(*create);
    add_for_players();
    add_for_organiser();
  }

  [[nodiscard]] int run() const { return runs_.at(app_.get_subcommands().front())(); }

 private:
  CLI::App* add(const char* word, const terminal::Phrase& about, const EventAction& action,
                bool has_screen = false) {
    CLI::App* command = app_.add_subcommand(word, about());
    const auto global = add_own_server_flags(*command);
    command->add_option("LINK", given_.link, say::event::flag_link())->required();
    if (has_screen) {
      command->add_option("--name", global->name, say::flag_name())->type_name("NAME");
      command->add_flag("--ascii", global->ascii, say::flag_ascii())->envname("INAROW_ASCII");
    }
    runs_[command] = [this, global, action] {
      const auto link = client::parse_link(given_.link);
      if (!link || !client::is_tournament(link->match))
        throw std::invalid_argument(say::event::bad_link(excerpt(given_.link, 200)));
      Context context(*global, link->server ? link->server : server_in(*global));
      action(context, link->match);
      return 0;
    };
    return command;
  }

  void add_for_players() {
    add(
        "show", say::event::about_show,
        [](Context& context, const std::string& id) { open_tournament(context, id, {}); }, true);
    add(
        "enter", say::event::about_enter,
        [this](Context& context, const std::string& id) {
          open_tournament(context, id, given_.entry);
        },
        true)
        ->add_option("--passcode", given_.entry.passcode, say::event::flag_own_passcode());
    add("leave", say::event::about_leave, [](Context& context, const std::string& id) {
      call_tournament(context, {{"type", "leave"}, {"tournament", id}});
      context.print(say::event::left());
    });
  }

  void add_for_organiser() {
    namespace words = say::event;
    const auto direct = [](Context& context, const std::string& id, Json request) {
      request.update({{"type", "direct"}, {"tournament", id}});
      call_tournament(context, std::move(request));
      context.print(words::done());
    };
    const auto sends = [this, direct](const char* command, const char* field = nullptr) {
      return [this, direct, command, field](Context& context, const std::string& id) {
        Json request{{"command", command}};
        if (field != nullptr) request[field] = given_.subject;
        direct(context, id, std::move(request));
      };
    };
    const auto takes = [this](CLI::App* command, const char* name, const terminal::Phrase& about) {
      command->add_option(name, given_.subject, about())->required();
    };
    add("start", words::about_start, sends("start"));
    add("next", words::about_next, sends("next_round"));
    CLI::App* result =
        add("result", words::about_result, [this, direct](Context& context, const std::string& id) {
          Json request = terminal::parse_result(given_.result);
          request.update(
              {{"command", "set_result"}, {"match", match_in_event(context, id, given_.subject)}});
          direct(context, id, std::move(request));
        });
    takes(result, "GAME", words::flag_board);
    result->add_option("RESULT", given_.result, words::flag_result())->required();
    takes(add("remove", words::about_remove, sends("remove", "player")), "PLAYER",
          words::flag_player);
    takes(add("announce", words::about_announce, sends("announce", "text")), "TEXT",
          words::flag_text);
    const auto delay = [this, direct](Context& context, const std::string& id) {
      direct(context, id,
             {{"command", "delay"}, {"delay_ms", terminal::parse_time(given_.subject).count()}});
    };
    takes(add("delay", words::about_delay, delay), "DURATION", words::flag_delay);
    add("end", words::about_end, sends("end"));
  }

  CLI::App& app_;
  EventArguments given_;
  std::map<const CLI::App*, Run> runs_;
};

Run declare_tournament(CLI::App& app) {
  return [commands = std::make_shared<EventCommands>(app)] { return commands->run(); };
}

const Command tournament_command{"tournament", say::event::about.text(), declare_tournament};

}  // namespace
}  // namespace inarow::cli
