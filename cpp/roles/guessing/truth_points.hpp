#pragma once

#include "roles/guessing/steps.hpp"

namespace hitmiss {

/// Points for being the truth, which a column earns by its header and by its values.
namespace truth_points {
constexpr int says_truth = 12;  // y_true, actual
constexpr int echoed = 10;      // churn beside churn_pred
constexpr int says_label = 8;   // label, class, target
constexpr int mentioned = 7;    // BAD beside P_BAD1
constexpr int convincing = 6;   // outcome, sentiment_label, is_fraud
constexpr int hints = 3;        // smoking_status
constexpr int fitting_values = 6;
constexpr int unfitting_values = -5;
}  // namespace truth_points

/// The outputs that are known before the truth is.
struct Witnesses {
  Profiles labels;
  Profiles scores;
  TextIndex stems;
  TextIndex stem_parts;

  /// The first score, else the first predicted labels, else null.
  [[nodiscard]] const Profile* first() const {
    return !scores.empty() ? scores.front() : !labels.empty() ? labels.front() : nullptr;
  }
};

Witnesses find_witnesses(const Scope& scope, const Picks& picks);

int name_points(const Profile& column, const Witnesses& witnesses);
/// For having the classes that the outputs give or name.
int value_points(const Profile& column, const Witnesses& witnesses);

/// Whether the header of a score names one of the column's classes, as p_malignant does.
bool classes_named(const Profile& column, const Profiles& scores);

}  // namespace hitmiss
