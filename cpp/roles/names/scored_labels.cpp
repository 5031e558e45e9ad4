#include "roles/names/scored_labels.hpp"

#include <algorithm>
#include <cmath>

#include "csv/cell.hpp"
#include "csv/field.hpp"
#include "roles/names/vocabulary.hpp"

namespace hitmiss {
namespace {

constexpr std::string_view punctuation = "{}[](),: \t\r\n";

struct Token {
  std::string_view text;
  bool quoted = false;
};

/// Takes a quoted text or a bare word off the front of `rest`.
Token take_token(std::string_view& rest) {
  const char first = rest.front();
  const bool quoted = first == '\'' || first == '"';
  std::size_t end = quoted ? 1 : std::min(rest.find_first_of(punctuation), rest.size());
  while (quoted && end < rest.size() && rest[end] != first) end += rest[end] == '\\' ? 2 : 1;
  const Token token{quoted ? rest.substr(1, end - 1) : rest.substr(0, end), quoted};
  rest.remove_prefix(std::min(rest.size(), quoted ? end + 1 : end));
  return token;
}

bool is_share(double value) { return value >= 0 && value <= 1; }

}  // namespace

std::size_t ScoredLabels::best() const {
  return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

ScoredLabels read_scored_labels(std::string_view cell) {
  if (cell.empty() || !std::string_view("{[(").contains(cell.front())) return {};
  ScoredLabels listed;
  ScoredLabels by_key;
  std::string_view key;
  Cues says = 0;
  bool only_shares = true;
  while (!cell.empty()) {
    if (punctuation.contains(cell.front())) {
      cell.remove_prefix(1);
      continue;
    }
    const auto [text, quoted] = take_token(cell);
    if (cell.starts_with('(')) continue;  // array(…), np.float32(…)
    if (trim(cell).starts_with(':')) {
      key = text;
      says = cues_of(key);
      continue;
    }
    const double number = quoted ? std::nan("") : read_number_with(text, '.').value_or(std::nan(""));
    // Without keys, a whole number may be anything.
    const bool score = key.empty() ? is_share(number) && text.size() > 1 : (says & cue::any_score) != 0;
    if (key.empty() ? quoted : (says & (cue::label | cue::predicted)) != 0) listed.labels.push_back(text);
    if (score && !std::isnan(number)) listed.scores.push_back(number);
    only_shares = only_shares && !key.empty() && is_share(number);
    if (!only_shares) continue;
    by_key.labels.push_back(key);
    by_key.scores.push_back(number);
  }
  return !listed.paired() && only_shares && by_key.labels.size() > 1 ? by_key : listed;
}

}  // namespace hitmiss
