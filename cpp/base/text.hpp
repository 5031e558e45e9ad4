#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace hitmiss {

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool is_ascii(std::string_view text) {
  char bits = 0;
  for (const char byte : text) bits = static_cast<char>(bits | byte);  // without an early exit, it vectorises
  return is_ascii(bits);
}
/// Whether a byte of UTF-8 belongs to the same character as the one before it.
constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// The shortest text that reads back as exactly this number.
std::string number_text(double value);
/// At most `digits` significant digits, for messages.
std::string rounded_text(double value, int digits = 3);
/// "1 row", "12,500 rows". The plural adds an s unless it is given.
std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural = {});
/// Users' text in double quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

/// Joins texts and numbers.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&]<class Part>(const Part& part) {
    if constexpr (std::floating_point<Part>) {
      text += number_text(part);
    } else if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

}  // namespace hitmiss
