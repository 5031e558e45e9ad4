#include "csv/fractions.hpp"

#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "csv/field.hpp"

using namespace hitmiss;

namespace {

/// Digits follow the cell, so that reading past its end would show.
double fraction_in(const std::string& cell, char decimal = '.') {
  const std::string padded = cell + std::string(cell_padding, '7');
  const std::string_view view(padded.data(), cell.size());
  double value = 0;
  read_fractions({&view, 1}, decimal, &value);
  return value;
}

/// Whether the cell was read. If so, it must have the C library's value, to the bit.
bool is_read_rightly(const std::string& cell) {
  const double value = fraction_in(cell);
  if (std::isnan(value)) return false;
  CAPTURE(cell);
  REQUIRE(std::bit_cast<std::uint64_t>(value) ==
          std::bit_cast<std::uint64_t>(std::strtod(cell.c_str(), nullptr)));
  return true;
}

}  // namespace

TEST_CASE("fractions of every length are rounded correctly, and nearly all are read") {
  std::mt19937 random(1);
  int read = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string cell = random() % 4 == 0 ? "-" : "";
    cell += random() % 2 == 0 ? '0' : static_cast<char>('0' + random() % 10);
    cell += '.' + std::string(random() % 3, '0');
    for (auto places = 1 + random() % 22; places > 0; --places)
      cell += static_cast<char>('0' + random() % 10);
    read += is_read_rightly(cell) ? 1 : 0;
  }
  CHECK(read > 4950);
  for (const char* cell : {"0.0", "-0.0", "1.0", "0.5", "9.999999999999999999999999"})
    CHECK(is_read_rightly(cell));
}

TEST_CASE("a fraction next to the middle between two doubles is rounded correctly or left") {
  std::mt19937_64 random(2);
  int left = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const double below = std::ldexp(1 + static_cast<double>(random() >> 12U) * 0x1p-52, 2 - trial % 24);
    const long double middle = (static_cast<long double>(below) + std::nextafter(below, 9)) / 2;
    std::array<char, 32> cell{};
    REQUIRE(std::snprintf(cell.data(), cell.size(), "%.*Lf", 20 + trial % 5, middle) > 0);
    left += is_read_rightly(cell.data()) ? 0 : 1;
  }
  CHECK(left > 0);
  CHECK(left < 3000);
}

TEST_CASE("other forms are left to the full reader") {
  for (const char* cell : {"", "-", "1", "1.", ".5", "-.5", "10.5", "+0.5", "0,5", "0.5e-3", "0.5%", "0.1:",
                           "0./", "a.5", "--0.5", "0.1234567890123456x", "0.1234567890123456789012345"}) {
    CAPTURE(cell);
    CHECK(std::isnan(fraction_in(cell)));
  }
  CHECK(fraction_in("0,25", ',') == 0.25);
}
