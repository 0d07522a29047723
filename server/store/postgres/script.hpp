#pragma once

#include "server/store/postgres/values.hpp"

namespace inarow::store::postgres {

// Statements that are sent together. A conflict is an error of the class "integrity constraint
// violation". Its members for logs are in log.cpp.
class Script final : public Writer {
 public:
  explicit Script(Node node = {}) : node_(node) {}

  [[nodiscard]] Node node() const override { return node_; }
  void append(const Append& append) override;
  // It is no error when this one conflicts: it changes nothing, and returns 0 in place of 1.
  void try_append(const Append& append);
  void trim_logs(const TrimLogs& trim) override;

  std::vector<Statement> statements;

 private:
  void execute(Kind kind, std::string_view sql, std::span<const Value> values) override {
    std::string text(sql);
    if (kind == Kind::change_one)
      text = "WITH changed AS (" + text + " RETURNING 1) SELECT expect_one(count(*)) FROM changed";
    statements.emplace_back(std::move(text), values);
  }

  Node node_;
};

}  // namespace inarow::store::postgres
