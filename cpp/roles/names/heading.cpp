#include "roles/names/heading.hpp"

#include <algorithm>
#include <array>

#include "csv/field.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t longest_phrase = 3;
constexpr std::size_t shortest_phrase = 4;  // in bytes
constexpr std::size_t longest_compound = 24;

/// Where a word such as "ytrue", "predlabel" or "mayoscore" comes apart; 0 if it doesn't.
std::size_t seam_of(std::string_view word) {
  constexpr std::array<std::string_view, 5> endings{"score", "scores", "pred", "proba", "label"};
  if (word.size() < 5 || word.size() > longest_compound || cues_of(word) != 0) return 0;
  for (std::size_t seam = word.starts_with('y') ? 1 : 2; seam + 2 < word.size(); ++seam) {
    const auto tail = word.substr(seam);
    const bool both_known = (cues_of(word.substr(0, seam)) & ~cue::filler) != 0 &&
                            ((cues_of(tail) | cues_of_stem(tail)) & cue::any_role & ~cue::filler) != 0;
    if (both_known || std::ranges::contains(endings, tail)) return seam;
  }
  return 0;
}

std::vector<HeaderWord> separate_words(std::string_view header) {
  std::vector<HeaderWord> words;
  for (auto& word : split_words(header)) {
    if (const auto seam = seam_of(word.text); seam != 0) {
      words.push_back({word.text.substr(0, seam), word.begin, word.begin + seam});
      word = {word.text.substr(seam), word.begin + seam, word.end};
    }
    words.push_back(std::move(word));
  }
  return words;
}

/// Gives the longest listed phrase at the front of `words` its cues, and returns its length.
std::size_t mark_phrase(std::span<HeaderWord> words) {
  for (auto length = std::min(longest_phrase, words.size()); length > 0; --length) {
    const auto phrase = squash(words.first(length));
    if (length > 1 && phrase.size() < shortest_phrase) continue;  // single letters make words by chance
    if (const Cues cues = cues_of(phrase); cues != 0) {
      for (auto& word : words.first(length)) word.cues = cues;
      return length;
    }
  }
  words.front().cues = cues_of_stem(words.front().text);
  return 1;
}

Heading read_words(std::string_view header) {
  Heading heading{.words = separate_words(header)};
  for (std::span rest(heading.words); !rest.empty();) rest = rest.subspan(mark_phrase(rest));
  for (const auto& word : heading.words) heading.cues |= word.cues;
  heading.stem = heading.stem_without(0, 0);
  return heading;
}

/// The header without a legend such as "(1=yes, 0=no)".
std::string_view before_legend(std::string_view header) {
  const auto open = header.find('(');
  const auto equals = header.find('=');
  const bool legend = open > 0 && open < equals && equals != std::string_view::npos &&
                      all_digits(trim(header.substr(open + 1, equals - open - 1)));
  return legend ? header.substr(0, open) : header;
}

}  // namespace

bool Heading::only(Cues allowed) const {
  return has(allowed) && std::ranges::all_of(words, [&](const auto& word) {
           return (word.cues & (allowed | cue::filler)) != 0;
         });
}

std::string Heading::stem_without(std::size_t first, std::size_t last) const {
  // In "label_id" and "pred_idx" the last word only says that classes are numbered.
  const Cues skipped = cue::any_role | (has(cue::label | cue::predicted | cue::truth) ? Cues{cue::id} : 0);
  std::vector<HeaderWord> kept;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if ((at < first || at >= last) && (words[at].cues & skipped) == 0) kept.push_back(words[at]);
  }
  return squash(kept);
}

Heading read_heading(std::string_view header) {
  const std::string_view name = before_legend(header);
  Heading heading = read_words(name);
  // A score's legend may name its class.
  if (name.size() < header.size() && heading.has(cue::any_score)) heading = read_words(header);
  return heading;
}

}  // namespace hitmiss
