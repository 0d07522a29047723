#include "client-cli/commands/record_convert.hpp"

#include <fmt/core.h>

#include "client-cli/commands/record_output.hpp"
#include "client-cli/commands/record_progress.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/records/read.hpp"
#include "protocol/records/write.hpp"

namespace inarow::cli {
namespace {

using records::Format;

std::string games_text(std::size_t count) {
  return fmt::format("{} game{}", count, count == 1 ? "" : "s");
}

class Converter {
 public:
  explicit Converter(const Conversion& conversion)
      : job_(conversion), writer_(records::make_writer(job_.format)) {}

  void run() {
    std::error_code absent;
    if (job_.output != "-" && std::filesystem::is_regular_file(job_.output, absent) &&
        std::filesystem::equivalent(job_.input, job_.output, absent)) {
      throw std::runtime_error("The output would replace the input. Give -o another name.");
    }
    job_.split ? check_output_folder(job_.output) : check_output_file(job_.output);

    const auto bytes = read_file(job_.input, records::max_file_bytes);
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
    options.any_game = job_.format == Format::json;
    options.on_progress = [this](double share) { progress_.show(share, written_); };
    if (job_.skip_bad) options.on_bad_game = [this](const std::string& fault) { skip(fault); };
    return options;
  }

  void add(const records::GameRecord& game, std::size_t number) {
    if (written_ > 0 && !job_.split && !holds_many_games(job_.format)) {
      throw std::runtime_error(fmt::format(
          "A {} file holds one game, and there are several. Pick one with --game N, or write a "
          "file for each with --split -o FOLDER.",
          records::format_names.of(job_.format)));
    }
    const auto text =
        job_.split ? write_game(game, job_.format, notes_) : writer_->add(game, notes_);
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
    const auto suffix =
        job_.format == Format::moves ? "txt" : records::format_names.of(job_.format);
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
  std::unique_ptr<records::Writer> writer_;
  Spool spool_;
  ProgressBar progress_;
  records::Notes notes_;
  std::vector<std::size_t> numbers_;
  std::size_t written_ = 0;
  std::size_t skipped_ = 0;
};

}  // namespace

void convert(const Conversion& conversion) { Converter(conversion).run(); }

}  // namespace inarow::cli
