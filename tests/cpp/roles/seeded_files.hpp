#pragma once

#include <cmath>
#include <map>

#include "inference/resampling/random.hpp"
#include "roles/outcome.hpp"

// One seeded classifier, written the way each tool writes it. Whatever the layout, reading must give back its
// truth, labels and scores.

namespace hitmiss::testing {

struct Case {
  std::size_t truth = 0;
  std::size_t predicted = 0;
  std::vector<double> probabilities;
};

inline std::vector<Case> make_cases(std::size_t classes) {
  Random random(7, 0);
  std::vector<Case> cases(48);
  for (std::size_t row = 0; row < cases.size(); ++row) {
    auto& [truth, predicted, probabilities] = cases[row];
    truth = (row * 7 / 3) % classes;
    double total = 0;
    for (std::size_t label = 0; label < classes; ++label) {
      total += probabilities.emplace_back(std::exp(random.normal() + (label == truth ? 1.3 : 0)));
    }
    for (auto& probability : probabilities) probability /= total;
    predicted = static_cast<std::size_t>(std::ranges::max_element(probabilities) - probabilities.begin());
  }
  return cases;
}

/// In a row's pattern: $t and $p are the true and predicted class, $T and $P their numbers, $0 a class's
/// probability, $a $b $c its logit, $A $B $C whether it is the true one, $l the log odds, $m the highest
/// probability, $% that in percent, $M the next, $L the lowest, $= whether the prediction is right, $i the
/// row, $s its split. $x (0 to 1), $n (whole) and $f (0 or 1) are features.
inline std::string write_file(std::string_view header, std::string_view pattern, const Names& classes) {
  Random random(8, 0);
  std::string text = header.empty() ? "" : concat(header, '\n');
  std::size_t row = 0;
  for (const auto& [truth, predicted, probabilities] : make_cases(classes.size())) {
    std::map<char, std::string> values{{'t', classes[truth]},
                                       {'p', classes[predicted]},
                                       {'T', concat(truth)},
                                       {'P', concat(predicted)},
                                       {'l', concat(std::log(probabilities[1] / probabilities[0]))},
                                       {'m', concat(probabilities[predicted])},
                                       {'%', concat(100 * probabilities[predicted])},
                                       {'=', truth == predicted ? "True" : "False"},
                                       {'s', row < 30 ? "train" : "test"},
                                       {'i', concat(row++)}};
    auto falling = probabilities;
    std::ranges::sort(falling, std::greater());
    values['M'] = concat(falling[1]);
    values['L'] = concat(falling.back());
    const double shift = random.normal();
    for (std::size_t label = 0; label < classes.size(); ++label) {
      values[static_cast<char>('0' + label)] = concat(probabilities[label]);
      values[static_cast<char>('a' + label)] = concat(std::log(probabilities[label]) + shift);
      values[static_cast<char>('A' + label)] = label == truth ? "1" : "0";
    }
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] != '$') {
        text += pattern[at];
        continue;
      }
      values['x'] = rounded_text(random.uniform());
      values['n'] = concat(18 + random.bits() % 60);
      values['f'] = random.uniform() < 0.5 ? "0" : "1";
      text += values.at(pattern[++at]);
    }
    text += '\n';
  }
  return text;
}

inline double as_probability(double score, Scale scale) {
  return scale == Scale::logit             ? 1 / (1 + std::exp(-score))
         : scale == Scale::log_probability ? std::exp(score)
                                           : score;
}

/// What the one model holds, of "labels", "scores" and "confidence", once their values are checked.
inline std::string recovered(const Dataset& data, const Names& classes) {
  if (data.models.size() != 1 || data.classes.size() != classes.size()) return spelled_out(data);
  const Predictions& target = data.models.front().targets.front();
  const auto cases = make_cases(classes.size());
  bool right = target.truth.size() == cases.size();
  for (std::size_t row = 0; row < cases.size() && right; ++row) {
    const auto& [truth, predicted, probabilities] = cases[row];
    const auto original = [&](std::size_t code) {
      return static_cast<std::size_t>(std::ranges::find(classes, data.classes[code]) - classes.begin());
    };
    right =
        original(target.truth[row]) == truth &&
        (target.predicted.empty() || original(target.predicted[row]) == predicted) &&
        (target.confidence.empty() || std::abs(target.confidence[row] - probabilities[predicted]) < 1e-12);
    for (std::size_t at = 0; at < target.scores.size(); ++at) {
      const auto label = original(target.scores.size() == 1 ? target.score_class : at);
      right = right && std::abs(as_probability(target.scores[at][row], target.scale) -
                                probabilities.at(label)) < 1e-12;
    }
  }
  if (!right) return spelled_out(data);
  std::string text = concat(target.predicted.empty() ? "" : " labels", target.scores.empty() ? "" : " scores",
                            target.confidence.empty() ? "" : " confidence");
  for (const auto& note : data.notes) text += " ! " + note.code;
  return text.substr(1);
}

struct Layout {
  std::string_view header;
  std::string_view row;
  std::string_view expected;
};

inline void check_layouts(const Names& classes, std::initializer_list<Layout> layouts) {
  for (const auto& [header, row, expected] : layouts) {
    CAPTURE(header, row);
    const Reading reading = read_twice({{write_file(header, row, classes)}});
    CHECK(
        (reading.data() != nullptr ? recovered(*reading.data(), classes) : stop_of(reading)).substr(0, 70) ==
        expected);
  }
}

constexpr std::string_view both = "labels scores";

}  // namespace hitmiss::testing
