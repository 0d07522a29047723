#include "client-cli/script/run/runner.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>

#include "client-cli/commands/admin_call.hpp"
#include "client-cli/commands/run_servers.hpp"
#include "client-cli/script/language/parse.hpp"
#include "client-cli/script/run/report.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::cli {
namespace {

using script::Verdict;

struct RunFlags {
  std::vector<std::string> paths;
  std::vector<std::string> servers;
  std::string only;
  std::string junit;
  std::string transcript;
  std::string admin_token_file;
  Millis timeout = script::Config{}.timeout;
  bool check = false;
  bool allow_skips = false;
  bool real_clock = false;
  bool quiet = false;
};

constexpr std::string_view script_ending = ".inarow";

std::vector<std::string> script_files(const std::vector<std::string>& paths) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code error;
    std::set<std::string> found;
    if (!fs::is_directory(path, error)) found.insert(path);
    for (const auto& entry : fs::directory_iterator(path, error)) {
      const std::string name = entry.path().filename();
      if (name.ends_with(script_ending) && !name.starts_with('.')) found.insert(entry.path());
    }
    if (found.empty()) throw BadInput(fmt::format("{} has no *{} file.", path, script_ending));
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

// Opened before anything is played, so that a bad path costs no run.
std::unique_ptr<std::ostream> open_report(const std::string& path,
                                          const std::vector<std::string>& scripts) {
  if (path.empty()) return nullptr;
  if (path == "-") return std::make_unique<std::ostream>(std::cout.rdbuf());
  const auto is_same = [&](const std::string& file) {
    std::error_code ignored;
    return std::filesystem::equivalent(file, path, ignored);
  };
  if (path.ends_with(script_ending) || std::ranges::any_of(scripts, is_same)) {
    throw BadInput(fmt::format("{} is a script, and a report would overwrite it.", path));
  }
  auto file = std::make_unique<std::ofstream>(path);
  if (!*file) {
    throw BadInput(fmt::format("Can't write {}: {}", path, std::generic_category().message(errno)));
  }
  return file;
}

class ScriptRun {
 public:
  explicit ScriptRun(const RunFlags& flags)
      : flags_(flags),
        files_(script_files(flags.paths)),
        config_{.servers = addresses_in(flags.servers), .timeout = flags.timeout},
        junit_(open_report(flags.junit, files_)),
        transcript_(open_report(flags.transcript, files_)),
        out_(flags.junit == "-" ? std::cerr : std::cout) {
    config_.transcript = transcript_.get();
  }

  int run() {
    for (const std::string& file : files_) read(file);
    if (!has(Verdict::Kind::bad_script) && !flags_.check) play_all();
    if (junit_) *junit_ << script::as_junit(reports_) << std::flush;
    if ((junit_ && junit_->bad()) || (transcript_ && transcript_->bad())) {
      throw std::runtime_error("A report could not be written in full.");
    }
    if (has(Verdict::Kind::bad_script)) return exit_code::bad_input;
    if (has(Verdict::Kind::no_server)) return exit_code::no_server;
    if (has(Verdict::Kind::failed)) return exit_code::failed;
    return has(Verdict::Kind::skipped) && !flags_.allow_skips ? exit_code::skipped : 0;
  }

 private:
  void read(const std::string& file) {
    // UTF-32 takes four bytes for one.
    auto parsed = script::parse(read_text(file, 4 * script::max_script_bytes));
    if (!parsed) {
      const auto& [line, column, message] = parsed.error();
      std::cerr << fmt::format("{}:{}:{}: {}\n", printable(file), line, column, message);
      reports_.push_back({file, {{Verdict::Kind::bad_script, "", line, "", {message}}}});
      return;
    }
    std::erase_if(parsed->tests, [this](const script::Test& test) {
      return test.title.find(flags_.only) == std::string::npos;
    });
    if (!parsed->tests.empty()) scripts_.emplace_back(file, std::move(*parsed));
  }

  void play_all() {
    if (scripts_.empty()) throw BadInput(fmt::format("No test's title has '{}'.", flags_.only));
    const char* token = std::getenv("INAROW_ADMIN_TOKEN");
    if (!flags_.admin_token_file.empty() || (token != nullptr && *token != 0)) {
      config_.admin_token = admin::read_token(flags_.admin_token_file);
    }
    const auto signals = unwind_on_signals(loop_);
    for (const auto& [file, parsed] : scripts_) {
      reports_.push_back({file});
      try {
        play(file, parsed);
      } catch (const script::NoServer& error) {
        note({Verdict::Kind::no_server, "", 1, "", {printable(error.what())}});
      }
      if (has(Verdict::Kind::no_server)) return;
    }
    out_ << script::tally(reports_) << '\n';
  }

