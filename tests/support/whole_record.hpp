#pragma once

#include "server/match/record.hpp"

namespace inarow::match {

// The record of a finished match, unsigned, and built in one piece where the server streams it.
inline Json whole_record(std::string_view id, std::span<const Entry> log) {
  Recorder recorder;
  Json entries = Json::array();
  for (const Entry& entry : log) {
    if (!recorder.is_complete()) entries.push_back(recorder.add(entry));
  }
  Json record = recorder.tail(id);
  record.update(recorder.head());
  record["log"] = std::move(entries);
  return record;
}

}  // namespace inarow::match
