#pragma once

#include <string_view>

#include "server/host/rooms.h"

// The wording and the fields of what a Host logs.
namespace ghould {

void log_join(Membership seat, const net::Address& from, bool is_return);
void log_departure(Membership seat, net::Reason reason, std::string_view detail, bool seat_is_held);
void log_abandoned(Membership seat);
void log_refusal(const net::Address& from, net::Reason reason, std::string_view detail);
void log_flooder(const net::Address& from);
void log_result(const Room& room, std::span<const game::Field> result);
void log_match_failure(const Room& room, std::string_view cause, std::string_view detail);

}  // namespace ghould
