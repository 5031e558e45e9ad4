#pragma once

#include <fast_float/fast_float.h>

#include <string_view>

namespace hitmiss {

/// Reads the number that `text` starts with, as programs write it, correctly rounded. Gives the count of its
/// bytes, or 0 if there is none. A number past the range of a double becomes infinite or zero.
inline std::size_t read_plain_number(std::string_view text, char decimal, double& value) {
  const fast_float::parse_options options(fast_float::chars_format::general, decimal);
  // The library's two steps are called apart so that both are inlined, which saves a fifth of the time.
  auto parts = fast_float::parse_number_string<false>(text.data(), text.data() + text.size(), options);
  if (!parts.valid) {  // it may yet be inf or nan
    return fast_float::from_chars_advanced(text.data(), text.data() + text.size(), value, options).ptr -
           text.data();
  }
  [[clang::always_inline]] return fast_float::from_chars_advanced(parts, value).ptr - text.data();
}

}  // namespace hitmiss
