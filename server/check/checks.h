#pragma once

#include "server/check/problem.h"
#include "server/check/survey.h"

// Each adds what it finds to `problems`.

namespace ghould {

// The other kinds may hang on a wall, lie on furniture or be part of the navmesh.
inline bool stands_on_floor(MarkerKind kind) {
  using enum MarkerKind;
  return kind == player_spawn || kind == monster || kind == reinforcement || kind == patrol ||
         kind == exit;
}

// These need no bake. They return false if the level is not worth one.
bool check_large_units(const Level& level, Problems& problems);
bool check_up_axis(const Level& level, Problems& problems);
// `survey` is null for a level that did not bake.
void check_small_units(const Level& level, const Survey* survey, Problems& problems);
void check_faces(const Level& level, const Survey* survey, Problems& problems);

// These three take all the markers, even those that cannot be played.
void check_routes(std::span<const Marker> markers, Problems& problems);
void check_names(std::span<const Marker> markers, Problems& problems);
void check_markers_in_solids(const Level& level, Problems& problems);

void check_start_indoors(const Survey& survey, Problems& problems);
void check_footing(const Survey& survey, Problems& problems);
void check_players_reach(Survey& survey, Problems& problems);
void check_monsters_reach(Survey& survey, Problems& problems);
void check_narrow_openings(Survey& survey, Problems& problems);
void check_sealed_openings(const Survey& survey, Problems& problems);
void check_safe_spots(const Survey& survey, Problems& problems);
void check_spawns_unseen(const Survey& survey, Problems& problems);

}  // namespace ghould
