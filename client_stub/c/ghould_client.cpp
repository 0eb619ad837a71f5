#include "client_stub/c/ghould_client.h"

#include <array>
#include <charconv>
#include <cstdio>
#include <set>
#include <string>

#include "client_stub/c/plain_picture.h"
#include "protocol/error.h"

using ghould::Error;
using ghould::client::Status;

static_assert(static_cast<int>(Status::ended) == GHOULD_ENDED);

struct GhouldClient {
  // Keeps a copy until the next update.
  const char* lend(std::string_view text) { return lent.emplace(text).first->c_str(); }

  const ghould::client::Client& joined() const {
    if (!has_joined) {
      throw Error("the client has not joined a game");
    }
    return client;
  }

  ghould::client::EngineFrame frame;
  ghould::client::Client client;
  bool has_joined = false;
  ghould::Input input;
  ghould::client::PlainPicture picture;
  std::set<std::string> lent;
};

namespace {

// Not a string, so that noting an error cannot fail.
thread_local std::array<char, 512> last_error{};

template <typename Call>
auto guarded(Call call) noexcept -> decltype(call()) {
  try {
    return call();
  } catch (const std::exception& error) {
    std::snprintf(last_error.data(), last_error.size(), "%s", error.what());
    return {};
  }
}

template <typename Value>
Value& required(Value* pointer, const char* name) {
  if (pointer == nullptr) {
    throw Error("'{}' is null", name);
  }
  return *pointer;
}

ghould::net::Secret parse_secret(std::string_view text) {
  constexpr std::size_t kDigits = 16;
  if (text.size() != 2 * kDigits ||
      text.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
    throw Error("a secret must be {} hexadecimal digits", 2 * kDigits);
  }
  ghould::net::Secret secret{};
  for (std::uint64_t& half : secret) {
    std::from_chars(text.data(), text.data() + kDigits, half, 16);
    text.remove_prefix(kDigits);
  }
  return secret;
}

void set_if_given(std::string& option, const char* text) {
  if (text != nullptr) {
    option = text;
  }
}

ghould::client::Options library_options(const GhouldOptions& given, const GhouldRequest& request) {
  ghould::client::Options options;
  set_if_given(options.address, given.address);
  set_if_given(options.name, given.name);
  set_if_given(options.token, request.token);
  set_if_given(options.match, request.match);
  set_if_given(options.level, request.level);
  if (given.secret != nullptr) {
    options.secret = parse_secret(given.secret);
  }
  return options;
}

GhouldBytes bytes_of(const std::string& bytes) {
  return {bytes.c_str(), static_cast<std::uint32_t>(bytes.size())};
}

}  // namespace

const char* ghould_last_error() {
  return last_error.data();
}

GhouldClient* ghould_connect(const GhouldOptions* options) {
  const GhouldRequest any_game{};
  return ghould_join(options, &any_game);
}

GhouldClient* ghould_join(const GhouldOptions* options, const GhouldRequest* request) {
  return guarded([&] {
    const GhouldOptions& given = required(options, "options");
    return new GhouldClient{
        ghould::client::EngineFrame(given.frame),
        ghould::client::Client(library_options(given, required(request, "request")))};
  });
}

std::int32_t ghould_update(GhouldClient* client, const GhouldInput* input, GhouldPicture* picture) {
  return guarded([&] {
    required(picture, "picture") = {};
    GhouldClient& self = required(client, "client");
    self.input = self.frame.input(required(input, "input"), self.input);
    self.lent.clear();
    const ghould::client::Picture drawn = self.client.update(self.input);
    self.has_joined = self.has_joined || self.client.status() == Status::playing;
    if (self.has_joined) {
      *picture = self.picture.fill(drawn, self.client, self.frame);
    }
    return 1;
  });
}

std::int32_t ghould_status(const GhouldClient* client) {
  return static_cast<std::int32_t>(client != nullptr ? client->client.status() : Status::ended);
}

const char* ghould_end_reason(const GhouldClient* client) {
  return guarded([&] { return required(client, "client").client.end_reason().c_str(); });
}

std::int32_t ghould_session(GhouldClient* client, GhouldSession* session) {
  return guarded([&] {
    const ghould::client::Session& joined = required(client, "client").joined().session();
    const auto [high, low] = joined.secret.value_or(ghould::net::Secret{});
    required(session, "session") = {joined.level_name.c_str(),
                                    client->lend(fmt::format("{:016x}{:016x}", high, low)),
                                    joined.level_hash, joined.movement.tick_rate};
    return 1;
  });
}

float ghould_closing_in(const GhouldClient* client) {
  constexpr float kNotClosing = -1;
  return client != nullptr ? client->client.closing_in().value_or(kNotClosing) : kNotClosing;
}

const char* ghould_match_name(const GhouldClient* client) {
  return guarded([&] { return required(client, "client").joined().session().match.c_str(); });
}

std::int32_t ghould_link_quality(const GhouldClient* client, GhouldLinkQuality* quality) {
  return guarded([&] {
    const ghould::client::LinkQuality link = required(client, "client").joined().link_quality();
    required(quality, "quality") = {link.rtt_ms,
                                    link.jitter_ms,
                                    link.loss_percent,
                                    link.delay_ms,
                                    link.snapshots_per_second,
                                    link.bytes_per_second,
                                    client->frame.length(link.prediction_error_m),
                                    link.silence_ms};
    return 1;
  });
}

const char* ghould_player_name(GhouldClient* client, std::uint32_t id) {
  return guarded([&] {
    GhouldClient& self = required(client, "client");
    return self.lend(self.joined().name_of(id));
  });
}

std::int32_t ghould_mode_state(const GhouldClient* client, GhouldBytes* state) {
  return guarded([&] {
    required(state, "state") = bytes_of(required(client, "client").client.mode_state());
    return 1;
  });
}

std::uint32_t ghould_message_count(const GhouldClient* client) {
  return client != nullptr ? static_cast<std::uint32_t>(client->client.messages().size()) : 0;
}

std::int32_t ghould_message(const GhouldClient* client, std::uint32_t index, GhouldBytes* message) {
  return guarded([&] {
    const std::span messages = required(client, "client").client.messages();
    if (index >= messages.size()) {
      throw Error("there is no message {}; the last update received {}", index, messages.size());
    }
    required(message, "message") = bytes_of(messages[index]);
    return 1;
  });
}

std::int32_t ghould_send_message(GhouldClient* client, const void* data, std::uint32_t size) {
  return guarded([&] {
    const char* first = size > 0 ? &required(static_cast<const char*>(data), "data") : "";
    if (!required(client, "client").client.send_message({first, size})) {
      throw Error("the client is not playing");
    }
    return 1;
  });
}

void ghould_destroy(GhouldClient* client) {
  delete client;
}
