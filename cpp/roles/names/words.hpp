#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmiss {

/// Lower case, for Latin and Cyrillic letters.
std::string fold_case(std::string_view text);

bool all_digits(std::string_view text);

struct HeaderWord {
  std::string text;       // lower case, without accents
  std::size_t begin = 0;  // its bytes in the source
  std::size_t end = 0;
  std::uint32_t cues = 0;  // filled in by read_heading
};

/// Splits at punctuation, at camelCase and around numbers. Each Chinese, Japanese or Korean sign is a word.
/// Only the first 64 words are kept.
std::vector<HeaderWord> split_words(std::string_view text);

/// The words run together, so that "not_spam" and "NotSpam" are equal. Two numbers stay apart.
std::string squash(std::span<const HeaderWord> words);

/// "runs/xgb.csv.gz" is "xgb.csv.gz".
std::string_view base_name(std::string_view path);
/// "runs/xgb.csv.gz" is "xgb".
std::string_view file_title(std::string_view path);

}  // namespace hitmiss
