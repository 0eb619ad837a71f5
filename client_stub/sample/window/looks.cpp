#include "client_stub/sample/window/looks.h"

#include <array>
#include <numeric>
#include <string_view>

#include "client_stub/sample/window/art/art.h"

namespace ghould::sample {
namespace {

constexpr auto kBundledLooks = std::to_array<std::pair<std::string_view, Look>>({
    {"player", {draw_player, {0.33F, 0.62F, 0.42F, 1}, 0.45F}},
    {"ghoul", {draw_ghoul, {1.0F, 0.10F, 0.08F, 1}, 0.55F, 3}},
    {"wanderer", {draw_wraith, {0.55F, 0.90F, 0.20F, 1}, 0.55F, 3}},
    {"fast_wanderer", {draw_wraith, {0.10F, 0.85F, 0.90F, 1}, 0.44F, 3}},
    {"brute", {draw_brute, {1.0F, 0.45F, 0.05F, 1}, 0.68F, 3.5F}},
    {"charger", {draw_charger, {1.0F, 0.82F, 0.10F, 1}, 0.55F, 3}},
    {"shooter", {draw_shooter, {0.70F, 0.25F, 1.0F, 1}, 0.55F, 3}},
    {"guard", {draw_guard, {0.86F, 0.52F, 0.20F, 1}, 0.48F, 2}},
    {"civilian", {draw_civilian, {0.88F, 0.80F, 0.86F, 1}, 0.42F}},
    {"camera", {draw_camera, {0.45F, 0.80F, 1.0F, 1}, 0.4F}},
    {"alarm", {draw_alarm, {1.0F, 0.14F, 0.10F, 1}, 0.35F}},
    {"pickup", {draw_pickup, {1.0F, 0.84F, 0.35F, 1}, 0.4F, 2.5F}},
    {"exit", {draw_exit, kExitLight, 1.1F, 4}},
    {"projectile", {draw_bolt, {1.0F, 0.55F, 0.25F, 1}, 0.3F, 1.5F}},
    {"decoy", {draw_decoy, {0.85F, 0.90F, 0.95F, 1}, 0.3F}},
});

constexpr std::array<Colour, 4> kSpareColours{{{1.0F, 0.25F, 0.60F, 1},
                                               {0.30F, 0.45F, 1.0F, 1},
                                               {0.15F, 0.95F, 0.60F, 1},
                                               {1.0F, 0.62F, 0.55F, 1}}};

}  // namespace

Look look_of(const Catalog::Type& type) {
  for (const auto& [name, look] : kBundledLooks) {
    if (name == type.name) {
      return look;
    }
  }
  // It comes from the name, so that a type looks the same whichever others a server has.
  const Colour colour =
      kSpareColours[std::accumulate(type.name.begin(), type.name.end(), 0U) % kSpareColours.size()];
  if (type.role == Role::thing) {
    return {draw_pickup, colour, 0.4F, 2.5F};
  }
  return type.role == Role::bystander ? Look{draw_civilian, colour, 0.42F}
                                      : Look{draw_ghoul, colour, 0.55F, 3};
}

}  // namespace ghould::sample
