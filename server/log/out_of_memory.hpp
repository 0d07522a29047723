#pragma once

#include <new>

#include "server/log/log.hpp"

namespace inarow::log {

// Runs `task`. True, and logged, if that ended for want of memory.
template <class Task>
bool runs_out_of_memory(Task&& task) try {
  std::forward<Task>(task)();
  return false;
} catch (const std::bad_alloc&) {
  error("out of memory: a request or a connection has failed");
  return true;
}

}  // namespace inarow::log
