/* Joins, lights a flare, and prints the mode's answer and its state.
 * Usage: vigil-flare [HOST:PORT] */
#include <ghould_client.h>
#include <stdio.h>
#include <threads.h>

/* Returns what went wrong, or NULL. */
static const char* light_flare(GhouldClient* client) {
  const struct timespec frame_time = {.tv_nsec = 16000000};
  const GhouldInput input = {0};
  GhouldPicture picture;
  int has_asked = 0;
  while (ghould_update(client, &input, &picture)) {
    if (ghould_status(client) == GHOULD_ENDED) {
      return ghould_end_reason(client);
    }
    if (!has_asked && ghould_status(client) == GHOULD_PLAYING) {
      has_asked = ghould_send_message(client, "flare", 5);
    }
    GhouldBytes answer;
    GhouldBytes state;
    if (ghould_message_count(client) > 0 && ghould_message(client, 0, &answer) &&
        ghould_mode_state(client, &state)) {
      printf("%s\n%s\n", answer.data, state.data);
      return NULL;
    }
    thrd_sleep(&frame_time, NULL);
  }
  return ghould_last_error();
}

int main(int argc, char** argv) {
  const GhouldOptions options = {.address = argc > 1 ? argv[1] : NULL};
  GhouldClient* client = ghould_connect(&options);
  const char* problem = client != NULL ? light_flare(client) : ghould_last_error();
  if (problem != NULL) {
    fprintf(stderr, "%s\n", problem);
  }
  ghould_destroy(client);
  return problem != NULL;
}
