// One program for every target, which $INAROW_FUZZ names. scripts/fuzz runs it.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets/mutator.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using namespace inarow::fuzz;

const Target* chosen = nullptr;
MutateJson mutate_json;

std::string mutate_bytes(std::string text) {
  constexpr std::size_t growth = 16;
  const std::size_t size = text.size();
  text.resize(size + growth);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  const char* name = std::getenv("INAROW_FUZZ");
  for (const Target& target : targets()) {
    if (name != nullptr && target.name == name) chosen = &target;
  }
  if (chosen == nullptr) {
    for (const Target& target : targets()) std::cout << target.name << '\n';
    std::exit(name == nullptr ? 0 : 2);
  }
  const Inputs seeds = seeds_of(*chosen);
  if (const char* folder = std::getenv("INAROW_FUZZ_SEEDS")) {
    for (std::size_t i = 0; i < seeds.size(); ++i) {
      std::ofstream(folder + ("/seed-" + std::to_string(i)), std::ios::binary) << seeds[i];
    }
  }
  if (chosen->reads_json) mutate_json = json_mutator(seeds, mutate_bytes);
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  if (mutate_json && seed % 4 != 0) {
    const auto changed = mutate_json({reinterpret_cast<const char*>(data), size}, seed);
    if (changed && changed->size() <= most) return std::ranges::copy(*changed, data).out - data;
  }
  return LLVMFuzzerMutate(data, size, most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
