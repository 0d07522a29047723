#pragma once

#include <any>

#include "server/store/log.hpp"

namespace inarow::store {

// Holds any struct with a `perform(Writer&)`. One that a player can repeat at will also has a
// `stored_size()`: about how many bytes it adds, for their storage budget. One that can't
// be a conflict may say so with a `never_conflicts` member.
class Write {
 public:
  template <class Kind>
  requires requires(const Kind& kind, Writer& sql) { kind.perform(sql); }
  Write(Kind write)
      : perform_([](const Write& self, Writer& sql) { self.get_if<Kind>()->perform(sql); }) {
    if constexpr (requires { write.stored_size(); }) stored_size_ = write.stored_size();
    may_conflict_ = !requires { Kind::never_conflicts; };
    write_.emplace<std::is_same_v<Kind, Append> ? 0 : 1>(std::move(write));
  }

  void perform_on(Writer& sql) const { perform_(*this, sql); }
  [[nodiscard]] std::size_t stored_size() const { return stored_size_; }
  [[nodiscard]] bool may_conflict() const { return may_conflict_; }

  // Null if it is of another kind.
  template <class Kind>
  [[nodiscard]] const Kind* get_if() const {
    if constexpr (std::is_same_v<Kind, Append>) {
      return std::get_if<Append>(&write_);
    } else {
      return std::any_cast<Kind>(std::get_if<std::any>(&write_));
    }
  }
  template <class Kind>
  [[nodiscard]] bool is() const {
    return get_if<Kind>() != nullptr;
  }

 private:
  std::variant<Append, std::any> write_;  // std::any alone would allocate for every move.
  void (*perform_)(const Write&, Writer&);
  std::size_t stored_size_ = 0;
  bool may_conflict_ = true;
};

using Transaction = std::vector<Write>;

enum class Outcome {
  committed,  // On disk.
  conflict,   // Nothing was written.
  failed,     // Nothing was written.
  unknown,    // All or nothing was written: read to find out.
};

class Membership;

// One thread may commit while a second reads, and a third reads open logs.
class Store {
 public:
  virtual ~Store() = default;

  // One outcome for each transaction, in order. A conflict in one leaves the others alone.
  [[nodiscard]] virtual std::vector<Outcome> commit(std::span<const Transaction> batch) = 0;
  // Throws Error.
  [[nodiscard]] virtual Reader& reader() = 0;
  // On a connection of its own. Throws Error.
  [[nodiscard]] virtual std::optional<OpenLog> open_log(const std::string& match) = 0;
  // Whether the database has reported damage since it was opened. Any thread may ask.
  [[nodiscard]] virtual bool damaged() const { return false; }
  // Null unless it was opened for a node of a cluster.
  [[nodiscard]] virtual Membership* membership() { return nullptr; }
};

}  // namespace inarow::store
