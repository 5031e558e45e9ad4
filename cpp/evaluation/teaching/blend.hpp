#pragma once

#include <vector>

#include "base/nullable.hpp"

/// Ways to make one figure of precision and recall.
namespace hitmiss {

struct Blend {
  double arithmetic = 0;
  Nullable<double> f_beta;  // undefined where precision or recall is 0, since no one matrix gives the pair
};

Blend blend(double precision, double recall, double beta);

/// The points that share one value of a blend, by rising recall, from one edge of the unit square to another.
struct Contour {
  double level = 0;
  std::vector<double> recall;
  std::vector<double> precision;
};

/// At the levels 0.1 to 0.9.
std::vector<Contour> f_beta_contours(double beta);
std::vector<Contour> arithmetic_contours();

}  // namespace hitmiss
