#include <ghould/game.h>

#include "moth.h"
#include "moth_file.h"
#include "vigil.h"

int main(int argc, char** argv) {
  ghould::game::add_mode<vigil::Vigil>("vigil");
  ghould::game::add_thing_type("flare");
  ghould::game::add_state_kind<vigil::Circle>("circle");
  ghould::game::add_condition<vigil::Strayed>("strayed");
  ghould::game::add_monster_file("moth", kMothFile);
  return ghould::game::run(argc, argv);
}
