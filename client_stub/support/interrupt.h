#pragma once

namespace ghould::client {

// From now on SIGINT and SIGTERM only make interrupted() true, so the program can leave cleanly.
void catch_interrupts();
bool interrupted();

}  // namespace ghould::client
