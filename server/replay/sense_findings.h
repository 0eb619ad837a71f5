#pragma once

#include <nlohmann/json.hpp>

#include "server/replay/inquiry.h"

// One look or one noise as JSON, with its figures and with a `text` that says it in words.
namespace ghould {

// Every key of a look but its text, as for a player whom the monster does not look for.
nlohmann::ordered_json bare_look(const std::string& player, double seconds, float distance);
nlohmann::ordered_json finding_of(const Inquiry& inquiry, const Testimony::Look& look);
nlohmann::ordered_json finding_of(const Inquiry& inquiry, const Testimony::Sound& sound);

}  // namespace ghould
