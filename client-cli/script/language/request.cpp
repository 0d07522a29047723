#include "client-cli/script/language/request.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/script/language/diagram.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

// Where a verb's fields go.
enum class Shape { flat, options, event, action };

struct Form {
  std::string_view verb;
  std::array<std::string_view, 3> places;  // Fields that may be given with no name, in order.
  Shape shape = Shape::flat;
  std::string_view implied;  // A field that has a default, and the variable that holds it.
  std::string_view source;
};

constexpr std::array forms{
    Form{"hello", {"name"}},
    Form{"create", {"game"}, Shape::options},
    Form{"join", {"match"}, Shape::flat, "match", "match"},
    Form{"watch", {"topic"}, Shape::flat, "topic", "match"},
    Form{"unwatch", {"topic"}, Shape::flat, "topic", "match"},
    Form{"act", {"action"}, Shape::flat, "match", "match"},
    Form{"hint", {"match"}, Shape::flat, "match", "match"},
    Form{"analyze", {"match"}, Shape::flat, "match", "match"},
    Form{"levels"},
    Form{"commitment"},
    Form{"sync"},
    Form{"seek", {"game"}, Shape::options},
    Form{"cancel_seek", {"seek"}, Shape::flat, "seek", "seek"},
    Form{"accept_seek", {"seek"}, Shape::flat, "seek", "seek"},
    Form{"decline_seek", {"seek"}, Shape::flat, "seek", "seek"},
    Form{"dismiss", {"match"}},
    Form{"follow", {"player"}},
    Form{"block", {"player"}},
    Form{"set_preferences"},
    Form{"search", {"name"}},
    Form{"register", {"name", "password"}},
    Form{"login", {"name", "password"}},
    Form{"recover", {"name", "code", "password"}},
    Form{"new_recovery_code", {"password"}},
    Form{"merge_guest", {"token"}},
    Form{"logout"},
    Form{"set_password", {"password", "new_password"}},
    Form{"delete_account", {"password"}},
    Form{"rename", {"name"}},
    Form{"profile", {"player"}},
    Form{"history", {"player"}},
    Form{"leaderboard", {"board"}},
    Form{"chat", {"text"}, Shape::flat, "match", "match"},
    Form{"mute", {"player"}},
    Form{"report", {"player", "reason", "text"}},
    Form{"admin", {"command"}},
    Form{"create_tournament", {"name", "system", "game"}, Shape::event},
    Form{"enter", {"tournament"}, Shape::flat, "tournament", "tournament"},
    Form{"leave", {"tournament"}, Shape::flat, "tournament", "tournament"},
    Form{"direct", {"command"}, Shape::flat, "tournament", "tournament"},
    Form{"standings", {"tournament"}, Shape::flat, "tournament", "tournament"},
    Form{"upload", {"data", "offset"}},
    Form{"create_study", {"text"}},
    Form{"edit", {"command", "at"}, Shape::flat, "study", "study"},
    Form{"browse", {"node"}, Shape::flat, "study", "study"},
    Form{"evaluate", {"node"}, Shape::flat, "study", "study"},
    Form{"puzzle", {"puzzle"}},
    Form{"answer", {"at", "ply"}, Shape::flat, "puzzle", "puzzle"},
    Form{"resign", {}, Shape::action},
    Form{"abort", {}, Shape::action},
    Form{"claim", {"as"}, Shape::action},
    Form{"offer", {"kind"}, Shape::action},
    Form{"accept", {"offer"}, Shape::action, "offer", "state/offer/id"},
    Form{"decline", {"offer"}, Shape::action, "offer", "state/offer/id"},
    Form{"withdraw", {"offer"}, Shape::action, "offer", "state/offer/id"},
};

std::optional<Form> find_form(std::string_view verb) {
  const auto* form = std::ranges::find(forms, verb, &Form::verb);
  if (form != forms.end()) return *form;
  for (const terminal::GameDescriptor* game : terminal::all_games()) {
    for (const auto& [type, places] : game->script.verbs) {
      if (type == verb) return Form{type, {places[0], places[1]}, Shape::action};
    }
  }
  return std::nullopt;
}

bool at_unnamed_value(Cursor cursor) {
  return !cursor.at_line_end() && !cursor.take("->") && !cursor.label('=');
}

