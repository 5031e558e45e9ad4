#include "inference/resampling/out_of_bag.hpp"

#include <algorithm>
#include <cmath>

#include "base/blocks.hpp"
#include "metrics/ranking/score_finder.hpp"

namespace hitmiss {
namespace {

std::size_t cell_at(std::size_t step, bool positive) { return 2 * step + (positive ? 0 : 1); }

std::vector<double> cell_sizes(std::span<const Step> outline) {
  std::vector<double> sizes(2 * outline.size());
  for (std::size_t step = 1; step < outline.size(); ++step) {
    sizes[cell_at(step, true)] = outline[step].tp - outline[step - 1].tp;
    sizes[cell_at(step, false)] = outline[step].fp - outline[step - 1].fp;
  }
  return sizes;
}

}  // namespace

std::vector<std::uint32_t> bag_cells(std::span<const Step> outline, bool reversed,
                                     std::span<const double> scores, std::span<const ClassCode> truth,
                                     ClassCode positive) {
  // The origin flags no case and the last step all, whatever their thresholds.
  std::vector<double> rising;
  for (const Step& step : outline.subspan(1, outline.size() - 2)) rising.push_back(step.threshold);
  if (!reversed) std::ranges::reverse(rising);
  std::vector<std::uint32_t> cells(scores.size());
  ScoreFinder(rising).count_up_to(scores, cells);
  each_index(cells.size(), [&](std::size_t row) {
    const std::size_t not_flagging = reversed ? cells[row] : rising.size() - cells[row];
    cells[row] = static_cast<std::uint32_t>(cell_at(1 + not_flagging, truth[row] == positive));
  });
  return cells;
}

Bagger::Bagger(std::span<const Step> outline, double highest_score, std::optional<RowsInCells> rows)
    : highest_score_(highest_score),
      rows_(rows),
      sizes_(cell_sizes(outline)),
      resampler_(rows ? Resampler(rows->units) : Resampler(sizes_)),
      drawn_(sizes_.size()),
      left_out_(sizes_.size()),
      drawn_units_(rows ? rows->units : 0),
      steps_(outline.begin(), outline.end()) {}

double Bagger::work() const {
  return 100 * static_cast<double>(sizes_.size()) +
         (rows_ ? 15 * static_cast<double>(rows_->cells.size()) : 0);
}

void Bagger::draw(Random random) {
  if (!rows_) {
    resampler_.draw(random, drawn_);
    std::ranges::transform(sizes_, drawn_, left_out_.begin(), [](double size, double drawn) {
      return size == 0 || drawn == 0 ? size : size * std::pow(1 - 1 / size, drawn);
    });
    return;
  }
  resampler_.draw(random, drawn_units_);
  std::ranges::fill(drawn_, 0);
  std::ranges::fill(left_out_, 0);
  rows_->each_drawn(drawn_units_, [&](std::uint32_t cell, double weight, double times) {
    drawn_[cell] += times * weight;
    left_out_[cell] += times == 0 ? weight : 0;
  });
}

std::optional<BagTrial> Bagger::trial(Random random, const Goal& goal, const Conditions& conditions) {
  draw(random);
  for (std::size_t step = 1; step < steps_.size(); ++step) {
    steps_[step].tp = steps_[step - 1].tp + drawn_[cell_at(step, true)];
    steps_[step].fp = steps_[step - 1].fp + drawn_[cell_at(step, false)];
  }
  const Step& all = steps_.back();
  if (all.tp == 0 || all.fp == 0) return std::nullopt;
  // Steps without a drawn case tie with a neighbour, and the highest threshold of those is a drawn score.
  Chooser chooser(goal, conditions, all.tp, all.fp, highest_score_);
  chooser.add(steps_);
  if (!chooser.best()) return std::nullopt;

  BagTrial trial{.threshold = chooser.best()->threshold};
  bool flagged = true;
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    (flagged ? trial.left_out.tp : trial.left_out.fn) += left_out_[cell_at(step, true)];
    (flagged ? trial.left_out.fp : trial.left_out.tn) += left_out_[cell_at(step, false)];
    flagged = flagged && steps_[step].threshold != trial.threshold;
  }
  return trial;
}

}  // namespace hitmiss
