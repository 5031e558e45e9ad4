#include "roles/seeded_files.hpp"

// Cells that hold more than a label or a number.

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("labels and scores are taken out of what holds them") {
  check_layouts(
      {"cat", "dog"},
      {{"truth,prediction", "$t,\"[{'label': '$p', 'score': $m}]\"", both},
       {"truth,prediction", "$t,{'label': '$p'}", "labels"},
       {"truth,prediction", "$t,\"('__label__$p',)\"", "labels"},
       {"truth,probabilities,prob_cat,prob_dog", "$t,[$0 $1],$0,$1", "scores"},
       {"truth,Tree,Tree (cat),Tree (dog)\ncat dog,cat dog,continuous,continuous\nclass,meta,meta,meta",
        "$t,$p,$0,$1", both}});
  check_layouts({"0", "1"}, {{"label,probability", R"($t,"{""type"":1,""values"":[$0,$1]}")", "scores"}});
}

TEST_CASE("a label and its score in one cell are a prediction and its confidence") {
  check_layouts({"cat", "dog"},
                {{"label,sentiment", "$t,\"{'label': '$p', 'score': $m}\"", both},
                 {"label,result", R"($t,"{""score"": $m, ""label"": ""$p""}")", both},
                 {"label,pred", "$t,\"{'label': '$p', 'score': np.float32($m)}\"", both},
                 {"label,pred", "$t,\"('$p', $m)\"", both},
                 {"label,pred", "$t,\"(('__label__$p',), array([$m]))\"", both},
                 {"label,pred,raw", "$t,$p,\"{'label': '$p', 'score': $m}\"", both},
                 {"label,pred,conf,raw", "$t,$p,$m,\"{'label': '$p', 'score': $m}\"", both},
                 {"label,pred", "$t,\"{'label': '$p', 'score': $%}\"", "labels ! unused-score"}});
  check_layouts({"a", "b", "c"}, {{"label,top", "$t,\"[('$p', $m), ('other', $L)]\"", "labels confidence"}});
}

TEST_CASE("a cell with a score for each label gives them to their classes") {
  check_layouts(
      {"a", "b", "c"},
      {{"label,output",
        "$t,\"[[{'label': 'c', 'score': $2}, {'label': 'a', 'score': $0}, {'label': 'b', 'score': $1}]]\"",
        "scores"},
       {"label,answer",
        "$t,\"{'sequence': 'it\\'s: $i', 'labels': ['b', 'c', 'a'], 'scores': [$1, $2, $0]}\"", "scores"}});
  check_layouts({"0", "1"}, {{"y,output_label,output_probability", "$t,$p,\"{0: $0, 1: $1}\"", both},
                             {"y,pred", "$t,\"{'POSITIVE': $1, 'NEGATIVE': $0}\"", "scores"}});
  CHECK(outcome("true,pred\na|b,\"{'b': 0.7, 'a': 0.9}\"\nb,\"{'a': 0.2, 'b': 0.6}\"\n") ==
        "a b | pred: truth=1,0 probability1=0.9,0.2 truth=1,1 probability1=0.7,0.6");
}

TEST_CASE("a row without an answer is left out and counted") {
  CHECK(outcome("y,pred\n1,\"('1', 0.9)\"\n0,timeout\n0,\"('0', 0.8)\"\n") ==
        "0 +1 | pred: truth=1,0 predicted=1,0 probability1=0.9,0.2 rows=0,2 ! rows-left-out");
}

TEST_CASE("a label without its score still counts") {
  CHECK(outcome("y,pred\n1,\"{'label': '1', 'score': 0.9}\"\n0,\"{'label': '1', 'score': None}\"\n"
                "0,\"{'label': '0', 'score': 0.8}\"\n") ==
        "0 +1 | pred: truth=1,0,0 predicted=1,1,0 ! unused-score");
  CHECK(outcome("y,pred\n1,\"('1', 0.9)\"\n0,1\n0,\"('0', 0.8)\"\n") ==
        "0 +1 | pred: truth=1,0,0 predicted=1,1,0 ! unused-score");
}
