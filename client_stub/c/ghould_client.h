/* The C API of libghould_client. docs/engines.md shows how to use it.
 *
 * A call that fails returns 0 or NULL, and ghould_last_error() says why. All text is UTF-8. What a
 * call points to belongs to the client, and lasts until its next ghould_update() or
 * ghould_destroy(). A client is for one thread at a time. */
#ifndef GHOULD_CLIENT_H
#define GHOULD_CLIENT_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The axes and the unit of every position, direction, velocity, length and yaw, in and out. */
enum GhouldFrame {
  GHOULD_FRAME_GLTF,  /* Right-handed, Y up, metres. Yaw turns from +Z to +X. Also Godot's. */
  GHOULD_FRAME_UNITY, /* Left-handed, Y up, metres. Yaw turns from +Z to +X. */
  GHOULD_FRAME_UNREAL /* Left-handed, Z up, centimetres. Yaw turns from +X to +Y. */
};

/* After a timeout, a client tries to take its character again by itself. */
enum GhouldStatus { GHOULD_CONNECTING, GHOULD_PLAYING, GHOULD_RECONNECTING, GHOULD_ENDED };

/* How fast, and how loudly, a player moves. */
enum GhouldGait { GHOULD_WALK, GHOULD_SPRINT, GHOULD_CROUCH };

/* Bits of GhouldInput.buttons. */
enum GhouldButton { GHOULD_SHOOT = 1, GHOULD_STRIKE = 2, GHOULD_USE = 4, GHOULD_TOSS = 8 };

/* What kind of thing an entity is. */
enum GhouldRole {
  GHOULD_ROLE_PLAYER,
  GHOULD_ROLE_MONSTER,
  GHOULD_ROLE_BYSTANDER,
  GHOULD_ROLE_DOOR,
  GHOULD_ROLE_CAMERA,
  GHOULD_ROLE_ALARM,
  GHOULD_ROLE_PROJECTILE,
  GHOULD_ROLE_THING /* What the game's mode has put there, such as a "pickup" or an "exit". */
};

/* Each says which fields of GhouldEvent it uses, besides the tick and the subject. */
enum GhouldEventKind {
  GHOULD_EVENT_SPAWN,     /* name: the type */
  GHOULD_EVENT_DEATH,     /* other: the killer, or 0 */
  GHOULD_EVENT_LEAVE,     /* none */
  GHOULD_EVENT_ANIMATION, /* name: the clip that started */
  GHOULD_EVENT_CUE,       /* name: the sound */
  GHOULD_EVENT_DAMAGE,    /* other: the victim; amount: the health lost */
  GHOULD_EVENT_RADIO,     /* name: the call */
  GHOULD_EVENT_ALERT      /* no subject; name: the cause; amount: the new level */
};

/* One player's connection to a server. */
typedef struct GhouldClient GhouldClient;

/* In the client's frame. */
typedef struct GhouldVector {
  float x, y, z;
} GhouldVector;

/* Zeros give the defaults. */
typedef struct GhouldOptions {
  const char* address; /* "HOST:PORT". NULL is "127.0.0.1:7777". */
  const char* name;    /* 1 to 64 bytes. NULL is "player". */
  const char* secret;  /* Of an earlier GhouldSession, to take its character again; or NULL. */
  int32_t frame;       /* A GhouldFrame. */
} GhouldOptions;

/* Which game to join. Each may be NULL or empty. */
typedef struct GhouldRequest {
  const char* token; /* For a server with a key. Its player overrides GhouldOptions.name. */
  const char* match; /* A room code. With none, the token's match, or else any open one. */
  const char* level; /* If this client starts the match. With none, the server's first. */
} GhouldRequest;

/* What the player wants now. Zeros stand still. */
typedef struct GhouldInput {
  GhouldVector move; /* Its upward part is ignored. A length of 1 or more is full speed. */
  GhouldVector aim;  /* Where to face and shoot, of any length. Zero keeps the last aim. */
  int32_t gait;      /* A GhouldGait. */
  uint32_t buttons;  /* The GhouldButtons that are down. */
  float voice;       /* How loudly the player is speaking, from 0 to 1. */
} GhouldInput;

/* Something to draw. The client's own player is predicted, and the others are interpolated. */
typedef struct GhouldEntity {
  uint32_t id;
  int32_t role; /* A GhouldRole. */
  const char* type;
  const char* clip;
  float clip_time;       /* Seconds into the clip: wrapped if it loops, or else held at its end. */
  float clip_speed;      /* 1 is normal. */
  GhouldVector position; /* Of the feet. */
  GhouldVector velocity; /* Units a second. */
  GhouldVector forward;  /* Level, and of length 1. */
  float yaw;             /* The same, in degrees from -180 to 180. */
  float radius;
  float height;
  uint32_t health; /* 0 is dead. */
  uint32_t max_health;
} GhouldEntity;

