#include "evaluation/view.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "evaluation/refusals.hpp"

namespace hitmiss {

Result<void> check_view(const Dataset& data, const View& view) {
  if (view.model >= data.models.size()) {
    return bad_setting(
        concat("There is no such model: the data has ", counted(data.models.size(), "model"), '.'));
  }
  if (view.positive && *view.positive >= data.classes.size()) {
    return bad_setting(concat("There is no such class: the data has ",
                              counted(data.classes.size(), "class", "classes"), '.'));
  }
  if (!(view.beta > 0 && view.beta <= 1000)) return bad_setting("Beta must be above 0 and at most 1,000.");
  if (view.top_k == 0U) return bad_setting("The k of top-k accuracy must be at least 1.");
  if (std::ranges::any_of(view.thresholds,
                          [](auto threshold) { return threshold && std::isnan(*threshold); })) {
    return bad_setting("A threshold must be a number.");
  }
  return {};
}

std::optional<ClassCode> positive_class(const Dataset& data, const View& view) {
  return view.positive ? static_cast<ClassCode>(*view.positive) : data.positive;
}

std::optional<double> chosen_threshold(const View& view, std::uint32_t model) {
  return model < view.thresholds.size() ? view.thresholds[model] : std::nullopt;
}

Sampling sampling_of(const Dataset& data, const View& view) {
  if (view.cluster) return Sampling::clustered;
  return data.weighting == Weighting::weights ? Sampling::weighted : Sampling::independent;
}

std::uint32_t top_k_of(const Dataset& data, const View& view) {
  return view.top_k.value_or(data.classes.size() > 5 ? 5 : 2);
}

}  // namespace hitmiss
