#include "server/page/page.h"

#include <array>

#include <fmt/core.h>
#include <sodium.h>

#include "server/page/web_files.h"

namespace ghould {
namespace {

// How a Content-Security-Policy allows an inline script or style, and no other.
std::string policy_source(std::string_view text) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
  std::array<char, 2 * hash.size()> base64{};
  return fmt::format("'sha256-{}'", sodium_bin2base64(base64.data(), base64.size(), hash.data(),
                                                      hash.size(), sodium_base64_VARIANT_ORIGINAL));
}

}  // namespace

std::string page_around(std::string_view data) {
  const std::string policy = fmt::format(
      "default-src 'none'; script-src {}; style-src {}; base-uri 'none'; form-action 'none'; "
      "require-trusted-types-for 'script'",
      policy_source(web_script()), policy_source(web_style()));
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ghould replay</title>
<style>{}</style>
</head>
<body>
{}<script type="application/json" id="data">{}</script>
<script type="module">{}</script>
</body>
</html>
)",
                     policy, web_style(), web_body(), data, web_script());
}

}  // namespace ghould