bool acts_on_node(std::string_view verb, const Template& fields) {
  constexpr std::array of_whole_study{"rule", "save", "hand_over", "discard", "ask"};
  if (verb != "edit") return verb == "browse" || verb == "evaluate";
  return std::ranges::count(of_whole_study, plain_text(fields.value("command", Json()))) == 0;
}

Template read_fields(const Form& form, ValueReader& values) {
  Template unnamed = Json::object();
  for (const std::string_view place : form.places) {
    if (!place.empty() && at_unnamed_value(values.cursor())) unnamed[place] = values.value();
  }
  Template fields = values.fields();
  for (const auto& field : unnamed.items()) {
    if (fields.emplace(field.key(), field.value()).second) continue;
    values.cursor().reject(fmt::format("'{}' is given twice.", field.key()));
  }
  const bool names_topic = form.verb == "chat" && fields.contains("topic");
  if (!form.implied.empty() && !fields.contains(form.implied) && !names_topic) {
    fields[form.implied] = values.reference(form.source);
  }
  if (acts_on_node(form.verb, fields) && !fields.contains("node"))
    fields["node"] = values.reference("study_state/node");
  if (form.verb == "upload") fields.emplace("offset", 0);
  return fields;
}

// Takes the members of these names out of `fields`.
Template extract(Template& fields, std::initializer_list<std::string_view> names) {
  Template taken = Json::object();
  for (const std::string_view name : names) {
    if (!fields.contains(name)) continue;
    taken[name] = std::move(fields[name]);
    fields.erase(name);
  }
  return taken;
}

Template with_options(Template fields, Shape shape, const Cursor& cursor) {
  Template request =
      shape == Shape::event
          ? extract(fields, {"name", "system", "game", "options", "rounds", "cycles", "minutes",
                             "rated", "public", "passcode", "bots", "starts_at", "break_ms",
                             "delay_ms", "every_ms", "token", "key"})
          : extract(fields, {"game", "options", "seat", "opponent", "passcode", "nonce",
                             "commitment", "key", "rated", "public", "quick", "to", "or_casual"});
  if (fields.empty()) return request;
  if (!request.emplace("options", std::move(fields)).second) {
    cursor.reject("Give the options one by one, or all in options=, but not both.");
  }
  return request;
}

}  // namespace

Template read_request(std::string_view verb, ValueReader& values) {
  Cursor& cursor = values.cursor();
  if (verb == "frame") {
    Template frame = values.value();
    if (!frame.is_string()) cursor.reject("A frame is text. For an object, use 'request'.");
    return frame;
  }
  if (verb == "request") return read_fields({verb, {"type"}}, values);
  const auto form = find_form(verb);
  if (!form) {
    cursor.reject(fmt::format(
        "A client can't '{0}'. If that is a request's type, write: request {0}", excerpt(verb)));
  }
  Template fields = read_fields(*form, values);
  if (form->shape != Shape::action) {
    if (form->shape != Shape::flat) fields = with_options(std::move(fields), form->shape, cursor);
    fields["type"] = verb;
    return fields;
  }
  Template request = extract(fields, {"match", "seen", "key"});
  request.emplace("match", values.reference("match"));
  fields["type"] = verb;
  request["type"] = "act";
  request["action"] = std::move(fields);
  return request;
}

void read_position(Template& request, Cursor& cursor) {
  if (!request.contains("game")) return;
  const Cursor above = cursor;
  const auto diagram = read_diagram(cursor);
  if (!diagram) return;
  Template& options = request["options"];
  if (options.is_null()) options = Json::object();
  if (!options.is_object() || options.contains("setup") || options.contains("tiles")) {
    above.reject("With a diagram, the options must be written out, and have no setup or tiles.");
  }
  // A game that a variable names is not known yet.
  const auto* named = terminal::find_game(plain_text(request["game"]));
  const auto set_up = (named != nullptr ? named : terminal::all_games().front())->script.set_up;
  if (set_up == nullptr) above.reject("This game has no diagrams.");
  try {
    set_up(options, *diagram);
  } catch (const BadInput& error) {
    above.reject(error.what());
  }
}

}  // namespace inarow::script
