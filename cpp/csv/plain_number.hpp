#pragma once

#include <fast_float/fast_float.h>

#include <string_view>

namespace hitmiss {

/// Reads the number that `text` starts with, as programs write it, correctly rounded. Gives the count of its
/// bytes, or 0 if there is none. A number past the range of a double becomes infinite or zero.
inline std::size_t read_plain_number(std::string_view text, char decimal, double& value) {
  const fast_float::parse_options options(fast_float::chars_format::general, decimal);
  return fast_float::from_chars_advanced(text.data(), text.data() + text.size(), value, options).ptr -
         text.data();
}

}  // namespace hitmiss
