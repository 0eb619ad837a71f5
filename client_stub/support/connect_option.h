#pragma once

#include <string>

#include <CLI/CLI.hpp>

#include "protocol/error.h"
#include "protocol/net/address.h"

namespace ghould::client {

inline void add_connect_option(CLI::App& app, std::string& address) {
  app.add_option("--connect", address, "The server")
      ->type_name("HOST:PORT")
      ->capture_default_str()
      ->check([](const std::string& text) -> std::string {
        try {
          net::HostAndPort::parse(text);
          return "";
        } catch (const Error& error) {
          return error.what();
        }
      });
}

}  // namespace ghould::client
