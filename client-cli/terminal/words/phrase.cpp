#include "client-cli/terminal/words/phrase.hpp"

#include <algorithm>
#include <cstdlib>

namespace inarow::terminal {
namespace {

std::string_view locale_name(const char* category) {
  for (const char* variable : {"LC_ALL", category, "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && value[0] != '\0') return value;
  }
  return "C";
}

}  // namespace

Locale locale_from(std::string_view messages, std::string_view characters) {
  const auto has = [&](std::string_view part) { return characters.find(part) != characters.npos; };
  Locale result;
  result.utf8 = has("UTF-8") || has("utf-8") || has("UTF8") || has("utf8");
  result.east_asian =
      characters.starts_with("zh") || characters.starts_with("ja") || characters.starts_with("ko");
  if (result.utf8 && messages.starts_with("zh")) result.language = Language::chinese;
  return result;
}

Locale& locale() {
  static Locale current = locale_from(locale_name("LC_MESSAGES"), locale_name("LC_CTYPE"));
  return current;
}

const Phrase* find_term(std::span<const Term> terms, std::string_view word) {
  const auto found = std::ranges::find(terms, word, &Term::word);
  return found == terms.end() ? nullptr : &found->phrase;
}

std::string translate(std::span<const Term> terms, std::string_view word) {
  const Phrase* phrase = find_term(terms, word);
  return std::string(phrase != nullptr ? phrase->text() : word);
}

}  // namespace inarow::terminal
