#pragma once

#include <cmath>

#include "client_stub/library/client.h"

namespace ghould::sample {

struct PlayOptions {
  client::Options client;
  double seconds = INFINITY;  // counted from the end of the join
  bool overlay = false;
};

// Both play until the time is up or the user quits, and throw Error if the connection ended first.
void play_in_window(const PlayOptions& options);
// The player stands still or spectates, and each event goes to stdout as a line of JSON.
void play_headless(const PlayOptions& options);

}  // namespace ghould::sample
