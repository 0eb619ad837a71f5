#include "server/replay/explanation.h"

#include <fmt/format.h>

#include "protocol/messages/plain_text.h"
#include "server/replay/examination.h"
#include "server/replay/json_numbers.h"

namespace ghould {
namespace {

using Report = nlohmann::ordered_json;

std::string headline_of(const Inquiry& inquiry) {
  const std::string who = fmt::format("At {:.2f} s, {} ({})", inquiry.replay.seconds(),
                                      inquiry.name_of(inquiry.id), inquiry.type);
  if (const auto end = inquiry.died ? inquiry.died : inquiry.left) {
    return fmt::format("{} has been {} since {:.2f} s.", who, inquiry.died ? "dead" : "gone",
                       inquiry.seconds_of(*end));
  }
  const auto& [tick, state, why] = inquiry.state;
  return fmt::format("{} has been in the state '{}' since {:.2f} s{}.", who, state,
                     inquiry.seconds_of(tick), why.empty() ? "" : ", because " + why);
}

// Each finding's text, with those of its look and its rays further in.
void add_lines(const Report& findings, std::size_t indent, std::string& words) {
  if (findings.is_array()) {
    for (const auto& finding : findings) {
      add_lines(finding, indent, words);
    }
  } else if (findings.is_object()) {
    words += std::string(indent, ' ') + net::plain_text(findings["text"].get<std::string>()) + '\n';
    for (const char* part : {"look", "rays"}) {
      add_lines(findings.value(part, Report()), indent + 2, words);
    }
  }
}

}  // namespace

Explanation::Explanation(const Inquiry& inquiry) : words(headline_of(inquiry) + '\n') {
  const bool is_there = !inquiry.died && !inquiry.left;
  Report findings{{"t", rounded(inquiry.replay.seconds())},
                  {"monster", inquiry.name_of(inquiry.id)},
                  {"id", inquiry.id},
                  {"type", inquiry.type},
                  {"alive", is_there},
                  {"state", inquiry.state.to},
                  {"since", rounded(inquiry.seconds_of(inquiry.state.tick))},
                  {"reproduced", inquiry.replay.match() != nullptr},
                  {"text", headline_of(inquiry)}};
  // So that a program finds every key, whatever there is to tell.
  for (const char* key : {"at", "facing", "rule", "target", "gave_up"}) {
    findings[key] = nullptr;
  }
  for (const char* key : {"sight", "hearing", "timers", "edges"}) {
    findings[key] = Report::array();
  }
  if (is_there && inquiry.replay.match() != nullptr) {
    examine(inquiry, findings);
  }
  for (const auto& [key, heading] : {std::pair{"rule", "The rule that last fired"},
                                     {"target", "Its target"},
                                     {"gave_up", "Its last target"},
                                     {"sight", "Sight"},
                                     {"hearing", "Hearing"},
                                     {"timers", "Timers"},
                                     {"edges", "Rules that have not fired"}}) {
    if (!findings[key].empty()) {
      words += fmt::format("\n{}\n", heading);
      add_lines(findings[key], 2, words);
    }
  }
  json = findings.dump(-1, ' ', false, Report::error_handler_t::replace) + '\n';
}

}  // namespace ghould
