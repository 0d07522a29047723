#include "protocol/records/json_size.hpp"

#include <fmt/core.h>

#include <vector>

#include "protocol/codec/json.hpp"

namespace inarow::records {
namespace {

// A match ends at 2 million values in its moves' events, or at 20,000 entries of a few dozen.
constexpr std::size_t most_values = 3'000'000;
constexpr std::size_t most_members = 30'000;
constexpr std::size_t most_content_mib = 32;
constexpr std::size_t most_mib_between_quotes = 4;

[[noreturn]] void refuse_size(std::size_t most, std::string_view what) {
  throw BadInput(fmt::format("This record has over {} {}, more than any match.", most, what));
}

}  // namespace

void check_json_size(std::string_view text) {
  std::vector<std::size_t> members;  // Of each list and object that is open.
  std::size_t values = 1;
  std::size_t content = 0;
  std::size_t last_quote = 0;
  bool quoted = false;
  bool in_tree = false;  // Whose nodes are the one list that may be longer.
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      quoted = !quoted;
      if (quoted && members.size() == 1) in_tree = text.substr(i).starts_with(R"("tree")");
      last_quote = i;
    }
    if (i - last_quote > most_mib_between_quotes << 20U)
      refuse_size(most_mib_between_quotes, "MiB in one text or gap");
    if (!quoted && (c == ' ' || c == '\t' || c == '\r' || c == '\n')) continue;
    if (++content > most_content_mib << 20U)
      refuse_size(most_content_mib, "MiB besides its blanks");
    if (quoted && c == '\\') {
      ++i;
      ++content;
    }
    const bool closes = !quoted && (c == ']' || c == '}');
    if (!members.empty() && closes) {
      members.pop_back();
    } else if (!members.empty() && (members.back() == 0 || (!quoted && c == ','))) {
      if (++members.back() > most_members && !(in_tree && members.size() == 2))
        refuse_size(most_members, "members in one list or object");
      if (++values > most_values) refuse_size(most_values, "values");
    }
    if (!quoted && c == '{' && members.size() == 1) in_tree = false;
    if (!quoted && (c == '[' || c == '{')) members.push_back(0);
  }
}

}  // namespace inarow::records
