#pragma once

#include "client_stub/sample/window/pen.h"

// The drawings that a Look can name. Poses come from a clip's phase and whether it loops, so a
// monster's new clip needs no new art.
namespace ghould::sample {

constexpr Colour kBone{0.78F, 0.80F, 0.72F, 1};
constexpr Colour kSteel{0.55F, 0.58F, 0.64F, 1};
constexpr std::array<float, 2> kSides{-1.0F, 1.0F};

// people.cpp
void draw_player(const Pen& pen, const Figure& figure);
void draw_guard(const Pen& pen, const Figure& figure);
void draw_civilian(const Pen& pen, const Figure& figure);
void draw_corpse(const Pen& pen, const Figure& figure);

// beasts.cpp
void draw_ghoul(const Pen& pen, const Figure& figure);
void draw_wraith(const Pen& pen, const Figure& figure);
void draw_brute(const Pen& pen, const Figure& figure);
void draw_charger(const Pen& pen, const Figure& figure);
void draw_shooter(const Pen& pen, const Figure& figure);

// things.cpp
void draw_camera(const Pen& pen, const Figure& figure);
void draw_alarm(const Pen& pen, const Figure& figure);
void draw_pickup(const Pen& pen, const Figure& figure);
void draw_exit(const Pen& pen, const Figure& figure);
void draw_bolt(const Pen& pen, const Figure& figure);
void draw_decoy(const Pen& pen, const Figure& figure);

}  // namespace ghould::sample
