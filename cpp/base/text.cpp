#include "base/text.hpp"

#include <array>
#include <charconv>
#include <cstdio>

namespace hitmiss {

std::string number_text(double value) {
  std::array<char, 32> buffer{};
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

std::string rounded_text(double value, int digits) {
  // to_chars with a precision would add 100 kB of tables to the page.
  std::array<char, 32> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, value);
  return buffer.data();
}

std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural) {
  std::string digits = std::to_string(count);
  for (auto end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  if (count == 1) return concat(digits, ' ', noun);
  return plural.empty() ? concat(digits, ' ', noun, 's') : concat(digits, ' ', plural);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  if (text.size() <= longest) return concat('"', text, '"');
  std::size_t end = longest;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U)
    --end;  // inside a UTF-8 character
  return concat('"', text.substr(0, end), "…\"");
}

}  // namespace hitmiss
