#pragma once

#include <cstdint>

namespace ghould {

// Each prints its figures beside its baseline's, and returns whether it met its targets.
// The seed picks the level and all that happens in it.
bool bench_horde(std::uint64_t seed);
bool bench_grounds(std::uint64_t seed);
bool bench_multitude(std::uint64_t seed);
bool bench_monsters(std::uint64_t seed);
bool bench_bake(std::uint64_t seed);
bool bench_ready(std::uint64_t seed);
bool bench_commands(std::uint64_t seed);
bool bench_bestiary(std::uint64_t seed);
bool bench_crowd_quality(std::uint64_t seed);
bool bench_matches(std::uint64_t seed);
bool bench_clients(std::uint64_t seed);
bool bench_bots(std::uint64_t seed);
bool bench_view(std::uint64_t seed);
bool bench_routes(std::uint64_t seed);

}  // namespace ghould
