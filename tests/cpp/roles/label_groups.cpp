#include "roles/outcome.hpp"

// Multi-label data.

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("multi-label data has a column for each label") {
  const std::string expected = "cat dog | pred: truth=1,0,1 predicted=1,0,0 truth=1,0,0 predicted=0,1,0";
  CHECK(outcome("true_cat,true_dog,pred_dog,pred_cat\n1,1,0,1\n0,0,1,0\n1,0,0,0\n") == expected);
  CHECK(outcome("cat,dog,cat_prob,dog_prob\n1,1,0.9,0.6\n0,1,0.2,0.7\n1,0,0.8,0.1\n") ==
        "cat dog | data: truth=1,0,1 probability1=0.9,0.2,0.8 truth=1,1,0 probability1=0.6,0.7,0.1");
  CHECK(joined("id,cat,dog\na,1,1\nb,0,0\nc,1,0\n", "id,dog,cat\nc,0,0\na,0,1\nb,1,0\n") ==
        "cat dog | submission: truth=1,0,1 predicted=1,0,0 truth=1,0,0 predicted=0,1,0");
  CHECK(outcome("a,b,c,d\n1,1,0,1\n0,2,1,0\n", {.truth = Names{"a", "b"}, .predicted = Names{"c", "d"}})
            .starts_with("refuses line 3"));
}

TEST_CASE("no label is lost, whatever its name") {
  const std::string header = "1dAVb,loss_of_taste,top,C,C++,tree,real\n";
  const Reading reading = read_twice({{header + "1,1,0,0,1,1,0\n0,1,1,1,0,0,1\n", "truth.csv"},
                                      {header + "1,0,0,0,1,1,1\n0,1,1,0,0,1,0\n", "dnn.csv"}});
  REQUIRE(stop_of(reading).empty());
  CHECK(reading.data()->classes == Names{"1dAVb", "loss_of_taste", "top", "C", "C++", "tree", "real"});
  CHECK(outcome("true_text,true_raw_meat,true_meat,pred_meat,pred_raw_meat,pred_text\n1,1,0,0,1,1\n0,1,1,0,0,"
                "0\n") ==
        "text raw_meat meat | pred: truth=1,0 predicted=1,0 truth=1,1 predicted=1,0 truth=0,1 predicted=0,0");
  CHECK(outcome("true_a,true_b,true_c,pred_a,pred_b\n1,1,0,0,1\n0,1,1,0,0\n").ends_with("! unused-labels"));
}

TEST_CASE("signs in a label's name stay, and what only joins or encloses it goes") {
  const auto labels = [](const std::string& header) {
    return read_twice({{header + "\n1,1,0,1\n0,1,1,0\n"}}).data()->classes;
  };
  CHECK(labels("true_<a>,true_#b,pred_<a>,pred_#b") == Names{"<a>", "#b"});
  CHECK(labels("C++_true,f(x)_true,C++_pred,f(x)_pred") == Names{"C++", "f(x)"});
  CHECK(labels("true (cat),true[dog],pred (cat),pred[dog]") == Names{"cat", "dog"});
  CHECK(outcome("y,SVM (rbf) pred,SVM (rbf) prob\n1,1,0.9\n0,0,0.2\n").starts_with("0 +1 | SVM (rbf):"));
}

TEST_CASE("equal truth columns are labels in a few rows, and else one truth for several models") {
  const std::string rows = "1,1,1,0\n0,0,0,0\n";
  CHECK(outcome("true_a,true_b,pred_a,pred_b\n" + rows) ==
        "a b | pred: truth=1,0 predicted=1,0 truth=1,0 predicted=0,0");
  CHECK(outcome("true_lr,true_rf,pred_lr,pred_rf\n" + rows) ==
        "0 +1 | pred_lr: truth=1,0 predicted=1,0 | pred_rf: truth=1,0 predicted=0,0");
  const Reading longer =
      read_twice({{concat("true_a,true_b,pred_a,pred_b\n", rows, rows, rows, rows, rows)}});
  CHECK(longer.data()->task == Task::binary);
  CHECK(longer.data()->models.size() == 2);
}

TEST_CASE("multi-label data has lists in its cells") {
  const std::string columns = " | pred: truth=1,0,1 predicted=1,0,0 truth=1,0,0 predicted=0,1,0";
  CHECK(outcome("true,pred\n\"['cat', 'dog']\",['cat']\n[],['dog']\n['cat'],[]\n") == "cat dog" + columns);
  CHECK(outcome("true,pred\ncat|dog,cat\n,dog\ncat,none\n") == "cat dog" + columns);
  CHECK(outcome("true,pred\n[1 1],[1 0]\n[0 0],[0 1]\n[1 0],[0 0]\n") == "0 1" + columns);
  CHECK(outcome("true,pred\ncat+dog,cat\n,dog\ncat,\n", {.label_separator = "+"}) == "cat dog" + columns);
  CHECK(outcome("true,pred\n\"tench, Tinca\",ray\nray,ray\nray,\"tench, Tinca\"\n") ==
        "ray +tench, Tinca | pred: truth=1,0,0 predicted=0,0,1");
}
