#include "client-cli/commands/players.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>
#include "client-cli/commands/command.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "client-cli/commands/match_loop.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/screens/lobby/seek_form.hpp"
#include "client-cli/screens/players/report_form.hpp"
#include "client-cli/screens/players/search_screen.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/moderation.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

terminal::Person player_in(const client::Reply& reply) {
  if (reply) return terminal::read_person(Field(*reply));
  throw Declined(reply.error().code == "not_found" ? say::no_such_player()
                                                   : terminal::refusal_text(reply.error()));
}

void print_players(Context& context, const std::vector<terminal::Person>& players,
                   const terminal::Phrase& if_none) {
  std::vector<std::vector<std::string>> rows;
  for (const terminal::Person& person : players) {
    rows.emplace_back(player_cells(person, context.watch_me())).push_back(person.id);
  }
  for (const std::string& line : terminal::in_columns(rows)) context.print(line);
  if (players.empty()) context.print(if_none());
}

struct ReportFlags {
  std::string reason;
  std::string text;
  std::string match;
};

void send_report(Context& context, const std::string& name, const ReportFlags& flags) {
  Json request{{"type", "report"}, {"reason", flags.reason}};
  if (!flags.text.empty()) request["text"] = flags.text;
  if (!flags.match.empty()) request["match"] = link_in(flags.match, {}).match;
  const terminal::Person player = find_player(context, name);
  request["player"] = player.id;
  context.call(request);
  context.print(say::reported(player.name));
}

Run declare_players(CLI::App& app) {
  using Action = std::function<void(Context&, const std::string& name)>;
  const auto name = std::make_shared<std::string>();
  const auto chosen = std::make_shared<Run>();
  const auto add = [&](const char* word, const terminal::Phrase& about, const Action& action) {
    CLI::App* command = app.add_subcommand(word, about());
    const auto global = add_own_server_flags(*command);
    command->callback([=] {
      *chosen = [=] {
        Context context(*global, server_in(*global));
        action(context, *name);
        return 0;
      };
    });
    return command;
  };
  const auto add_change = [&](const char* word, const terminal::Phrase& about, Relation relation,
                              bool holds, terminal::Phrase news) {
    add(word, about,
        [=](Context& context, const std::string& player) {
          context.print(news(relate(context, player, relation, holds).name));
        })
        ->add_option("PLAYER", *name, say::flag_other_player())
        ->required();
  };
  app.require_subcommand(1);
  add("search", say::about_search,
      [](Context& context, const std::string& start) {
        const Json reply = context.call({{"type", "search"}, {"name", start}});
        print_players(context, terminal::read_found(Field(reply)), say::nobody_found);
      })
      ->add_option("NAME", *name, say::flag_name_start())
      ->required();
  add("list", say::about_related, [](Context& context, const std::string&) {
    print_players(context, terminal::related_players(context.watch_me()), say::nobody_related);
  });
  add_change("follow", say::about_follow, Relation::follow, true, say::now_following);
  add_change("unfollow", say::about_unfollow, Relation::follow, false, say::now_unfollowed);
  add_change("block", say::about_block, Relation::block, true, say::now_blocked);
  add_change("unblock", say::about_unblock, Relation::block, false, say::now_unblocked);
  const auto flags = std::make_shared<ReportFlags>();
  CLI::App* report =
      add("report", say::about_report, [flags](Context& context, const std::string& player) {
        send_report(context, player, *flags);
      });
  report->add_option("PLAYER", *name, say::flag_other_player())->required();
  report->add_option("REASON", flags->reason, say::flag_report_reason())
      ->transform(CLI::IsMember({"cheating", "abuse", "other"}, CLI::ignore_case).description(""))
      ->required();
  report->add_option("TEXT", flags->text, say::flag_report_text());
  report->add_option("--match", flags->match, say::flag_report_match())->type_name("LINK");
  return [chosen] { return (*chosen)(); };
}

const Command players_command{"players", say::about_players.text(), declare_players};

}  // namespace

terminal::Person find_player(Context& context, const std::string& player) {
  const auto reply = context.try_call({{"type", "profile"}, {"name", player}});
  if (reply || reply.error().code != "not_found") return player_in(reply);
  const auto by_id = context.try_call({{"type", "profile"}, {"player", player}});
  return player_in(by_id ? by_id : reply);
}

terminal::Person relate(Context& context, const std::string& player, Relation relation,
                        bool holds) {
  const bool blocks = relation == Relation::block;
  return player_in(context.try_call({{"type", blocks ? "block" : "follow"},
                                     {"player", player},
                                     {blocks ? "blocked" : "followed", holds}}));
}

void challenge(Context& context, const terminal::Person& rival) {
  terminal::SeekForm::Picks picks;
  const client::Session& session = context.watch_me();
  const bool same_kind = rival.bot == session.own("player").value("bot", false);
  terminal::SeekForm form(picks, terminal::SeekForm::Purpose::challenge,
                          session.player().account && !rival.guest && same_kind, rival.name);
  context.show(form);
  if (!form.terms()) return;
  Json terms = *form.terms();
  terms["to"] = rival.id;
  context.seeker().post(terms, terminal::uses_secret(terms));
  throw Jump(terminal::Destination{});
}

std::string report_player(Context& context, const terminal::Person& player,
                          const std::string& match) {
  terminal::ReportForm form(player, match);
  context.nest([&] { context.show(form); });
  if (!form.request()) return "";
  const auto reply = context.try_call(*form.request());
  return reply ? say::reported(player.name) : terminal::refusal_text(reply.error());
}

void find_players(Context& context) {
  for (std::string query;;) {
    terminal::SearchScreen screen(context.watch_me(), query);
    context.show(screen);
    if (!screen.picked()) return;
    query = screen.query();
    show_profile(context, {{"player", screen.picked()->id}});
  }
}

}  // namespace inarow::cli