/* Something that happened. It may name an entity that is out of sight. */
typedef struct GhouldEvent {
  int32_t kind; /* A GhouldEventKind. */
  uint32_t tick;
  uint32_t subject;
  uint32_t other;
  uint32_t amount;
  const char* name; /* Empty if the kind has none. */
} GhouldEvent;

/* A door of the level, as the server last told of it and as this player has since worked it. */
typedef struct GhouldDoor {
  uint32_t id;           /* Of its entity. */
  GhouldVector position; /* The middle of its foot. */
  GhouldVector forward;  /* The way through it. */
  float width;
  float height;
  int32_t is_open;
} GhouldDoor;

/* What to show in one frame. It is empty until the status has reached GHOULD_PLAYING. */
typedef struct GhouldPicture {
  double tick;                  /* The moment that others are drawn at. */
  const GhouldEntity* entities; /* In order of id. */
  const GhouldEvent* events;    /* Those that are now due, once each and in order. */
  const GhouldDoor* doors;
  uint32_t entity_count;
  uint32_t event_count;
  uint32_t door_count;
  uint32_t player;     /* The id of the client's own entity. */
  int32_t alert_level; /* From 1 to 4. */
} GhouldPicture;

/* What the server said on joining. */
typedef struct GhouldSession {
  const char* level_name;
  const char* secret; /* 32 hexadecimal digits. Keep it as a password is kept. */
  uint64_t level_hash;
  int32_t tick_rate;
} GhouldSession;

/* Over the last few seconds. */
typedef struct GhouldLinkQuality {
  float rtt_ms;
  float jitter_ms;
  float loss_percent;
  float delay_ms; /* Of the interpolation. */
  float snapshots_per_second;
  float bytes_per_second;
  float prediction_error; /* The worst, as a length. */
  float silence_ms;       /* Since the last snapshot. */
} GhouldLinkQuality;

/* From the game's mode. A zero follows them, so text can be read as it is. */
typedef struct GhouldBytes {
  const char* data;
  uint32_t size;
} GhouldBytes;

/* Why this thread's last failed call failed. It lasts until another fails, and is never NULL. */
const char* ghould_last_error(void);

/* Starts to connect, and keeps trying for 10 s. It blocks only to look up a host's name. */
GhouldClient* ghould_connect(const GhouldOptions* options);

/* The same, with a token, a match or a level. */
GhouldClient* ghould_join(const GhouldOptions* options, const GhouldRequest* request);

/* Receives, sends and interpolates. Call it once a frame, at any frame rate and in any status. */
int32_t ghould_update(GhouldClient* client, const GhouldInput* input, GhouldPicture* picture);

/* A GhouldStatus. NULL gives GHOULD_ENDED. */
int32_t ghould_status(const GhouldClient* client);

/* Why the status is GHOULD_ENDED, for a person to read. It is empty until then. */
const char* ghould_end_reason(const GhouldClient* client);

/* Fails until the status has reached GHOULD_PLAYING. */
int32_t ghould_session(GhouldClient* client, GhouldSession* session);

/* The most seconds that the match has left if the server is closing, or else -1. */
float ghould_closing_in(const GhouldClient* client);

/* Empty if the match has none. Fails until the status has reached GHOULD_PLAYING. */
const char* ghould_match_name(const GhouldClient* client);

/* Fails until the status has reached GHOULD_PLAYING. */
int32_t ghould_link_quality(const GhouldClient* client, GhouldLinkQuality* quality);

/* Empty for an id that is no player's. Fails until the status has reached GHOULD_PLAYING. */
const char* ghould_player_name(GhouldClient* client, uint32_t id);

/* The latest that the game's mode has shared. It is empty if there is none. */
int32_t ghould_mode_state(const GhouldClient* client, GhouldBytes* state);

/* How many messages from the mode the last ghould_update() received. NULL gives 0. */
uint32_t ghould_message_count(const GhouldClient* client);

/* One of those, counting from 0 in the order that they were sent. */
int32_t ghould_message(const GhouldClient* client, uint32_t index, GhouldBytes* message);

/* Up to 400 bytes to the mode, once and in order. Fails unless the status is GHOULD_PLAYING. */
int32_t ghould_send_message(GhouldClient* client, const void* data, uint32_t size);

/* Leaves the game, which frees the seat at once, and frees the client. NULL is allowed. */
void ghould_destroy(GhouldClient* client);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
