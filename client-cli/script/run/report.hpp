#pragma once

#include "client-cli/script/run/runner.hpp"

namespace inarow::script {

struct FileReport {
  std::string file;
  std::vector<Verdict> verdicts;
};

// "FILE:LINE: step", the cause, and what was expected and found. Each line ends in a line break.
[[nodiscard]] std::string explain(const std::string& file, const Verdict& verdict);

// "3 passed, 1 failed, 2 skipped".
[[nodiscard]] std::string tally(const std::vector<FileReport>& reports);

// A suite for each file.
[[nodiscard]] std::string as_junit(const std::vector<FileReport>& reports);

}  // namespace inarow::script
