#include "base/text.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <cstdio>

namespace hitmiss {

std::string number_text(double value) {
  for (int digits = 15;; ++digits) {
    std::string text = rounded_text(value, digits);
    double read = 0;
    fast_float::from_chars(text.data(), text.data() + text.size(), read);
    if (read == value || digits == 17) return text;
  }
}

std::string rounded_text(double value, int digits) {
  // std::to_chars would add 100 kB of tables to the page.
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
  while (end > 0 && continues_character(text[end])) --end;
  return concat('"', text.substr(0, end), "…\"");
}

}  // namespace hitmiss
