#pragma once

#include <fmt/core.h>

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace inarow::terminal {

enum class Language { english, chinese };

struct Locale {
  Language language = Language::english;
  bool utf8 = false;
  bool east_asian = false;  // Where terminals often draw symbols two columns wide.
};

// `messages` and `characters` are locale names such as "zh_CN.UTF-8". They need not be installed.
[[nodiscard]] Locale locale_from(std::string_view messages, std::string_view characters);

// The process's own: from LC_ALL, LC_MESSAGES, LC_CTYPE and LANG, until it is assigned to.
[[nodiscard]] Locale& locale();

// Something said to the user, in each language. {0} to {9} stand for its arguments. Translations
// that disagree about those do not compile.
class Phrase {
 public:
  constexpr Phrase(std::string_view english, std::string_view chinese)
      : english_(english), chinese_(chinese) {
    if (arguments_of(english) != arguments_of(chinese) || chinese.empty()) {
      throw std::logic_error("A translation does not fit its English.");
    }
  }

  [[nodiscard]] std::string_view text() const {
    return locale().language == Language::chinese ? chinese_ : english_;
  }

  template <class... Arguments>
  [[nodiscard]] std::string operator()(const Arguments&... arguments) const {
    return fmt::vformat(text(), fmt::make_format_args(arguments...));
  }

 private:
  static constexpr unsigned arguments_of(std::string_view text) {
    unsigned used = 0;
    for (std::size_t i = 0; i + 2 < text.size(); ++i) {
      if (text[i] == '{' && text[i + 2] == '}') used |= 1U << (text[i + 1] - '0');
    }
    return used;
  }

  std::string_view english_;
  std::string_view chinese_;
};

// The phrase for a word of the protocol.
struct Term {
  std::string_view word;
  Phrase phrase;
};

// Null for a word that we don't know.
[[nodiscard]] const Phrase* find_term(std::span<const Term> terms, std::string_view word);

// The word itself, if we don't know it.
[[nodiscard]] std::string translate(std::span<const Term> terms, std::string_view word);

}  // namespace inarow::terminal
