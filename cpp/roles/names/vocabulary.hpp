#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hitmiss {

/// What a word in a header or a file's name hints at. Bits, to be combined.
using Cues = std::uint32_t;

namespace cue {
enum : Cues {
  truth = 1U << 0U,
  label = 1U << 1U,  // a class, whether true or predicted
  predicted = 1U << 2U,
  probability = 1U << 3U,
  score = 1U << 4U,
  logit = 1U << 5U,
  margin = 1U << 6U,      // a signed score that is no logit
  confidence = 1U << 7U,  // of the predicted class
  filler = 1U << 8U,
  outcome = 1U << 9U,  // what is often predicted
  marker = 1U << 10U,  // a measurement that may serve as a score
  model = 1U << 11U,
  model_name = 1U << 12U,
  weight = 1U << 13U,
  count = 1U << 14U,
  id = 1U << 15U,
  derived = 1U << 16U,  // worked out from truth or prediction, or about the run
  feature = 1U << 17U,  // describes the case
  logarithm = 1U << 18U,
  truth_file = 1U << 19U,
  output_file = 1U << 20U,
  run = 1U << 21U,    // those derived words that can tell outputs apart: a fold, a seed
  loose = 1U << 22U,  // those words for a role that features use too: estimated_salary, reference

  any_score = probability | score | logit | margin | confidence,
  any_output = predicted | any_score,
  /// Words that say what a column is, and not whose it is.
  any_role = truth | label | any_output | filler | logarithm,
};
}  // namespace cue

/// The cues of a word or a run-together phrase, in lower case and without accents.
Cues cues_of(std::string_view phrase);
/// The cues of a word that starts with a listed stem, for languages that inflect and compound.
Cues cues_of_stem(std::string_view word);

/// True for "1", "yes" or "positive", false for "0", "no" or "negative", in any listed language.
std::optional<bool> polarity_of(std::string_view lower_case);

}  // namespace hitmiss
