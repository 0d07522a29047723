#pragma once

#include <utility>

#include "client-cli/terminal/words/phrase.hpp"

namespace inarow::terminal {

// Sets the language for a test, whatever the locale of whoever runs it.
class Speaking {
 public:
  explicit Speaking(Language language) : before_(std::exchange(locale().language, language)) {}
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() { locale().language = before_; }

 private:
  Language before_;
};

}  // namespace inarow::terminal
