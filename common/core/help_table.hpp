#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

// CLI11's model of a program, from which packaging/manuals makes man pages and completions. A row
// has five fields between tabs: command, kind, name, completion and text.
namespace inarow {

// "file", "folder", "(this that)", "other", or nothing for a flag.
inline std::string completion_of(const CLI::Option& option) {
  if (option.get_items_expected_max() == 0) return "";
  std::string type = option.nonpositional() ? option.get_type_name() : option.get_name(true);
  const auto has = [&](const char* part) {
    return CLI::detail::to_lower(type).find(part) != std::string::npos;
  };
  if (has("{")) type = type.substr(type.find('{') + 1, type.find('}') - type.find('{') - 1);
  if (type == CLI::detail::to_lower(type) && (has(",") || has("|"))) {
    std::ranges::replace_if(
        type, [](char c) { return c == ',' || c == '|'; }, ' ');
    return "(" + type + ")";
  }
  if (has("dir") || has("folder")) return "folder";
  return has("file") || has("path") || has("script") ? "file" : "other";
}

inline std::string help_table(const CLI::App& app, const std::string& command) {
  using CLI::detail::trim_copy;
  const CLI::Formatter format;
  std::string rows;
  const auto add = [&](const std::string& kind, const std::string& text,
                       const std::string& name = "", const std::string& completion = "") {
    rows += command + '\t' + kind + '\t' + name + '\t' + completion + '\t' +
            CLI::detail::find_and_replace(text, "\n", " ") + '\n';
  };
  add("about", app.get_description());
  add("usage", trim_copy(format.make_usage(&app, command)).substr(std::size("Usage:")));
  std::string heading;
  auto options = app.get_options();
  std::ranges::stable_sort(options, {}, &CLI::Option::nonpositional);
  for (const CLI::Option* option : options) {
    if (option->get_group().empty()) continue;
    if (std::exchange(heading, option->get_group()) != option->get_group()) add("heading", heading);
    const bool named = option->nonpositional();
    add(named ? "option" : "argument", option->get_description(),
        named ? option->get_name(false, true) + format.make_option_opts(option)
              : option->get_name(true),
        completion_of(*option));
  }
  const auto below =
      app.get_subcommands([](const CLI::App* one) { return !one->get_group().empty(); });
  if (!below.empty()) add("heading", "Subcommands");
  for (const CLI::App* one : below) add("command", one->get_description(), one->get_name());
  for (const std::string& line : CLI::detail::split(app.get_footer(), '\n')) {
    if (!app.get_footer().empty()) add("note", line);
  }
  for (const CLI::App* one : below) rows += help_table(*one, command + ' ' + one->get_name());
  return rows;
}

// With INAROW_HELP_TABLE set, --help prints those rows.
inline void offer_help_table(CLI::App& app) {
  if (std::getenv("INAROW_HELP_TABLE") == nullptr) return;
  app.formatter_fn([](const CLI::App* shown, const std::string& name, CLI::AppFormatMode) {
    return help_table(*shown, name);
  });
}

}  // namespace inarow
