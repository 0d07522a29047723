#include "protocol/codec/study_requests.hpp"

#include <sodium.h>

#include <climits>

#include "protocol/codec/request.hpp"
#include "protocol/codec/request_fields.hpp"

namespace inarow::wire {
namespace {

constexpr std::size_t max_comment_bytes = 12'000;
constexpr std::size_t max_label_length = 3;
constexpr int max_ply = 1000;
constexpr auto pick_names = names<Puzzle::Pick>("next", "daily", "missed");

int node_in(const Field& request) { return request["node"].integer(0, INT_MAX); }

// A name of one of `all`, or null.
Json choice_in(const Field& request, std::string_view name, const auto& all) {
  const auto field = request.find(name);
  return field ? Json(all.of(field->one_of(all))) : Json();
}

Json fields_of(const Field& request, EditCommand command) {
  using enum EditCommand;
  static constexpr auto marks = names<int>("circle", "triangle", "square", "cross", "label");
  Json fields = Json::object();
  if (command < rule) fields["node"] = node_in(request);
  if (command == place || command == set_up || command == mark)
    fields["at"] = request["at"].point();
  if (command == set_up) fields["color"] = choice_in(request, "color", gomoku::color_names);
  if (command == turn)
    fields["color"] = gomoku::color_names.of(request["color"].one_of(gomoku::color_names));
  if (command == comment) fields["text"] = request["text"].text(0, max_comment_bytes);
  if (command == mark) fields["mark"] = choice_in(request, "mark", marks);
  if (command == mark && fields["mark"] == "label")
    fields["text"] = sentence(request["text"], max_label_length);
  if (command == rule)
    fields["rule"] = gomoku::rule_names.of(request["rule"].one_of(gomoku::rule_names));
  if (command == save) fields["name"] = sentence(request["name"], max_title_length);
  if (command == hand_over) fields["player"] = optional_word(request, "player");
  if (command == ask) fields["asking"] = flag(request, "asking", true);
  return fields;
}

}  // namespace

void read(const Field& request, Upload& upload) {
  upload.offset = request["offset"].integer(0, max_upload_bytes);
  const std::string& text = request["data"].text(1, max_upload_bytes);
  upload.bytes.resize(text.size());
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(upload.bytes.data()), text.size(),
                        text.data(), text.size(), nullptr, &size, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0)
    request["data"].reject("must be Base64");
  upload.bytes.resize(size);
}

void read(const Field& request, CreateStudy& create) {
  create = {.match = optional_word(request, "match"),
            .text = optional_text(request, "text", max_upload_bytes),
            .file = optional_text(request, "file", max_name_bytes),
            .key = optional_word(request, "key")};
  if (std::ranges::count(std::array{create.match, create.text, create.file}, "") < 2)
    throw BadInput("Give only one of 'match', 'text' and 'file'.");
  if (const auto rule = request.find("rule")) create.rule = rule->one_of(gomoku::rule_names);
  if (const auto size = request.find("size"))
    create.size = size->integer(gomoku::min_size, gomoku::max_size);
  if (const auto game = request.find("game")) create.game = game->integer(1, INT_MAX);
}

void read(const Field& request, Edit& edit) {
  const EditCommand command = request["command"].one_of(edit_command_names);
  edit = {word(request["study"]), command, fields_of(request, command),
          optional_word(request, "key")};
}

void read(const Field& request, Browse& browse) {
  browse = {word(request["study"]), node_in(request)};
}

void read(const Field& request, Evaluate& evaluate) {
  evaluate = {word(request["study"]), node_in(request), flag(request, "graph")};
}

void read(const Field& request, Puzzle& puzzle) {
  puzzle = {.id = optional_word(request, "puzzle"), .match = optional_word(request, "match")};
  if (const auto pick = request.find("pick")) puzzle.pick = pick->one_of(pick_names);
  if (const auto rule = request.find("rule")) puzzle.rule = rule->one_of(gomoku::rule_names);
  if (!puzzle.match.empty()) puzzle.ply = request["ply"].integer(0, max_ply);
}

void read(const Field& request, PuzzleMove& move) {
  move.puzzle = word(request["puzzle"]);
  if (flag(request, "give_up")) return;
  move.ply = request["ply"].integer(0, max_ply);
  move.at = request["at"].point();
}

}  // namespace inarow::wire
