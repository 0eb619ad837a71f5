/* Joins in Unreal's frame, walks along +Y, and leaves when it is first hurt.
 * Usage: ghould-c-example [HOST:PORT [TOKEN]] */
#include <stdio.h>
#include <threads.h>

#include "ghould_client.h"

static void print_entities(const char* heading, const GhouldPicture* picture) {
  for (uint32_t index = 0; index < picture->entity_count; ++index) {
    const GhouldEntity* entity = &picture->entities[index];
    printf("%s: %s at %.0f %.0f %.0f, yaw %.0f, playing %s\n", heading, entity->type,
           entity->position.x, entity->position.y, entity->position.z, entity->yaw, entity->clip);
  }
}

static int is_hurt(GhouldClient* client, const GhouldPicture* picture) {
  for (uint32_t index = 0; index < picture->event_count; ++index) {
    const GhouldEvent* event = &picture->events[index];
    if (event->kind == GHOULD_EVENT_DAMAGE && event->other == picture->player) {
      printf("%s lost %u health\n", ghould_player_name(client, event->other), event->amount);
      return 1;
    }
  }
  return 0;
}

/* Returns what went wrong, or NULL. */
static const char* play(GhouldClient* client) {
  const struct timespec frame_time = {.tv_nsec = 16000000};
  GhouldInput input = {0};
  GhouldPicture picture;
  while (ghould_update(client, &input, &picture)) {
    if (ghould_status(client) == GHOULD_ENDED) {
      return ghould_end_reason(client);
    }
    if (picture.entity_count > 0 && input.move.y == 0) {
      print_entities("first", &picture);
      input.move.y = input.aim.y = 1;
    }
    if (is_hurt(client, &picture)) {
      print_entities("last", &picture);
      return NULL;
    }
    thrd_sleep(&frame_time, NULL);
  }
  return ghould_last_error();
}

int main(int argc, char** argv) {
  const GhouldOptions options = {
      .address = argc > 1 ? argv[1] : NULL, .name = "Zoë", .frame = GHOULD_FRAME_UNREAL};
  const GhouldRequest request = {.token = argc > 2 ? argv[2] : NULL};
  GhouldClient* client = ghould_join(&options, &request);
  const char* problem = client != NULL ? play(client) : ghould_last_error();
  if (problem != NULL) {
    fprintf(stderr, "%s\n", problem);
  }
  ghould_destroy(client);
  return problem != NULL;
}