  void play(const std::string& file, const script::Script& parsed) {
    script::Config config = config_;
    config.print = [&](int line, const std::string& text) {
      out_ << fmt::format("{}:{}: {}", printable(file), line, text) << std::endl;
    };
    std::optional<ScratchServer> scratch;
    if (config.servers.empty()) {
      config.servers = {scratch.emplace(!flags_.real_clock).address()};
      config.own_server = &*scratch;
      config.admin_token = scratch->admin_token();
    }
    script::Runner runner(loop_, std::move(config));
    for (const script::Test& test : parsed.tests) {
      if (transcript_) *transcript_ << "\n## " << heading(test.title) << '\n';
      note(runner.run(test));
      if (reports_.back().verdicts.back().kind == Verdict::Kind::no_server) return;
    }
  }

  void note(Verdict verdict) {
    const std::string& file = reports_.back().file;
    if (verdict.kind == Verdict::Kind::no_server) {
      std::cerr << "inarow: " << verdict.cause.message << '\n';
    } else if (verdict.kind != Verdict::Kind::passed) {
      out_ << (verdict.kind == Verdict::Kind::skipped ? "skip " : "FAIL ") << heading(verdict.title)
           << '\n'
           << script::explain(file, verdict) << std::endl;
    } else if (!flags_.quiet) {
      out_ << "ok   " << heading(verdict.title) << std::endl;
    }
    reports_.back().verdicts.push_back(std::move(verdict));
  }

  [[nodiscard]] std::string heading(const std::string& title) const {
    return printable(reports_.back().file) + (title.empty() ? "" : ": " + title);
  }

  [[nodiscard]] bool has(Verdict::Kind kind) const {
    return std::ranges::any_of(reports_, [kind](const script::FileReport& report) {
      return std::ranges::count(report.verdicts, kind, &Verdict::kind) > 0;
    });
  }

  const RunFlags& flags_;
  std::vector<std::string> files_;
  script::Config config_;
  std::unique_ptr<std::ostream> junit_;
  std::unique_ptr<std::ostream> transcript_;
  std::ostream& out_;
  client::EventLoop loop_;
  std::vector<std::pair<std::string, script::Script>> scripts_;
  std::vector<script::FileReport> reports_;
};

Run declare_run(CLI::App& app) {
  const auto flags = std::make_shared<RunFlags>();
  app.add_option("script", flags->paths, "A script, a folder of *.inarow, or - for standard input")
      ->type_name("PATH")
      ->required();
  auto* server =
      app.add_option("--server", flags->servers,
                     "Given more than once, clients are dealt out over them. Without one, each "
                     "script gets a private server")
          ->type_name("URL")
          ->allow_extra_args(false);
  app.add_option("--only", flags->only, "Play only the tests with this in their titles");
  add_seconds_flag(app, "--timeout", flags->timeout, "The longest wait for any one thing");
  app.add_option("--junit", flags->junit, "Write JUnit XML; - is standard output")
      ->type_name("FILE");
  app.add_option("--transcript", flags->transcript, "Write every frame; - is standard output")
      ->type_name("FILE");
  app.add_option("--admin-token-file", flags->admin_token_file,
                 "For 'admin' on a named server. Without one, INAROW_ADMIN_TOKEN does")
      ->type_name("FILE");
  app.add_flag("--real-clock", flags->real_clock, "Give the private server no test clock")
      ->excludes(server);
  app.add_flag("--allow-skips", flags->allow_skips, "Exit 0 though tests were skipped");
  app.add_flag("--check", flags->check, "Only read the scripts, and report their mistakes");
  app.add_flag("-q,--quiet", flags->quiet, "Do not list the tests that pass");
  app.footer(
      "A script:\n\n  players black white\n  start gomoku rule=renju\n  play h8 h9\n"
      "  black: place h8 -> occupied\n  expect /position/turn == 0\n\n"
      "Exits 0 if all passed, 1 for a failed check, 2 for a bad script or flag, 3 if there is no\n"
      "server, and 4 if tests were skipped for want of a test clock or an admin token.");
  return [flags] { return with_exit_codes([&] { return ScriptRun(*flags).run(); }); };
}

const Command run_command{"run", "Play scripted matches, and check what happens", declare_run};

}  // namespace
}  // namespace inarow::cli
