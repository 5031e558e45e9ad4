#include "roles/outcome.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("weights are used only when named") {
  const std::string text = "y,score,sample_weight\n1,0.9,2.5\n0,0.2,1\n";
  CHECK(outcome(text) == "0 +1 | score: truth=1,0 probability1=0.9,0.2 ! unused-weights");
  CHECK(outcome(text, read_texts({{text}}).data()->notes.front().fix->settings) ==
        "0 +1 | score: truth=1,0 probability1=0.9,0.2 weights=2.5,1");
  CHECK(outcome(text, {.count = "sample_weight"}) == "refuses line 2: The count 2.5 is not a whole number.");
  CHECK(outcome("y,score,w\n1,0.9,1\n0,0.2,-2\n", {.weight = "w"}) ==
        "refuses line 3: The weight -2 is negative.");
}

TEST_CASE("a count table is never read as plain rows") {
  CHECK(outcome("\"\",actual,predicted,Freq\n1,0,0,50\n2,1,0,7\n3,0,1,2\n4,1,1,41\n") ==
        "0 +1 | predicted: truth=0,1,0,1 predicted=0,0,1,1 counts=50,7,2,41");
  CHECK(outcome("label,score,n\n0,0.1,50\n1,0.1,2\n1,0.9,41\n") ==
        "0 +1 | score: truth=0,1,1 probability1=0.1,0.1,0.9 counts=50,2,41");
  CHECK(outcome("actual,predicted,patients\n0,0,50\n1,0,7\n0,1,2\n1,1,41\n") == "asks --count");
  CHECK(outcome("actual,predicted,count\n0,0,50\n0,0,50\n1,1,41\n") == "asks --count");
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
