#pragma once

#include <functional>

#include "server/match/record.hpp"
#include "server/match/signature.hpp"

namespace inarow::match {

// A format other than JSON, which holds only the plays that stand.
struct Conversion {
  std::string game;  // The one that it is for.
  // Is given an unsigned record, with no more of its log than tells those plays and their times.
  std::function<OrRefusal<std::string>(const Json&)> render;
};

// Writes the text of a finished match's record, in memory that does not grow with its log.
class RecordWriter {
 public:
  // Without a conversion, it writes signed JSON.
  RecordWriter(std::string id, const Secret& seed, Instant now,
               std::optional<Conversion> conversion)
      : id_(std::move(id)), seed_(seed), now_(now), conversion_(std::move(conversion)) {}

  // The text that follows from the next entry. JSON is refused at the first entry or never. Throws
  // BadInput for a damaged log.
  [[nodiscard]] OrRefusal<std::string> write(const Entry& entry);
  [[nodiscard]] bool is_complete() const { return recorder_.is_complete(); }

 private:
  struct Kept {
    Json entry;
    std::size_t steps;  // How many stood after it.
    bool is_step;       // Or the start.
  };

  [[nodiscard]] std::string write_json(const Json& shown, bool first);
  void keep(const Entry& entry, Json shown);
  [[nodiscard]] OrRefusal<std::string> convert();

  std::string id_;
  Secret seed_;
  Instant now_;
  std::optional<Conversion> conversion_;
  Recorder recorder_;
  Signer signer_;
  std::vector<Kept> kept_;
};

}  // namespace inarow::match
