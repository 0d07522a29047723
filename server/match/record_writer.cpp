#include "server/match/record_writer.hpp"

#include <fmt/core.h>

namespace inarow::match {

OrRefusal<std::string> RecordWriter::write(const Entry& entry) {
  Json shown = recorder_.add(entry);
  const bool first = entry.seq == Seq{1};
  if (auto refusal = recorder_.embargo(now_)) return fail(std::move(*refusal));
  if (!conversion_) return write_json(shown, first);
  if (recorder_.match().origin.spec.game != conversion_->game) {
    return refuse(Code::bad_request,
                  fmt::format("Only a {} match has a record in this format.", conversion_->game));
  }
  keep(entry, std::move(shown));
  return is_complete() ? convert() : std::string();
}

std::string RecordWriter::write_json(const Json& shown, bool first) {
  std::string text = ",";
  if (first) {
    text = to_text(recorder_.head());
    text.pop_back();
    text += R"(,"log":[)";
  }
  text += to_text(shown);
  signer_.add(text);
  if (!is_complete()) return text;

  const auto ending = [](const Json& members) {
    std::string rest = "]";
    JsonWriter(rest).members(members);
    return rest + "}";
  };
  Json tail = recorder_.tail(id_);
  signer_.add(ending(tail));
  tail["signature"] = signer_.sign(seed_);
  return text + ending(tail) + "\n";
}

void RecordWriter::keep(const Entry& entry, Json shown) {
  const std::size_t steps = recorder_.match().steps.size();
  const bool is_step =
      find_event<Played>(entry) != nullptr || find_event<Started>(entry) != nullptr;
  const bool took_back = find_event<TookBack>(entry) != nullptr;
  // A takeback starts the turn anew, so nothing since the last step that stands matters.
  while (took_back && !kept_.empty() && (kept_.back().steps > steps || !kept_.back().is_step)) {
    kept_.pop_back();
  }
  const auto* clock = find_event<Clock>(entry);
  const bool resumed = !entry.seat && clock != nullptr;
  if (is_step || took_back || resumed) kept_.push_back({std::move(shown), steps, is_step});
}

OrRefusal<std::string> RecordWriter::convert() {
  Json record = recorder_.tail(id_);
  record.update(recorder_.head());
  Json& log = record["log"] = Json::array();
  for (Kept& kept : kept_) log.push_back(std::move(kept.entry));
  return conversion_->render(record);
}

}  // namespace inarow::match
