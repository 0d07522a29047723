#pragma once

#include "client-cli/commands/context.hpp"
#include "client-cli/engine/scheduler.hpp"

// What the three forms of `inarow engine` share.
namespace inarow::cli {

void print_aside(const std::string& line);
void print_fault(const std::string& name, const engine::Fault& fault);

// At most `longest` characters, and then dots.
[[nodiscard]] std::string engine_name(const std::vector<std::string>& command,
                                      std::size_t longest = 29);
[[nodiscard]] engine::Setup engine_setup(const EngineFlags& engine_flags);

// Whether the program can be run at all. If not, it says why.
[[nodiscard]] bool can_run(client::EventLoop& loop, const std::string& name,
                           const engine::Setup& setup);

// Registers the context's guest as a bot. Its password is random and is not kept: the token and the
// recovery code in the reply stand in for it.
[[nodiscard]] client::Reply register_bot(engine::MatchClient& caller, const std::string& name);

// Each returns the exit code.
int stay_online(GlobalFlags global, const MatchFlags& match_flags, const EngineFlags& engine_flags);
int run_round_robin(GlobalFlags global, const MatchFlags& match_flags,
                    const EngineFlags& engine_flags);

inline constexpr int engine_failed = 3;

}  // namespace inarow::cli
