#pragma once

#include <string>
#include <string_view>

#include "server/host/vitals.h"

namespace ghould {

std::string_view name_of(Vitals::State state);

// The vitals, and this process's own figures, in Prometheus's text format.
std::string metrics_text(const Vitals& vitals);

}  // namespace ghould
