#include <CLI/CLI.hpp>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/record_convert.hpp"
#include "common/core/ascii.hpp"
#include "protocol/records/game_record.hpp"

namespace inarow::cli {
namespace {

records::Format target_of(std::string to, const std::filesystem::path& output) {
  if (to.empty() && output.has_extension()) to = output.extension().string().substr(1);
  to = lower_case(to);
  const auto format = records::format_names.find(to == "txt" ? "moves" : to);
  if (!format) throw CLI::ValidationError("--to must be one of: moves, psq, sgf, rif, json");
  return *format;
}

Run declare_record(CLI::App& record) {
  struct ConvertFlags {
    Conversion conversion;
    std::string to;
  };
  const auto flags = std::make_shared<ConvertFlags>();
  auto& conversion = flags->conversion;

  record.require_subcommand(1);
  auto* command = record.add_subcommand("convert", "Write a file of games in another format");
  command
      ->add_option("FILE", conversion.input,
                   "psq, SGF, RIF, PlayOK text, move lists or inarow JSON; - is standard input")
      ->required();
  command->add_option("--to", flags->to, "moves, psq, sgf, rif or json; by default, as -o ends")
      ->type_name("FORMAT");
  auto* output =
      command->add_option("-o,--output", conversion.output, "Write here, not to standard output")
          ->type_name("PATH");
  command->add_option("--game", conversion.game, "Convert only this game, counted from 1")
      ->check(CLI::Range(1, INT32_MAX).description(""))
      ->type_name("N");
  command->add_flag("--split", conversion.split, "Make -o a new folder with a file for each game")
      ->needs(output);
  command->add_flag("--skip-bad", conversion.skip_bad,
                    "Leave out games that have a fault or that the format can't hold");
  command->add_option("--size", conversion.size, "The board, where the file does not state it")
      ->check(CLI::Range(records::min_size, records::max_size).description(""))
      ->type_name("N");
  command
      ->add_option("--encoding", conversion.encoding,
                   "Such as GBK or windows-1251; by default what the file declares, or UTF-8")
      ->type_name("CHARSET");
  command->footer(
      "Examples:\n"
      "  inarow record convert game.psq --to moves\n"
      "  inarow record convert database.rif --game 12 -o game.sgf\n"
      "  inarow record convert games.sgf --to psq --split -o games");

  return [flags] {
    flags->conversion.format = target_of(flags->to, flags->conversion.output);
    convert(flags->conversion);
    return 0;
  };
}

const Command record_command{"record", "Convert game records between formats", declare_record};

}  // namespace
}  // namespace inarow::cli
