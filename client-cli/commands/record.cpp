#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "client-cli/commands/record_output.hpp"
#include "client-cli/commands/record_progress.hpp"
#include "common/core/ascii.hpp"
#include "common/core/text.hpp"
#include "protocol/records/read.hpp"
#include "protocol/records/write.hpp"

namespace inarow::cli {
namespace {

using records::Format;

// The flags of `inarow record convert`.
struct Conversion {
  std::string input;
  std::string output = "-";
  std::string to;
  std::optional<int> game;
  std::optional<int> size;
  std::string encoding;
  bool split = false;
  bool skip_bad = false;
};

Format target_of(std::string to, const std::filesystem::path& output) {
  if (to.empty() && output.has_extension()) to = output.extension().string().substr(1);
  to = lower_case(to);
  const auto format = records::format_names.find(to == "txt" ? "moves" : to);
  if (!format) throw CLI::ValidationError("--to must be one of: moves, psq, sgf, rif, json");
  return *format;
}

std::string games_text(std::size_t count) {
  return fmt::format("{} game{}", count, count == 1 ? "" : "s");
}

// Writes all of the output, or none of it and throws. Notes and progress go to standard error.
class Converter {
 public:
  explicit Converter(const Conversion& conversion)
      : job_(conversion),
        format_(target_of(job_.to, job_.output)),
        writer_(records::make_writer(format_)) {}

  void run() {
    std::error_code absent;
    if (job_.output != "-" && std::filesystem::is_regular_file(job_.output, absent) &&
        std::filesystem::equivalent(job_.input, job_.output, absent)) {
      throw std::runtime_error("The output would replace the input. Give -o another name.");
    }
    job_.split ? check_output_folder(job_.output) : check_output_file(job_.output);

    const auto bytes = records::read_source(job_.input);
    progress_.start(bytes.size());
    notes_.merge(records::for_each_game(
        bytes, read_options(), [&](const auto& game, std::size_t number) { add(game, number); }));
    if (written_ == 0) throw std::runtime_error("No game could be converted.");
    progress_.clear();
    job_.split ? save_split() : spool_.save(job_.output, writer_->head(), writer_->tail());
    progress_.clear();
    report();
  }

 private:
  records::ReadOptions read_options() {
    records::ReadOptions options{job_.input == "-" ? "" : job_.input, job_.size};
    if (job_.game) options.only = *job_.game;
    options.encoding = job_.encoding;
    options.any_game = format_ == Format::json;
    options.on_progress = [this](double share) { progress_.show(share, written_); };
    if (job_.skip_bad) options.on_bad_game = [this](const std::string& fault) { skip(fault); };
    return options;
  }

  void add(const records::GameRecord& game, std::size_t number) {
    if (written_ > 0 && !job_.split && !holds_many_games(format_)) {
      throw std::runtime_error(fmt::format(
          "A {} file holds one game, and there are several. Pick one with --game N, or write a "
          "file for each with --split -o FOLDER.",
          records::format_names.of(format_)));
    }
    const auto text = job_.split ? write_game(game, format_, notes_) : writer_->add(game, notes_);
    if (!text) {
      const auto refusal = fmt::format("Game {}: {}", number, text.error());
      if (job_.skip_bad) return skip(refusal);
      throw std::runtime_error(number == 1 || job_.game
                                   ? refusal
                                   : refusal + " Or leave such games out with --skip-bad.");
    }
    spool_.append(*text);
    if (job_.split) numbers_.push_back(number);
    ++written_;
  }

  void skip(const std::string& cause) {
    progress_.clear();
    fmt::print(stderr, "inarow: skipped: {}\n", printable(cause));
    ++skipped_;
  }

  void save_split() {
    const auto digits = std::to_string(numbers_.back()).size();
    const auto suffix = format_ == Format::moves ? "txt" : records::format_names.of(format_);
    spool_.save_apart(job_.output, [&](std::size_t index) {
      progress_.show(static_cast<double>(index) / static_cast<double>(written_), index);
      return fmt::format("{:0{}}.{}", numbers_[index], digits, suffix);
    });
  }

  void report() const {
    for (const auto& [remark, games] : notes_) {
      fmt::print(stderr, "inarow: note: {}{}.\n", remark,
                 written_ + skipped_ > 1 ? fmt::format(" ({})", games_text(games)) : "");
    }
    if (skipped_ > 0 || progress_.is_on()) {
      fmt::print(stderr, "inarow: converted {}{}.\n", games_text(written_),
                 skipped_ > 0 ? fmt::format(" and skipped {}", skipped_) : "");
    }
  }

  const Conversion& job_;
  Format format_;
  std::unique_ptr<records::Writer> writer_;
  Spool spool_;
  ProgressBar progress_;
  records::Notes notes_;
  std::vector<std::size_t> numbers_;
  std::size_t written_ = 0;
  std::size_t skipped_ = 0;
};

Run declare_record(CLI::App& record) {
  const auto flags = std::make_shared<Conversion>();
  record.require_subcommand(1);
  auto* command = record.add_subcommand("convert", "Write a file of games in another format");
  command
      ->add_option("FILE", flags->input,
                   "psq, SGF, RIF, RenLib, PlayOK text, move lists or inarow JSON, also gzipped; - "
                   "is standard input. Or the moves themselves, or a link with them")
      ->required();
  command->add_option("--to", flags->to, "moves, psq, sgf, rif or json; by default, as -o ends")
      ->type_name("FORMAT");
  auto* output =
      command->add_option("-o,--output", flags->output, "Write here, not to standard output")
          ->type_name("PATH");
  add_count(*command, "--game", flags->game, "Convert only this game, counted from 1", 1,
            INT32_MAX);
  command->add_flag("--split", flags->split, "Make -o a new folder with a file for each game")
      ->needs(output);
  command->add_flag("--skip-bad", flags->skip_bad,
                    "Leave out games that have a fault or that the format can't hold");
  add_count(*command, "--size", flags->size, "The board, where the file does not state it",
            records::min_size, records::max_size);
  command
      ->add_option("--encoding", flags->encoding,
                   "Such as GBK or windows-1251; by default what the file declares, or UTF-8")
      ->type_name("CHARSET");
  command->footer(
      "Examples:\n"
      "  inarow record convert game.psq --to moves\n"
      "  inarow record convert database.rif --game 12 -o game.sgf\n"
      "  inarow record convert games.sgf --to psq --split -o games");

  return [flags] {
    Converter(*flags).run();
    return 0;
  };
}

const Command record_command{"record", "Convert game records between formats", declare_record};

}  // namespace
}  // namespace inarow::cli
