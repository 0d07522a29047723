// The scripts of `inarow run`.
#include <algorithm>

#include "client-cli/script/language/parse.hpp"
#include "protocol/codec/encoding.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace inarow::fuzz {
namespace {

std::vector<std::size_t> step_counts(const script::Script& script) {
  std::vector<std::size_t> counts;
  counts.reserve(script.tests.size());
  for (const script::Test& test : script.tests) counts.push_back(test.steps.size());
  return counts;
}

// The runner reports just these two kinds of fault with their line.
void fill_in(const script::Template& value) {
  static const Json variable = parse_json(R"({"id":1,"seats":[{"player":null}],"text":"\u001b"})");
  try {
    (void)script::resolve(value, [](const std::string&) -> const Json& { return variable; });
  } catch (const script::Absent& error) {
    require(*error.what() != '\0', "a missing value is named");
  } catch (const BadInput& error) {
    require_readable(error.what());
  }
}

}  // namespace

bool run_scripts(std::string_view input) {
  const std::string text = Decoder().decode(input);
  const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
  const auto parsed = script::parse(text);
  if (!parsed) {
    const script::BadScript& fault = parsed.error();
    require_readable(fault.message);
    require(fault.line >= 1 && fault.line <= lines && fault.column >= 1,
            "a fault is at a place in the script", fault.message);
    return false;
  }
  for (const script::Test& test : parsed->tests) {
    for (const script::Step& step : test.steps) {
      require_readable(step.source);
      require(step.line >= 1 && step.line <= lines, "a step is on a line of the script");
      if (const auto* ask = std::get_if<script::step::Ask>(&step.what)) fill_in(ask->request);
      if (const auto* let = std::get_if<script::step::Let>(&step.what)) fill_in(let->value);
    }
  }
  const auto commented = script::parse("# A remark.\r\n" + text);
  require(commented && step_counts(*commented) == step_counts(*parsed),
          "a comment changes nothing");
  return true;
}

// A test at a time, after its file's opening lines: short inputs run many times as fast.
Inputs example_scripts() {
  // Conformance scripts may not stop their server.
  Inputs scripts{"players a\na: send levels\nkill\nrestart\na: retry\n"};
  for (const std::string& file : files_in("protocol/conformance", ".inarow")) {
    const std::size_t first = file.find("\ntest ");
    for (std::size_t start = first, end = 0; start != std::string::npos; start = end) {
      end = file.find("\ntest ", start + 1);
      scripts.push_back(file.substr(0, first) + file.substr(start, end - start));
    }
  }
  return scripts;
}

}  // namespace inarow::fuzz
