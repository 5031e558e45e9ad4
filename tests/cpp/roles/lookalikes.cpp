#include <bit>

#include "roles/outcome.hpp"

// Files whose shape is easily taken for another.

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

template <class Row>
std::string table(std::string text, int rows, Row row) {
  for (int at = 0; at < rows; ++at) text += concat('\n', row(at));
  return text;
}

/// 0 and 1 in a sequence without a period.
int irregular(int row) { return std::popcount(static_cast<unsigned>(row * 37)) % 2; }

}  // namespace

TEST_CASE("a column with one true class for each value names no models") {
  const auto text = table("model,truth,pred", 30,
                          [](int row) { return concat(row < 15 ? "human,0," : "gpt,1,", irregular(row)); });
  CHECK(read_twice({{text}}).data()->models.size() == 1);
}

TEST_CASE("a method that is scattered over the rows may describe the case") {
  CHECK(outcome("method,is_fraud,prob\ncard,1,0.9\ncash,0,0.2\ncard,0,0.4\ncard,1,0.7\ncash,1,0.6\n") ==
        "asks --model-column");
}

TEST_CASE("the same cases in every epoch are not pooled, but stratified folds are") {
  const auto runs = [](auto truth) {
    return table("epoch,y,p", 60,
                 [&](int row) { return concat(row / 30, ',', truth(row % 30), ",0.", row + 11); });
  };
  CHECK(outcome(runs(irregular)) == "asks --model-column");
  CHECK(read_twice({{runs([](int row) { return row / 15; })}}).data()->models.size() == 1);
  CHECK(read_twice({{runs([](int row) { return row % 2; })}}).data()->models.size() == 1);
}

TEST_CASE("a row for each case and class is refused") {
  const auto text = table("id,truth,class,prob", 24, [](int row) {
    return concat(row / 2, irregular(row / 2) == 1 ? ",cat," : ",dog,", row % 2 == 1 ? "cat" : "dog", ",0.",
                  row + 11);
  });
  CHECK(outcome(text).starts_with("refuses: Each \"id\" has a row for each class"));
}

TEST_CASE("counts are told from other whole numbers") {
  CHECK(outcome("actual,predicted,x\na,a,1\nb,a,2\nb,b,3\n") ==
        "+a b | predicted: truth=0,1,1 predicted=0,0,1");
  CHECK(outcome("actual,predicted,count,pct\n1,1,5,0.5\n0,1,2,0.2\n0,0,3,0.3\n").ends_with("counts=5,2,3"));
  CHECK(outcome("actual,predicted,proportion\n1,1,0.5\n0,1,0.2\n0,0,0.3\n").ends_with("! unused-weights"));
  const auto soil = table("N,K,label,pred", 30, [](int row) {
    return concat(row % 7 + 20, ',', row * 3, ',', row % 2, ',', irregular(row));
  });
  CHECK(outcome(soil) == "asks --count");
}

TEST_CASE("files are joined on ids of any name and on times") {
  for (const std::string name : {"target_id", "reference"}) {
    const auto truth = table(name + ",active", 20, [](int row) { return concat('T', row, ',', row / 10); });
    const auto labels =
        table(name + ",pred", 20, [](int row) { return concat('T', 19 - row, ',', 1 - row / 10); });
    const Reading reading = read_twice({{truth, "truth.csv"}, {labels, "pred.csv"}});
    const auto& target = reading.data()->models.front().targets.front();
    CHECK(std::ranges::equal(target.truth, target.predicted));
  }
  CHECK(outcome({{"t,label\n0.5,1\n1.5,0\n2.5,0\n", "truth.csv"},
                 {"t,p\n2.5,0.1\n1.5,0.2\n0.5,0.9\n", "p.csv"}}) ==
        "0 +1 | p: truth=1,0,0 probability1=0.9,0.2,0.1");
}

TEST_CASE("a file of unquoted vectors is one column") {
  CHECK(outcome({{"1\n0\n1\n", "truth.txt"}, {"[0.1, 0.9]\n[0.8, 0.2]\n[0.4, 0.6]\n", "pred.txt"}})
            .ends_with("truth=1,0,1 probability1=0.9,0.2,0.6"));
}

TEST_CASE("a header that may be a row is noted") {
  const std::string text = "fox,wolf\ncat,cat\ndog,cat\ndog,dog\n";
  const Reading reading = read_twice({{text}}, {.truth = Names{"1"}, .predicted = Names{"2"}});
  REQUIRE(reading.data()->notes.size() == 1);
  CHECK(read_twice({{text}}, reading.data()->notes.front().fix.value().settings).data()->rows_read == 4);
  CHECK(read_texts({{text}}, {.truth = Names{"fox"}, .predicted = Names{"wolf"}}).data()->notes.empty());
}

TEST_CASE("an accuracy below the rows is no class") {
  CHECK(outcome("actual,predicted\na,a\nb,a\nb,b\n\nAccuracy,0.67\n") ==
        "+a b | predicted: truth=0,1,1 predicted=0,0,1 ! lines-passed-over");
}

TEST_CASE("cells that may have moved between blanks are refused, also where rows end with a blank") {
  CHECK(outcome("actual predicted error prediction\na b + 0.6 \nb a + 0.7 \nb b   0.9 \n")
            .starts_with("refuses line 4"));
}

TEST_CASE("predicted labels go with the score that gives them") {
  const auto text = table("score,y_true,y_prob,y_pred", 20, [](int row) {
    return concat(row * 7 % 11, ',', irregular(row), ",0.", row + 40, ',', row / 10);
  });
  const Reading reading =
      read_twice({{text}}, {.predicted = Names{"y_pred"}, .score = Names{"score", "y_prob"}});
  CHECK(reading.data()->models.front().name == "score");
  CHECK(reading.data()->models.back().targets.front().scale == Scale::probability);
}
