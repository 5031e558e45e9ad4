#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "roles/names/vocabulary.hpp"
#include "roles/names/words.hpp"

namespace hitmiss {

/// What a header says.
struct Heading {
  std::vector<HeaderWord> words;
  Cues cues = 0;
  std::string stem;  // the words that say whose column it is: "xgb" of "xgb_pred_label"

  [[nodiscard]] bool has(Cues any) const { return (cues & any) != 0; }
  /// Whether it has one of these cues, and every word has one of them or is a filler.
  [[nodiscard]] bool only(Cues allowed) const;
  /// The stem, leaving out the words from `first` up to `last`.
  [[nodiscard]] std::string stem_without(std::size_t first, std::size_t last) const;
};

Heading read_heading(std::string_view header);

}  // namespace hitmiss
