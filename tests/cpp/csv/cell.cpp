#include "csv/cell.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>
#include <random>

#include "base/text.hpp"

using namespace hitmiss;

namespace {

using Readings = std::vector<std::pair<std::string_view, double>>;
constexpr double infinity = std::numeric_limits<double>::infinity();

void check_readings(const Readings& readings, const Dialect& dialect = {}) {
  for (const auto& [cell, value] : readings) {
    CAPTURE(cell);
    CHECK(read_number(cell, dialect) == value);
  }
}

}  // namespace

TEST_CASE("numbers as programs and people write them") {
  check_readings({{"0.25", 0.25}, {".5", 0.5}, {"1.", 1}, {"+2", 2}, {"-1E-3", -0.001}, {"*0.744", 0.744}});
  check_readings({{"−0.5", -0.5}, {"1e−3", 0.001}, {"12.3%", 0.123}, {"1e1 %", 0.1}, {"1e-999", 0}});
  check_readings({{"1,234,567.5", 1234567.5}, {"12,34,567", 1234567}, {"1 234", 1234}, {"-1'234", -1234}});
  check_readings({{"1\u202F234.5", 1234.5}, {"1\240234", 1234}, {"1’234", 1234}});
  check_readings({{"Inf", infinity}, {"-Infinity", -infinity}, {"∞", infinity}, {"1e999", infinity}});
}

TEST_CASE("numbers as libraries print them") {
  for (const char* cell :
       {"[0.3]", "[[ 0.3 ]]", "tensor([0.3], device='cuda:0')", "np.float32(0.3)",
        "tensor(0.3, grad_fn=<SelectBackward0>)", "tf.Tensor(0.3, shape=(), dtype=float32)"}) {
    check_readings({{cell, 0.3}});
  }
}

TEST_CASE("numbers with a decimal comma") {
  const Dialect comma{.decimal = ','};
  check_readings({{"0,25", 0.25}, {"1,5E-3", 0.0015}, {"1.234,5", 1234.5}, {"1 234,5", 1234.5}}, comma);
  check_readings({{"12,3 %", 0.123}, {"[0.3]", 0.3}}, comma);
  CHECK_FALSE(read_number("0.250", comma));
  CHECK_FALSE(read_number("1,", comma));
}

TEST_CASE("text that only starts like a number is none") {
  for (const char* cell : {"0,5", "0,500", "1,23", "1,2345", "1 2", "1.2.3", "2024-01-02", "1e", "5kg", "+",
                           "+-1", "%", "0x10", "(3)", "Stage(1)", "[1,234]", "info", "nano", "[]"}) {
    CAPTURE(cell);
    CHECK_FALSE(read_number(cell, {}));
  }
}

TEST_CASE("missing values") {
  for (const char* cell : {"", "NA", "n/a", "NaN", "NULL", "None", "?", "#N/A", "<NA>", "\\N", "#DIV/0!"}) {
    CAPTURE(cell);
    CHECK(spells_missing(cell));
    CHECK(std::isnan(read_number(cell, {}).value()));
  }
  CHECK(std::isnan(read_number("-", {}).value()));
  CHECK(std::isnan(read_number("—", {}).value()));
  CHECK_FALSE(spells_missing("-"));
  CHECK_FALSE(spells_missing("0"));
}

TEST_CASE("a printed double reads back exactly") {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 20'000; ++trial) {
    const auto mantissa = static_cast<double>(random() >> 11U);
    const double value = std::ldexp(mantissa, -45 - static_cast<int>(random() % 24));
    REQUIRE(read_number(number_text(value), {}) == value);
  }
}

TEST_CASE("vectors in one cell") {
  for (const char* cell :
       {"[0.25, -0.75]", "[0.25,-0.75]", "[ 0.25\n -0.75 ]", "[[2.5e-01 -7.5e-01]]", "(0.25, -0.75)",
        "{0.25,-0.75}", "c(0.25, -0.75)", "0.25;-0.75", "0.25 -0.75", "DenseVector([0.25, -0.75])",
        "tensor([0.25, -0.75], device='cuda:0')", "array([0.25, -0.75], dtype=float32)",
        "[np.float32(0.25), np.float32(-0.75)]", "[tensor(0.25), tensor(-0.75)]"}) {
    CAPTURE(cell);
    CHECK(read_vector(cell) == std::vector{0.25, -0.75});
  }
  for (const char* cell :
       {"", "0.5", "[0.5]", "0,5", "1 2", "[a, b]", "[1,,2]", "[0.1 ... 0.2]", "(2,[0],[1.0])"}) {
    CAPTURE(cell);
    CHECK_FALSE(read_vector(cell));
  }
}
