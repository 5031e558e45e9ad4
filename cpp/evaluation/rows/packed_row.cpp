#include "evaluation/rows/packed_row.hpp"

#include <algorithm>
#include <string_view>

namespace hitmiss {
namespace {

void append_escaped(std::string& json, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  const auto is_special = [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; };
  for (;;) {
    const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, is_special) - text.begin());
    json += text.substr(0, plain);
    if (plain == text.size()) return;
    const auto byte = static_cast<unsigned char>(text[plain]);
    json.append({'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]});
    text.remove_prefix(plain + 1);
  }
}

}  // namespace

std::string packed_row(std::span<const std::string> cells) {
  std::size_t length = 0;
  for (const std::string& cell : cells) length += cell.size() + 3;
  std::string json;
  json.reserve(length);
  for (const std::string& cell : cells) {
    json += json.empty() ? "\"" : ",\"";
    append_escaped(json, cell);
    json += '"';
  }
  return json;
}

}  // namespace hitmiss
