#include "roles/outcome.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("regressions and matrices are refused") {
  CHECK(outcome("y_true,y_pred\n0.12,0.2\n1.5,1.3\n-2.25,-2\n").contains("regression"));
  CHECK(outcome("price,predicted_price\n200,210.5\n350,333.25\n125,140.5\n").contains("regression"));
  std::string ages = "actual,predicted\n";
  for (int age = 20; age < 60; ++age) ages += concat(age, ',', age + 1 + age % 3, '\n');
  CHECK(outcome(ages).contains("regression"));
  CHECK(outcome("actual,cat,dog\ncat,50,2\ndog,7,41\n").contains("confusion matrix"));
  CHECK(outcome(",0,1\n0,50,2\n1,7,41\n").contains("confusion matrix"));
}

TEST_CASE("tables of figures and tables on their side are refused") {
  CHECK(outcome(",precision,recall,f1-score,support\n0,0.9,0.8,0.85,40\n1,0.7,0.8,0.75,20\n")
            .contains("figures"));
  CHECK(outcome("fpr,tpr,threshold\n0,0.2,0.9\n0.1,0.5,0.7\n").contains("figures"));
  CHECK(outcome("y_true,1,0,0,1,1,0,1,0\ny_pred,1,0,1,1,0,0,1,0\n").contains("are rows here"));
  CHECK(outcome(",0,1,2,3,4,5,6,7\ny_true,1,0,0,1,1,0,1,0\ny_pred,1,0,1,1,0,0,1,0\n")
            .contains("are rows here"));
  CHECK(outcome("@relation r\n@attribute class {a,b}\n@data\na\n").contains("ARFF"));
}

TEST_CASE("a row for each case and class is refused") {
  const auto text = table("id,truth,class,prob", 24, [](int row) {
    return concat(row / 2, irregular(row / 2) == 1 ? ",cat," : ",dog,", row % 2 == 1 ? "cat" : "dog", ",0.",
                  row + 11);
  });
  CHECK(outcome(text).starts_with("refuses: Each \"id\" has a row for each class"));
}
