#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "common/core/help_table.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"
#include "server/settings/sources.hpp"

namespace inarow::settings {
namespace {

// Not CLI11's own message, which repeats every stray word, a mistyped flag's secret among them.
[[noreturn]] void refuse_stray(const std::string& word, const Table& table) {
  if (!word.starts_with('-')) {
    throw BadInput(fmt::format("'{}' follows no flag. Try --help.", excerpt(word, 12)));
  }
  const std::string flag = word.substr(0, word.find('='));
  const std::string name = flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
  throw BadInput(unknown_setting({name, "", excerpt(flag)}, table));
}

void declare(CLI::App& app, const Table& table) {
  app.set_help_flag();
  app.allow_extras();
  const auto add = [&app](std::string_view name, std::string_view placeholder, std::string help) {
    const std::string flag = fmt::format("{}--{}", name == "help" ? "-h," : "", name);
    CLI::Option* option = placeholder.empty() ? app.add_flag(flag) : app.add_option(flag);
    return option->description(std::move(help))->type_name(std::string(placeholder))->take_all();
  };
  for (const auto& [name, placeholder, help] : commands) add(name, placeholder, std::string(help));
  for (const Setting& row : table) {
    std::string help(row.help);
    if (!row.value.range.empty()) help += ". Range: " + row.value.range;
    // A number of threads depends on the machine, and this text also becomes the manual page.
    if (!row.value.show().empty() && row.value.kind != Value::Kind::flag &&
        !row.name.ends_with("threads")) {
      help += fmt::format(" (default {})", row.value.show());
    }
    add(row.name, row.value.placeholder, help)->group(std::string(row.group));
  }
}

}  // namespace

std::string help_text() {
  CLI::App app{"The inarow game server.", "inarow-server"};
  app.footer(
      "Each setting is a flag (--log-level), a variable (INAROW_LOG_LEVEL) and a key of\n"
      "the TOML file (log-level). A flag beats a variable, which beats the file.\n"
      "A LIST is parted by commas. A RATE such as 500/5s allows 500 at once, and takes\n"
      "5 s to refill; its time is in ms, s, m or h.");
  offer_help_table(app);
  Settings defaults;
  declare(app, table_of(defaults));
  return app.help();
}

CommandLine read_flags(const std::vector<std::string>& arguments, const Table& table) {
  CLI::App app;
  declare(app, table);
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    throw BadInput(fmt::format("{} needs a value.", excerpt(arguments.back())));
  } catch (const CLI::ParseError& error) {
    throw BadInput(printable(error.what()));
  }

  CommandLine line;
  const auto take = [&app](Layer& layer, std::string_view name, bool list) {
    const std::string flag = fmt::format("--{}", name);
    const std::vector<std::string>& values = app.get_option(flag)->results();
    if (values.empty()) return;
    if (values.back().starts_with("--")) throw BadInput(flag + " needs a value.");
    layer.push_back({std::string(name), list ? CLI::detail::join(values) : values.back(), flag});
  };
  for (const Command& command : commands) take(line.commands, command.name, false);
  for (const Setting& row : table)
    take(line.settings, row.name, row.value.kind == Value::Kind::list);
  if (const auto strays = app.remaining(); !strays.empty()) refuse_stray(strays.front(), table);
  return line;
}

}  // namespace inarow::settings
