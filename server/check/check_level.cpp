#include "server/check/check_level.h"

#include <algorithm>
#include <utility>

#include "protocol/messages/plain_text.h"
#include "server/check/checks.h"
#include "server/content/load_stage.h"
#include "server/level/bake.h"

namespace ghould {
namespace {

// The message of an Error starts with the place to blame, which a Problem holds apart.
std::string without_place(std::string_view message, const std::string& place) {
  return std::string(message.starts_with(place + ": ") ? message.substr(place.size() + 2)
                                                       : message);
}

Problem refusal_of(const Marker& marker, std::string_view message) {
  return problem_with(marker, Severity::error, without_place(message, marker.origin));
}

// Bakes again without the doors and links that do not fit, so that the rest can be checked.
void bake_what_fits(Level& level, Problems& problems) {
  while (level.nav == nullptr) {
    try {
      bake(level);
    } catch (const MisfitsError& error) {
      for (const auto& [marker, message] : error.misfits) {
        problems.push_back(refusal_of(marker, message));
        std::erase(level.markers, marker);
      }
    }
  }
}

std::shared_ptr<const Stage> stage_of_what_plays(Level level, const DataFiles& data,
                                                 Problems& problems) {
  Rules rules = load_rules(level, kDefaultTickRate, data);
  std::set<const MonsterType*> types_without_floor;  // so that no bake fails twice
  std::vector<Marker> playable;
  for (const Marker& marker : level.markers) {
    try {
      const MonsterType* type = site_of(marker, *level.nav, rules).type;
      if (type == nullptr || types_without_floor.insert(type).second) {
        add_body_size(level, rules, marker);
        types_without_floor.erase(type);
        playable.push_back(marker);
      }
    } catch (const Error& error) {
      problems.push_back(refusal_of(marker, error.what()));
    }
  }
  level.markers = std::move(playable);
  add_body_sizes(level, rules);
  return std::make_shared<const Stage>(std::move(level), std::move(rules));
}

void check_play(const Level& level, Findings& findings) {
  Problems& problems = findings.problems;
  Survey survey(findings.stage);
  findings.in_play = survey.islands_in_play();
  check_small_units(level, &survey, problems);
  check_faces(level, &survey, problems);
  check_sealed_openings(survey, problems);
  check_start_indoors(survey, problems);
  // The default markers are nobody's mistake, and their ghoul is meant to see the players.
  if (!findings.stage->level().markers.empty()) {
    check_footing(survey, problems);
    check_players_reach(survey, problems);
    check_monsters_reach(survey, problems);
    check_narrow_openings(survey, problems);
    check_safe_spots(survey, problems);
    check_spawns_unseen(survey, problems);
  }
}

// A message that starts "a.obj:7: " is about that line of the file.
Problem problem_with_file(const std::filesystem::path& path, std::string_view message) {
  for (const std::string& name : {path.string(), path.filename().string()}) {
    const std::size_t end = message.find(": ", name.size());
    if (message.starts_with(name + ":") && end != std::string_view::npos) {
      return {Severity::error,
              path.string() + std::string(message.substr(name.size(), end - name.size())),
              std::string(message.substr(end + 2))};
    }
  }
  return {Severity::error, path.string(), std::string(message)};
}

// False if `work` threw.
template <typename Work>
bool blaming_the_file(const std::filesystem::path& path, Problems& problems, Work work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    problems.push_back(problem_with_file(path, error.what()));
    return false;
  }
}

void find_problems(const std::filesystem::path& path, const DataFiles& data, Findings& findings) {
  Problems& problems = findings.problems;
  Level level = read_level(path);
  findings.marker_count = level.markers.size();
  check_routes(level.markers, problems);
  check_names(level.markers, problems);
  if (!check_up_axis(level, problems) || !check_large_units(level, problems)) {
    return;
  }
  if (!blaming_the_file(path, problems, [&] { bake_what_fits(level, problems); })) {
    check_small_units(level, nullptr, problems);
    check_faces(level, nullptr, problems);
    return;
  }
  check_markers_in_solids(level, problems);
  findings.stage = stage_of_what_plays(std::move(level), data, problems);
  check_play(findings.stage->level(), findings);
}

}  // namespace

Findings check_level(const std::filesystem::path& path, const DataFiles& data) {
  Findings findings;
  blaming_the_file(path, findings.problems, [&] { find_problems(path, data, findings); });
  std::ranges::stable_sort(findings.problems, {}, &Problem::severity);
  for (Problem& problem : findings.problems) {
    problem.where = net::plain_text(problem.where);
    problem.message = net::plain_text(problem.message);
  }
  return findings;
}

}  // namespace ghould
