#include "roles/names/words.hpp"

#include <algorithm>

#include "csv/field.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t most_words = 64;
constexpr unsigned char latin_lead = 0xC3;     // UTF-8 for À to ÿ
constexpr unsigned char cyrillic_lead = 0xD0;  // for Ѐ to п; the next lead has the rest

enum class Sign { other, lower, upper, digit, ideograph };

Sign sign_at(std::string_view text, std::size_t at) {
  if (at >= text.size()) return Sign::other;
  const auto byte = static_cast<unsigned char>(text[at]);
  if (is_digit(text[at])) return Sign::digit;
  if (byte >= 'A' && byte <= 'Z') return Sign::upper;
  if (byte >= 'a' && byte <= 'z') return Sign::lower;
  if (byte < 0x80 || byte == 0xE2 || byte == 0xEF) return Sign::other;  // also dashes and full-width brackets
  return byte >= 0xE0 ? Sign::ideograph : Sign::lower;
}

std::size_t after(std::string_view text, std::size_t at) {
  ++at;
  while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) ++at;
  return at;
}

std::size_t word_end(std::string_view text, std::size_t begin) {
  Sign last = sign_at(text, begin);
  std::size_t end = after(text, begin);
  if (last == Sign::ideograph) return end;
  for (;; end = after(text, end)) {
    const Sign next = sign_at(text, end);
    const bool ends_capitals = last == Sign::upper && next == last && sign_at(text, end + 1) == Sign::lower;
    if (ends_capitals || (next != last && !(last == Sign::upper && next == Sign::lower))) return end;
    last = next;
  }
}

std::string without_accents(std::string_view lower) {
  constexpr std::string_view plain = "aaaaaaaceeeeiiiidnooooo/ouuuuyty";  // à to ÿ
  std::string text;
  for (std::size_t at = 0; at < lower.size(); ++at) {
    const auto next = at + 1 < lower.size() ? static_cast<unsigned char>(lower[at + 1]) : 0U;
    const bool accented = static_cast<unsigned char>(lower[at]) == latin_lead && next >= 0xA0 && next <= 0xBF;
    text += accented ? plain[next - 0xA0] : lower[at];
    if (accented) ++at;
  }
  return text;
}

}  // namespace

std::string fold_case(std::string_view text) {
  std::string lower(text);
  for (std::size_t at = 0; at < lower.size(); ++at) {
    const auto byte = static_cast<unsigned char>(lower[at]);
    if (byte >= 'A' && byte <= 'Z') lower[at] = static_cast<char>(byte + 0x20);
    if (byte < latin_lead || at + 1 == lower.size()) continue;
    const auto next = static_cast<unsigned char>(lower[at + 1]);
    if ((byte == latin_lead && next >= 0x80 && next <= 0x9E && next != 0x97) ||
        (byte == cyrillic_lead && next >= 0x90 && next <= 0x9F)) {
      lower[at + 1] = static_cast<char>(next + 0x20);
    } else if (byte == cyrillic_lead && next >= 0xA0 && next <= 0xAF) {
      lower[at] = static_cast<char>(cyrillic_lead + 1);
      lower[at + 1] = static_cast<char>(next - 0x20);
    }
  }
  return lower;
}

bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

std::vector<HeaderWord> split_words(std::string_view text) {
  std::vector<HeaderWord> words;
  for (std::size_t at = 0; at < text.size() && words.size() < most_words;) {
    const Sign sign = sign_at(text, at);
    if (sign == Sign::other) {
      at = after(text, at);
      continue;
    }
    std::size_t end = word_end(text, at);
    const bool hyphen_joins = !words.empty() && words.back().end + 1 == at;
    if (sign == Sign::digit && at > 0 && text[at - 1] == '-' && !hyphen_joins) --at;
    std::string word = without_accents(fold_case(text.substr(at, end - at)));
    if (sign == Sign::digit && text.substr(end).starts_with(".0") && sign_at(text, end + 2) != Sign::digit) {
      end += 2;
    }
    words.push_back({std::move(word), at, end});
    at = end;
  }
  return words;
}

std::string squash(std::span<const HeaderWord> words) {
  std::string text;
  for (const auto& word : words) {
    if (!text.empty() && is_digit(text.back()) && is_digit(word.text.front())) text += ' ';
    text += word.text;
  }
  return text;
}

std::string_view base_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string_view file_title(std::string_view path) {
  std::string_view name = base_name(path);
  if (name.ends_with(".gz")) name.remove_suffix(3);
  const auto dot = name.rfind('.');
  return dot == 0 ? name : name.substr(0, dot);
}

}  // namespace hitmiss
