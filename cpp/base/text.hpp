#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace hitmiss {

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
