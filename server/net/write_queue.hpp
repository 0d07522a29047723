#pragma once

#include <memory>
#include <vector>

#include "server/host/runtime/executor.hpp"
#include "server/log/out_of_memory.hpp"

namespace inarow::net {

// The connections of a thread that have frames to send. One task writes them all, after the tasks
// that are already waiting: so a mover's patch and reply share a system call.
class WriteQueue {
 public:
  class Writer {
   public:
    virtual ~Writer() = default;
    virtual void write_due() = 0;
  };

  explicit WriteQueue(host::Executor& thread) : thread_(thread) {}

  void add(std::shared_ptr<Writer> writer) {
    if (due_.empty()) thread_.post([this] { write_all(); });
    due_.push_back(std::move(writer));
  }

 private:
  void write_all() {
    const host::Cause::Scope none({});
    writing_.swap(due_);
    for (const auto& writer : writing_) log::runs_out_of_memory([&] { writer->write_due(); });
    writing_.clear();
  }

  host::Executor& thread_;
  std::vector<std::shared_ptr<Writer>> due_;
  std::vector<std::shared_ptr<Writer>> writing_;
};

}  // namespace inarow::net
