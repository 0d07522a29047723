#pragma once

#include <cstdio>

#include "server/store/postgres/connection.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::testing {

// A real PostgreSQL that ends with this process, however that ends.
class Postgres {
 public:
  // The URL of its database, which this empties. The first call starts it.
  static std::string empty_database() {
    static const Postgres shared;
    std::string url = "postgresql://player1:the-password@/postgres?host=" + shared.folder();
    store::postgres::Connection(url).run_script("DROP SCHEMA IF EXISTS inarow CASCADE");
    return url;
  }

 private:
  struct Close {
    void operator()(std::FILE* pipe) const { ::pclose(pipe); }
  };

  Postgres() : guard_(::popen(command("guard").c_str(), "we")) {
    if (std::system(command("start").c_str()) != 0) throw std::runtime_error("no PostgreSQL");
  }

  [[nodiscard]] std::string folder() const { return folder_.path().string(); }
  [[nodiscard]] std::string command(const std::string& verb) const {
    return "exec tests/support/postgres.sh " + verb + " '" + folder() + "'";
  }

  TemporaryFolder folder_;
  std::unique_ptr<std::FILE, Close> guard_;
};

}  // namespace inarow::testing
