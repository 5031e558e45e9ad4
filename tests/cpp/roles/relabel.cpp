#include "roles/outcome.hpp"

// Predictions in other terms than the truth.

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("-1 and 0 are one class where the truth has one and the predictions the other") {
  CHECK(outcome("y_true,y_pred\n1,1\n-1,0\n1,0\n") ==
        "-1 +1 | y_pred: truth=1,0,1 predicted=1,0,0 ! spellings-merged");
  CHECK(outcome("y_true,y_pred\n1,1\n0,0\n1,-1\n").starts_with("-1 0 1 |"));
}

TEST_CASE("where that would leave most rows wrong, -1 may mark outliers") {
  const auto answered = [](const std::string& text, std::size_t choice) {
    REQUIRE(outcome(text) == "asks --relabel");
    return outcome(text, read_texts({{text}}).question()->choices.at(choice).settings);
  };
  const std::string forest = "y_true,y_pred,score\n1,-1,-0.2\n0,1,0.1\n0,1,0.3\n";
  CHECK(answered(forest, 0) == "0 +1 | y_pred: truth=1,0,0 predicted=1,0,0 raw0=-0.2,0.1,0.3");
  CHECK(answered(forest, 1) == "0 +1 | y_pred: truth=1,0,0 predicted=0,1,1 raw1=-0.2,0.1,0.3");
  CHECK(answered("y_true,y_pred\n-1,1\n1,0\n1,0\n", 0) == "+-1 1 | y_pred: truth=0,1,1 predicted=0,1,1");
  CHECK(answered("fraud,pred\nyes,-1\nno,1\nno,1\n", 0) == "no +yes | pred: truth=1,0,0 predicted=1,0,0");
  CHECK(answered("y,forest_pred,knn_pred\n1,-1,1\n0,1,0\n", 0) ==
        "0 +1 | forest_pred: truth=1,0 predicted=1,0 | knn_pred: truth=1,0 predicted=1,0");
}

TEST_CASE("predictions in other terms are reported as they are") {
  CHECK(outcome("actual,predicted\ncat,0\ndog,1\n") ==
        "0 1 cat dog | predicted: truth=2,3 predicted=0,1 ! no-shared-class");
}

TEST_CASE("predicted labels can be read as true classes") {
  const std::string text = "actual,predicted\ncat,0\ndog,1\ndog,0\n";
  const Choice fix = read_texts({{text}}).data()->notes.at(0).fix.value();
  CHECK(fix.option == "--relabel 0=cat --relabel 1=dog");
  CHECK(outcome(text, fix.settings) == "+cat dog | predicted: truth=0,1,1 predicted=0,1,0");
  CHECK(outcome("y,pred\n0,<=50K\n1,>50K\n", {.relabel = Names{"<=50K=0", ">50K=1"}}) ==
        "0 +1 | pred: truth=0,1 predicted=0,1");
  CHECK(outcome("y,pred\nno,maybe\nyes,yes\n", {.relabel = Names{"maybe=no"}}) ==
        "no +yes | pred: truth=0,1 predicted=0,1");
  CHECK(outcome(text, {.relabel = Names{"cat"}}).starts_with("refuses: --relabel takes"));
}
