#include "client-cli/script/language/parse.hpp"

#include <fmt/core.h>

#include "client-cli/script/language/statement.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

// A client may be called `test`, `repeat` or `end`.
bool take_keyword(Cursor& cursor, std::string_view keyword) {
  return !Cursor(cursor).label(':') && cursor.take_word(keyword);
}

void note_needs(Test& test, const Step& step) {
  const auto* ask = std::get_if<step::Ask>(&step.what);
  const auto* send = std::get_if<step::Send>(&step.what);
  const Template* request = ask != nullptr    ? &ask->request
                            : send != nullptr ? &send->request
                                              : nullptr;
  if (request != nullptr && request->contains("type") && (*request)["type"] == "admin") {
    test.needs_admin |= !request->contains("token");
  }
  test.needs_test_clock |= std::holds_alternative<step::Advance>(step.what);
}

// A loop's body, and the lines before the first test, are read again for each use. Names and
// unclaimed replies are then checked just as they will come about.
class ScriptReader {
 public:
  explicit ScriptReader(std::string_view text) : text_(text) {}

  Script read() {
    Script script;
    std::set<std::string> titles;
    std::optional<Cursor> next;
    do {
      Test& test = script.tests.emplace_back();
      Scope scope;
      Cursor cursor(text_);
      const bool titled = read_block(cursor, scope, test);
      const std::size_t shared = test.steps.size();
      if (titled) {
        cursor = next.value_or(cursor);
        test.line = cursor.line();
        test.title = printable(cursor.title());
        if (test.title.empty()) cursor.reject("A test needs a title.");
        if (!titles.insert(test.title).second) cursor.reject("Another test has this title.");
        next = read_block(cursor, scope, test) ? std::optional(cursor) : std::nullopt;
      }
      if (test.steps.size() == (titled ? shared : 0)) {
        throw BadScript{test.line, 1, titled ? "This test is empty." : "The script is empty."};
      }
      check_claimed(scope, test);
    } while (next);
    return script;
  }

 private:
  struct Loop {
    Cursor body;
    int left = 0;
  };

  // To the end of the text, or else past the next word `test`, and then it returns true.
  bool read_block(Cursor& cursor, Scope& scope, Test& test) {
    std::vector<Loop> loops;
    std::size_t from = cursor.offset();
    bool more = false;
    while (cursor.skip_empty_lines() && !(more = take_keyword(cursor, "test"))) {
      const bool ends = take_keyword(cursor, "end");
      if (ends) {
        if (loops.empty()) cursor.reject("This 'end' has no 'repeat'.");
      } else if (take_keyword(cursor, "repeat")) {
        const int count = read_count(cursor, 1, max_steps);
        loops.push_back({cursor, count});
      } else {
        note_needs(test, test.steps.emplace_back(read_step(cursor, scope)));
        ++steps_;
      }
      cursor.end_line();
      charge(cursor, from);
      if (ends && --loops.back().left > 0) cursor = loops.back().body;
      if (ends && loops.back().left == 0) loops.pop_back();
      from = cursor.offset();
    }
    charge(cursor, from);
    if (!loops.empty()) loops.back().body.reject("This 'repeat' has no 'end'.");
    return more;
  }

  void charge(const Cursor& cursor, std::size_t from) {
    bytes_ += cursor.offset() - from;
    if (steps_ <= max_steps && bytes_ <= max_unrolled_bytes) return;
    cursor.reject(fmt::format("Written out in full, a script may have {} steps and {} MiB.",
                              max_steps, max_unrolled_bytes >> 20));
  }

  static void check_claimed(const Scope& scope, const Test& test) {
    for (auto step = test.steps.rbegin(); step != test.steps.rend(); ++step) {
      if (!std::holds_alternative<step::Send>(step->what)) continue;
      if (scope.clients.at(step->client).unclaimed == 0) continue;
      throw BadScript{step->line, 1, "No 'replies' checks the reply to this 'send'."};
    }
  }

  std::string_view text_;
  std::size_t steps_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Result<Script, BadScript> parse(std::string_view text) try {
  if (text.size() > max_script_bytes) {
    throw BadScript{1, 1, fmt::format("A script may be {} MiB long.", max_script_bytes >> 20)};
  }
  return ScriptReader(text).read();
} catch (const BadScript& fault) {
  return fail(fault);
}

}  // namespace inarow::script
