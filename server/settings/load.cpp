#include "server/settings/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "common/core/stripped.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/codec/json.hpp"
#include "server/settings/sources.hpp"

namespace inarow::settings {
namespace {

using Task = Invocation::Task;

constexpr auto task_names = names<Task>("", "print-settings", "check-health", "backup", "restore",
                                        "copy-to-postgres", "version", "help");
constexpr std::size_t max_token_file_bytes = 4096;

std::string label_of(const Given& given) {
  return given.written.empty() ? given.source
                               : fmt::format("{}: '{}'", given.source, given.written);
}

Setting& row_of(Table& table, std::string_view name) {
  return *std::ranges::find(table, name, &Setting::name);
}

void set_one(const Given& given, Table& table) {
  const auto row = std::ranges::find(table, given.name, &Setting::name);
  if (row == table.end()) throw BadInput(unknown_setting(given, table));
  const Value::Kind kind = row->value.kind;
  const std::string_view text = stripped(given.text);
  try {
    if (given.shape == Given::Shape::list && kind != Value::Kind::list && !row->value.secret_list) {
      throw BadInput("write one value, not a list");
    }
    if (given.shape == Given::Shape::boolean && kind != Value::Kind::toggle &&
        kind != Value::Kind::flag) {
      throw BadInput("write " + row->value.placeholder);
    }
    row->value.read(text);
  } catch (const BadInput& error) {
    const std::string shown = kind == Value::Kind::secret ? "that" : "'" + excerpt(text, 80) + "'";
    throw BadInput(fmt::format("{} can't be {}: {}.", label_of(given), shown, error.what()));
  }
  row->source = given.source;
}

void set_all(const Layer& layer, Table& table) {
  // The token and its file are one choice, which a later layer makes anew.
  std::vector<const Given*> tokens;
  for (const Given& given : layer) {
    if (given.name.starts_with("admin-token") && !given.text.empty()) tokens.push_back(&given);
  }
  if (!tokens.empty()) {
    for (const char* name : {"admin-token", "admin-token-file"}) set_one({name}, table);
  }
  for (const Given& given : layer) set_one(given, table);
  if (tokens.size() > 1) {
    throw BadInput(fmt::format("{} and {} are both set. Keep one.", label_of(*tokens[0]),
                               label_of(*tokens[1])));
  }
}

void read_token_file(const std::filesystem::path& file, Table& table) {
  const std::string& source = row_of(table, "admin-token-file").source;
  Setting& row = row_of(table, "admin-token");
  try {
    required(row.value).read(stripped(read_text(file, max_token_file_bytes)));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: '{}' gives no admin token: {}", source,
                               printable(file.string()), error.what()));
  }
}

void check_together(const Settings& settings, Table& table) {
  const auto named = [&](std::string_view name) {
    const std::string& source = row_of(table, name).source;
    return fmt::format("'{}' ({})", name, source.empty() ? "default" : source);
  };
  if (settings.tls_cert.empty() != settings.tls_key.empty()) {
    const bool has_key = settings.tls_cert.empty();
    throw BadInput(fmt::format("{} needs '{}' too.", named(has_key ? "tls-key" : "tls-cert"),
                               has_key ? "tls-cert" : "tls-key"));
  }
  if (settings.timeouts.ping >= settings.timeouts.idle) {
    throw BadInput(fmt::format("{} must be less than {}, or a player who thinks would be dropped.",
                               named("ping-interval-ms"), named("idle-timeout-ms")));
  }
}

void check_store(Task task, const Settings& settings) {
  if (settings.postgres.empty()) {
    if (task == Task::copy_to_postgres) throw BadInput("--copy-to-postgres needs --postgres too.");
    if (task == Task::serve && !settings.nats.urls.empty()) {
      throw BadInput("'nats' needs 'postgres' too: the nodes of a cluster share one database.");
    }
  } else if (task == Task::backup || task == Task::restore) {
    throw BadInput(
        fmt::format("--{} is for SQLite, and 'postgres' is set. Use {}, or add --postgres '' for "
                    "the data folder.",
                    task_names.of(task), task == Task::backup ? "pg_dump" : "pg_restore"));
  }
}

