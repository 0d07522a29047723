#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

namespace inarow::net {

// Places, of which each holder may have so many. Threads may share it. It must outlive its tickets.
class Quota {
  using Holders = std::unordered_map<std::string, std::size_t>;

  struct GiveBack {
    Quota* quota;
    void operator()(Holders::value_type* holder) const;
  };

 public:
  using Ticket = std::unique_ptr<Holders::value_type, GiveBack>;

  explicit Quota(std::size_t most) : most_(most) {}

  // Empty if the holder has all that it may.
  [[nodiscard]] Ticket take(const std::string& holder = "");
  [[nodiscard]] std::size_t taken() const;
  [[nodiscard]] std::size_t most() const { return most_; }

 private:
  std::size_t most_;
  mutable std::mutex mutex_;
  Holders holders_;
  std::size_t taken_ = 0;
};

}  // namespace inarow::net
