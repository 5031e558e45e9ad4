#include "inference/resampling/random.hpp"

#include <boost/random/binomial_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>

namespace hitmiss {
namespace {

std::uint64_t scrambled(std::uint64_t value) { return boost::random::splitmix64(value)(); }

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) : engine_(scrambled(scrambled(seed) + stream)) {}

double Random::uniform() { return boost::random::uniform_01<double>()(engine_); }

double Random::normal() { return boost::random::normal_distribution<double>()(engine_); }

double Random::binomial(double trials, double chance) {
  if (trials <= 0 || chance <= 0) return 0;
  if (chance >= 1) return trials;
  const boost::random::binomial_distribution<std::int64_t> draw(static_cast<std::int64_t>(trials), chance);
  return static_cast<double>(draw(engine_));
}

}  // namespace hitmiss