// Takes the entry out, as it is no setting.
std::optional<Given> take_config(Layer& layer) {
  const auto found = std::ranges::find(layer, "config", &Given::name);
  if (found == layer.end()) return std::nullopt;
  Given given = std::move(*found);
  layer.erase(found);
  return given;
}

Task task_of(const Layer& asked) {
  if (asked.empty()) return Task::serve;
  const Task last = *task_names.find(asked.back().name);
  if (asked.size() > 1 && last != Task::help) {
    throw BadInput(fmt::format("{} and {} can't be combined.", asked[0].source, asked[1].source));
  }
  if (asked.back().text.empty()) throw BadInput(asked.back().source + " needs a value.");
  return last;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

// The name that was probably meant, or nothing if none is close.
std::string_view nearest(std::string_view typed, const std::vector<std::string_view>& known) {
  constexpr std::size_t longest_name = 64;
  if (typed.size() < 3 || typed.size() > longest_name) return {};
  const auto distance = [&](std::string_view name) { return edit_distance(typed, name); };
  const std::string_view best = std::ranges::min(known, {}, distance);
  if (distance(best) <= std::max<std::size_t>(typed.size() > 4 ? 2 : 1, typed.size() / 3))
    return best;
  const auto related = std::ranges::find_if(known, [&](std::string_view name) {
    return name.find(typed) != std::string_view::npos || typed.find(name) != std::string_view::npos;
  });
  return related == known.end() ? std::string_view() : *related;
}

// "INAROW_TLS_CERT" for "tls-cert".
std::string variable_of(std::string_view name) {
  std::string variable = "INAROW_";
  for (const char c : name) variable += c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return variable;
}

}  // namespace

std::string unknown_setting(const Given& given, const Table& table) {
  const bool flag = given.written.empty() && given.source.starts_with('-');
  std::vector<std::string_view> known;
  for (const Setting& row : table) known.push_back(row.name);
  for (const Command& command : commands) {
    if (flag || (given.written.empty() && command.name == "config")) known.push_back(command.name);
  }
  const bool address = given.name == "port" || given.name == "host" || given.name == "bind";
  const std::string_view meant = address ? "listen" : nearest(given.name, known);
  const std::string unknown = label_of(given) + " is not a setting.";
  if (meant.empty()) return unknown + " --help lists them.";
  if (flag) return fmt::format("{} Did you mean --{}?", unknown, meant);
  return fmt::format("{} Did you mean {}?", unknown,
                     given.written.empty() ? variable_of(meant) : fmt::format("'{}'", meant));
}

Invocation load(const std::vector<std::string>& arguments,
                const std::vector<std::string>& environment) {
  Invocation invocation;
  Settings& settings = invocation.settings;
  Table table = table_of(settings);
  CommandLine line = read_flags(arguments, table);
  std::optional<Given> config = take_config(line.commands);
  const Task task = invocation.task = task_of(line.commands);
  if (task == Task::help || task == Task::version) return invocation;
  if (task == Task::backup || task == Task::restore) invocation.file = line.commands[0].text;

  Layer variables = read_variables(environment);
  if (auto named = take_config(variables); !config) config = std::move(named);
  if (config && !config->text.empty()) set_all(read_toml(config->text), table);
  set_all(variables, table);
  set_all(line.settings, table);
  check_together(settings, table);
  check_store(task, settings);
  // Before the token's file is read, so that what is printed names the file alone.
  if (task == Task::print_settings) invocation.printed = settings_text(table);
  // Whoever takes a backup or checks health need not be able to read it.
  const bool needs_token = task == Task::serve || task == Task::print_settings;
  if (needs_token && !settings.admin_token_file.empty()) {
    read_token_file(settings.admin_token_file, table);
  }
  return invocation;
}

}  // namespace inarow::settings
