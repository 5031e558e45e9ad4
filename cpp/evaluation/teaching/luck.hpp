#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "evaluation/teaching/simulation.hpp"
#include "inference/intervals.hpp"

/// One model on many test sets, beside the truth that only a simulation knows.
namespace hitmiss {

struct RecallDraw {
  double recall = 0;
  Interval ci{};
  bool covers = false;  // the interval holds the true recall
};

struct RecallDraws {
  double truth = 0;
  double positives = 0;  // in each test set
  std::vector<RecallDraw> draws;
  std::array<double, 2> range{};  // of the recalls
  std::uint32_t covering = 0;
};

/// Recall at a threshold of one half, with Wilson's interval. More draws carry on from fewer.
Result<RecallDraws> redraw_recall(const Simulation& simulation, std::uint32_t draws);

/// F1 at the threshold that is best on a test set.
struct TunedDraw {
  double on_test_set = 0;
  double on_new_data = 0;
};

struct TunedDraws {
  std::vector<TunedDraw> draws;
  TunedDraw mean;
  std::uint32_t flattering = 0;  // draws that promise more than new data gives
};

Result<TunedDraws> redraw_tuned(const Simulation& simulation, std::uint32_t draws);

}  // namespace hitmiss
