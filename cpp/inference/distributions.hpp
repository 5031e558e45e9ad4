#pragma once

/// Tail probabilities for tests.
namespace hitmiss {

/// The chance of at most `successes` in `trials` tosses of a fair coin. Exact for billions of tosses too.
double fair_coin_cdf(double successes, double trials);
/// The chance of Student's t at least as far from 0 as `t`.
double student_two_sided_p(double t, double freedom);
/// Student's 97.5th percentile, for 95% intervals. `freedom` is at least 1.
double student_95(double freedom);
/// The chance of a chi-squared value of at least `statistic`.
double chi_squared_p(double statistic, double freedom);

}  // namespace hitmiss
