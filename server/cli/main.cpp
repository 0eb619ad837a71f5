#include "ghould/game.h"

int main(int argc, char** argv) {
  return ghould::game::run(argc, argv);
}
