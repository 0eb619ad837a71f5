#pragma once

#include <string>
#include <vector>

#include "server/balance/rounds.h"

namespace ghould {

// A row for each value of one key. With no key there is one row.
struct BalanceTable {
  struct Row {
    std::string value;
    Balance balance;
  };

  std::string text() const;
  // An object on a line for each row.
  std::string json_lines() const;

  std::string key;
  std::vector<Row> rows;
};

}  // namespace ghould
