#include "roles/seeded_files.hpp"

// Columns that describe the cases, under names that a truth or an output could have.

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("features that look like labels or scores are left alone") {
  check_layouts(
      {"0", "1"},
      {{"credit_score,risk_score,is_member,churn,churn_pred", "$n,$x,$f,$t,$p", "labels"},
       {"credit_score,P,target_market,label,probability", "$n,$n,$f,$t,$1", "scores"},
       {"prediction_id,model_version,actual,prediction,is_correct,loss", "$i,3,$t,$p,$=,$x", "labels"},
       {"weight,height,n,count,outcome,risk", "$n,$n,$n,$n,$t,$1", "scores"},
       {"y_true,y_score,threshold,decile,pred_std", "$t,$1,0.5,$n,$x", "scores"},
       {"y_true,score_no_dropout", "$t,$1", "scores"},
       {"label,xgb,age", "$t,$1,$n", "scores"},
       {"success_rate,failure_rate,phone_score,ratio,kind,a,b,label,predicted_label",
        "$0,$1,$x,$x,k$f,$n,$n,$t,$p", "labels"},
       {"topic1,topic2,label,prob", "$m,$M,$t,$1", "scores"},
       {"fico_score,term,loan_status,pd_score", "$n,$f,$t,$1", "scores"},
       {"outcome,age", "$t,$n", "asks --score"},
       {"id,label", "$i,$t", "asks --truth-file"},
       {"id,prediction", "$i,$1", "asks --truth-file"},
       {"f1,f2,f3,target", "$x,$x,$x,$t", "asks --score"},
       {"credit_score,income,default", "$n,$n,$t", "asks --score"},
       {"smoker,diabetic,prediction", "$f,$f,$p", "asks --truth"},
       {"smoker,chol,prediction_label,prediction_score", "$f,$n,$p,$m", "asks --truth"},
       {"chol,smoker,prediction_label,prediction_score", "$n,$f,$p,$m", "asks --truth"}});
}

TEST_CASE("features that bear a word for an output are left alone") {
  check_layouts({"0", "1"},
                {{"EstimatedSalary,Exited,Probability", "$n$n.5,$t,$1", "scores"},
                 {"urine_output,volume_ml,died,predicted_risk", "$n,$n.5,$t,$1", "scores"},
                 {"assigned_to,label,score", "team$f,$t,$1", "scores"},
                 {"PR,forest,label,prob", "1,0,$t,$1", "scores"},
                 {"am,.fitted,.hat", "$t,$1,$x", "scores"},
                 {"label,prob,predicted_at", "$t,$1,2024-01-$n", "scores"},
                 {"id,label,prediction,probability,cost", "$i,$t,$p,$1,$0", both},
                 {"EstimatedSalary,age,Exited", "$n$n.5,$n,$t", "asks --score"},
                 {"label,prediction,probability", "$t,$p,no $0 yes $1", "labels ! unused-score"}});
}

TEST_CASE("values overrule a name that only seems to be the truth's") {
  check_layouts({"0", "1"}, {{"Obs,remiss,phat", "$i,$t,$1", "scores"},
                             {"x,y,presence,prob", "$x,$x,$t,$1", "scores"},
                             {"Label,Probability,Class", "$t,$1,$p", both},
                             {"remiss,F_remiss,I_remiss,P_0,P_1", "$t,$t,$p,$0,$1", both}});
  check_layouts({"a", "b", "c"},
                {{"Species,class,posterior.a,posterior.b,posterior.c", "$t,$p,$0,$1,$2", both}});
  std::string bank = "default,deposit,prediction\n";
  for (int row = 0; row < 60; ++row)
    bank += concat(row / 2 % 2, ',', row % 2, ',', row > 5 ? row % 2 : 0, '\n');
  CHECK(read_texts({{bank}}).question()->choices.front().option == "--truth deposit");
}

TEST_CASE("a feature that is called a score is no second model") {
  const auto noted = "scores ! unused-score";
  check_layouts({"0", "1"}, {{"score,y_true,y_prob", "$x,$t,$1", noted},
                             {"score,label,xgb_prob", "$n,$t,$1", noted},
                             {"test_score,label,prediction", "$n$T,$t,$1", noted},
                             {"rain_prob,y_true,y_score", "$x,$t,$1", noted},
                             {"prior_prob,y_true,score", "$M,$t,$1", noted},
                             {"pretest_probability,y_true,y_pred", "$M,$t,$p", "labels ! unused-score"}});
  check_layouts({"a", "b", "c"},
                {{"score,y,pred,p_a,p_b,p_c", "$x,$t,$p,$0,$1,$2", "labels scores ! unused-score"}});
  check_layouts({"day", "night"}, {{"y,score,prob_day", "$t,$n,$0", noted}});
}

TEST_CASE("a score that may be a model's stays one, however poor") {
  const auto models = [](std::string_view header, std::string_view row, const Settings& settings = {}) {
    return read_twice({{write_file(header, row, {"0", "1"})}}, settings).data()->models.size();
  };
  CHECK(models("y,xgb_prob,ours_prob", "$t,$1,$x") == 2);
  CHECK(models("y,y_prob,old_prob", "$t,$1,0.$P$n") == 2);
  CHECK(models("y,score", "$t,$x") == 1);
  const Reading reading = read_texts({{write_file("y,pred,prob,score", "$t,$p,$1,$n", {"0", "1"})}});
  const Choice fix = reading.data()->notes.at(0).fix.value();
  CHECK(fix.option == "--score prob --score score --predicted pred");
  CHECK(models("y,pred,prob,score", "$t,$p,$1,$n", fix.settings) == 2);
}

TEST_CASE("a lone measurement is the score only if it goes with the truth and is no known feature") {
  check_layouts({"0", "1"}, {{"label,ours", "$t,$1", "scores"},
                             {"label,humidity", "$t,$x", "asks --score"},
                             {"y_true,visits", "$t,$n", "asks --score"},
                             {"y_true,age,depth", "$t,$n,$x", "asks --score"},
                             {"truth,bmi", "$t,$1", "asks --score"},
                             {"truth,ours,depth", "$t,$p,$x", "labels"},
                             {"True_class,reconstruction_error", "$t,$1", "asks --score"}});
  CHECK(outcome("outcome,CRP\n1,80.5\n0,3.25\n") == "0 +1 | CRP: truth=1,0 raw1=80.5,3.25 ! assumed-score");
}

TEST_CASE("a skewed marker goes with the truth by its ranks") {
  std::string text = "disease,troponin\n0,9000.5\n";
  for (int row = 0; row < 60; ++row) text += concat(row % 2, ',', row + row % 2 * 40, ".5\n");
  CHECK(read_texts({{text}}).data() != nullptr);
}

TEST_CASE("the few cases of a rare class in a sample rule out no score") {
  std::string text = "label,deepfm\n";
  for (int row = 0; row < 20'000; ++row) text += concat(row % 50 == 0 ? 1 : 0, ",0.", 100 + row % 97, '\n');
  CHECK(read_texts({{text}}).data() != nullptr);
}

TEST_CASE("a known feature is the last to be offered as the truth") {
  const Reading reading = read_texts({{write_file("sex,PCR,antigen", "$f,$t,$p", {"0", "1"})}});
  CHECK(reading.question()->choices.back().option == "--truth sex");
}
