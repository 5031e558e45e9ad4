#include <cmath>
#include <map>

#include "inference/random.hpp"
#include "roles/outcome.hpp"

// One seeded classifier, written the way each tool writes it. Whatever the layout, reading must give back its
// truth, labels and scores.

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

struct Case {
  std::size_t truth = 0;
  std::size_t predicted = 0;
  std::vector<double> probabilities;
};

std::vector<Case> make_cases(std::size_t classes) {
  Random random(7, 0);
  std::vector<Case> cases(48);
  for (std::size_t row = 0; row < cases.size(); ++row) {
    auto& [truth, predicted, probabilities] = cases[row];
    truth = (row * 7 / 3) % classes;
    double total = 0;
    for (std::size_t label = 0; label < classes; ++label) {
      total += probabilities.emplace_back(std::exp(random.normal() + (label == truth ? 1.3 : 0)));
    }
    for (auto& probability : probabilities) probability /= total;
    predicted = static_cast<std::size_t>(std::ranges::max_element(probabilities) - probabilities.begin());
  }
  return cases;
}

/// In a row's pattern: $t and $p are the true and predicted class, $T and $P their numbers, $0 a class's
/// probability, $a $b $c its logit, $A $B $C whether it is the true one, $l the log odds, $m the highest
/// probability, $% that in percent, $M the next, $L the lowest, $= whether the prediction is right, $i the
/// row. $x (0 to 1), $n (whole) and $f (0 or 1) are features.
std::string write_file(std::string_view header, std::string_view pattern, const Names& classes) {
  Random random(8, 0);
  std::string text = header.empty() ? "" : concat(header, '\n');
  std::size_t row = 0;
  for (const auto& [truth, predicted, probabilities] : make_cases(classes.size())) {
    std::map<char, std::string> values{{'t', classes[truth]},
                                       {'p', classes[predicted]},
                                       {'T', concat(truth)},
                                       {'P', concat(predicted)},
                                       {'l', concat(std::log(probabilities[1] / probabilities[0]))},
                                       {'m', concat(probabilities[predicted])},
                                       {'%', concat(100 * probabilities[predicted])},
                                       {'=', truth == predicted ? "True" : "False"},
                                       {'i', concat(row++)}};
    auto falling = probabilities;
    std::ranges::sort(falling, std::greater());
    values['M'] = concat(falling[1]);
    values['L'] = concat(falling.back());
    const double shift = random.normal();
    for (std::size_t label = 0; label < classes.size(); ++label) {
      values[static_cast<char>('0' + label)] = concat(probabilities[label]);
      values[static_cast<char>('a' + label)] = concat(std::log(probabilities[label]) + shift);
      values[static_cast<char>('A' + label)] = label == truth ? "1" : "0";
    }
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] != '$') {
        text += pattern[at];
        continue;
      }
      values['x'] = rounded_text(random.uniform());
      values['n'] = concat(18 + random.bits() % 60);
      values['f'] = random.uniform() < 0.5 ? "0" : "1";
      text += values.at(pattern[++at]);
    }
    text += '\n';
  }
  return text;
}

double as_probability(double score, Scale scale) {
  return scale == Scale::logit             ? 1 / (1 + std::exp(-score))
         : scale == Scale::log_probability ? std::exp(score)
                                           : score;
}

/// What the one model holds, of "labels", "scores" and "confidence", once their values are checked.
std::string recovered(const Dataset& data, const Names& classes) {
  if (data.models.size() != 1 || data.classes.size() != classes.size()) return spelled_out(data);
  const Predictions& target = data.models.front().targets.front();
  const auto cases = make_cases(classes.size());
  bool right = target.truth.size() == cases.size();
  for (std::size_t row = 0; row < cases.size() && right; ++row) {
    const auto& [truth, predicted, probabilities] = cases[row];
    const auto original = [&](std::size_t code) {
      return static_cast<std::size_t>(std::ranges::find(classes, data.classes[code]) - classes.begin());
    };
    right =
        original(target.truth[row]) == truth &&
        (target.predicted.empty() || original(target.predicted[row]) == predicted) &&
        (target.confidence.empty() || std::abs(target.confidence[row] - probabilities[predicted]) < 1e-12);
    for (std::size_t at = 0; at < target.scores.size(); ++at) {
      const auto label = original(target.scores.size() == 1 ? target.score_class : at);
      right = right && std::abs(as_probability(target.scores[at][row], target.scale) -
                                probabilities.at(label)) < 1e-12;
    }
  }
  if (!right) return spelled_out(data);
  std::string text = concat(target.predicted.empty() ? "" : " labels", target.scores.empty() ? "" : " scores",
                            target.confidence.empty() ? "" : " confidence");
  for (const auto& note : data.notes) text += " ! " + note.code;
  return text.substr(1);
}

struct Layout {
  std::string_view header;
  std::string_view row;
  std::string_view expected;
};

void check_layouts(const Names& classes, std::initializer_list<Layout> layouts) {
  for (const auto& [header, row, expected] : layouts) {
    CAPTURE(header, row);
    const Reading reading = read_twice({{write_file(header, row, classes)}});
    CHECK(
        (reading.data() != nullptr ? recovered(*reading.data(), classes) : stop_of(reading)).substr(0, 70) ==
        expected);
  }
}

constexpr std::string_view both = "labels scores";

}  // namespace

TEST_CASE("tools' exports of classes 0 and 1") {
  check_layouts(
      {"0", "1"},
      {{",y_test,y_pred,y_pred_proba", "$i,$t.0,$p,$1", both},
       {"", "$t $1", "scores"},
       {"", "$1,$t", "scores"},
       {"", "$p,$t,$1", both},
       {"", "$t,$0,$1", "scores"},
       {"0,1,label", "$0,$1,$t", "scores"},
       {"target,output", "tensor($t),tensor($1)", "scores"},
       {"labels,logits", "$t,\"[$a, $b]\"", "scores"},
       {"label,logit_0,logit_1,prob_0,prob_1,pred", "$t,$a,$b,$0,$1,$p", both},
       {"text,true_label,label,score", "text $i,$t,LABEL_$p,$m", both},
       {"predict,p0,p1,response", "$p,$0,$1,$t", both},
       {"Time,V1,Class,P (Class=1),P (Class=0),Prediction (Class)", "$n,$x,$t,$1,$0,$p", both},
       {"sex,fbs,oldpeak,heart,prediction_label,prediction_score", "$f,$f,$x,$t,$p,$m", both},
       {"smoker,Purchase,prediction_label,prediction_score_0,prediction_score_1", "$f,$t,$p,$0,$1", both},
       {"age,default,Label,Score", "$n,$t,$p,$m", both},
       {"age,Purchase,Label,Score", "$n,$t,$p,$1", both},
       {"gender,hypertension,heart_disease,stroke,Scored Labels,Scored Probabilities", "$f,$f,$f,$t,$p,$1",
        both},
       {"Label,PredictedLabel,Score,Probability", "$t,$p,$l,$1", both},
       {"features,label,rawPrediction,probability,prediction",
        "\"[$x,$n]\",$t.0,\"[$a,$b]\",\"[$0,$1]\",$p.0", both},
       {"BAD,LOAN,P_BAD1,P_BAD0,I_BAD", "$t,$n,$1,$0,$p", both},
       {"obs,pred,X0,X1,rowIndex,mtry,Resample", "$t,$p,$0,$1,$i,2,Fold$f", both},
       {"id,.pred_0,.pred_1,.row,.pred_class,churn,.config", "Fold$f,$0,$1,$i,$p,$t,Preprocessor1_Model1",
        both},
       {"row_ids,truth,response,prob.0,prob.1", "$i,$t,$p,$0,$1", both},
       {"inst#,actual,predicted,error,prediction", "$i,$t,$p,,$m", both},
       {"PassengerId,Survived,Pclass,Sex,Predicted", "$i,$t,$f,$f,$p", "labels"},
       {"x1,x2,x3,output,prediction", "$x,$x,$n,$t,$p", "labels"},
       {"label,label_name,prob", "$t,class $t,$1", "scores"},
       {"True_Label,Predicted_Label,Probability_Malignant,True_Name,Predicted_Name",
        "$t,$p,$1,name $t,name $p", both},
       {"y_true,y_pred,y_pred_bin", "$t,$1,$p", both},
       {"left,right,is_match,match_probability", "a$i,b$i,$t,$1", "scores"},
       {"student,correct,prediction", "s$i,$t,$1", "scores"},
       {"label,real_score,fake_score", "$t,$0,$1", "scores ! matched-by-position"},
       {"y_true,ours,ours_prob", "$t,$p,$1", both},
       {"domain,true_label,predicted_label,confidence_score", "d$i.org,$t,$p,$m", both},
       {"target_date,actual,prediction,up_probability,hit", "2020-$i,$t,$p,$1,$=", both},
       {"TIC_ID,final_label,Period (days),p_base_val_s1", "$i,$t,$x,$1", "scores"},

       {"churn,churn_predictions,churn_probability", "$t,$p,$m", both},
       {"diabetes,hypertension,death_30d,predicted_risk", "$f,$f,$t,$1", "scores"},
       {"value,is_anomaly,anomaly_score", "$n,$t,$1", "scores"},
       {"Gold standard,Index test", "$t,$p", "labels"},
       {"y_true,y_pred,prob_pos,confidence,margin", "$t,$p,$1,$m,$x", both},
       {"ytrue,yhat,yprob", "$t,$p,$1", both},
       {"y,decision_function,p", "$t,$l,$1", "scores"}});
}

TEST_CASE("tools' exports of two named classes") {
  check_layouts(
      {"benign", "malignant"},
      {{"id,site,diagnosis,p_malignant", "$i,s$f,$t,$1", "scores"},
       {"id,histology,arm,prob_benign", "$i,$t,arm$f,$0", "scores"},
       {"file,actual,predicted,confidence,correct", "$i.png,$t,$p,$m,$=", both},
       {"file,actual,predicted,confidence", "$i.png,$t,$p,$%", both},
       {"actual,predicted,confidence", "$t,$p,$0", both},
       {"tumour,confidence(malignant),confidence(benign),prediction(tumour)", "$t,$1,$0,$p", both},
       {"type,Logistic Regression,Logistic Regression (benign),Logistic Regression (malignant),Fold",
        "$t,$p,$0,$1,$f", both},
       {"biopsy,radius,Scored Labels,Scored Probabilities", "$t,$x,$p,$1", both},
       {"truth,prob_malignant,prob_not_malignant", "$t,$1,$0", "scores"},
       {"Actual,Predicted,Prob_0,Prob_1", "$t,$p,$1,$0", both},
       {"actual,probs", "$t,[$0 $1]", "scores ! matched-by-position"},
       {"actual,probs", "$t,[$1 $0]", "asks --class-order"},
       {"actual,score", "$t,$1", "asks --score-class"},
       {"text,label,score", "text $i,$p,$m", "asks --score-kind"},
       {"pathology,scan", "$t,$p", "asks --truth"}});
  check_layouts({"<=50K", ">50K"}, {{"income,predict,>50K,<=50K", "$t,$p,$1,$0", both},
                                    {"age,income,.pred_<=50K,.pred_>50K", "$n,$t,$0,$1", "scores"}});
  check_layouts({"No", "Yes"},
                {{"Partner,Churn,Dependents,Churn Probability", "Yes,$t,No,$1", "scores"},
                 {"Attrition,Predicted,Probability", "$t,$P,$1", "labels scores ! spellings-merged"},
                 {"truth,.pred_No", "$t,$0", "scores"}});
  check_layouts({"N", "Y"}, {{"y_true,y_score", "$t,$1", "scores"}});
  check_layouts({"False", "True"}, {{"Transported,VIP,prob_False,prob_True", "$t,False,$0,$1", "scores"}});
  check_layouts({"-1", "1"}, {{"y,prob_1,prob_-1", "$t,$1,$0", "scores"}});
}

TEST_CASE("tools' exports of many classes") {
  check_layouts({"setosa", "versicolor", "virginica"},
                {{"Species,virginica,setosa,versicolor", "$t,$2,$0,$1", "scores"},
                 {"petal,Species,predict,setosa,versicolor,virginica", "$x,$t,$p,$0,$1,$2", both},
                 {"kind,\"Scored Probabilities for Class \"\"setosa\"\"\",\"Scored Probabilities for Class "
                  "\"\"versicolor\"\"\","
                  "\"Scored Probabilities for Class \"\"virginica\"\"\",Scored Labels",
                  "$t,$0,$1,$2,$p", both},
                 {"inst#,actual,predicted,error,distribution,,", "$i,$t,$p,,$2,$0,$1", both},
                 {"label_id,label,pred_id,pred,confidence,prob_setosa,prob_versicolor,prob_virginica",
                  "$T,$t,$P,$p,$m,$0,$1,$2", both},
                 {"true,pred,logit_0,logit_1,logit_2", "$t,$p,$a,$b,$c", both},
                 {"gold,top1,top1_prob,top2,top2_prob", "$t,$p,$m,setosa,$x", "labels confidence"},
                 {"truth,pred,p_true_class,confidence", "$t,$p,$x,$m", "labels confidence"},
                 {"true_setosa,true_versicolor,true_virginica,prob_setosa,prob_versicolor,prob_virginica",
                  "$A,$B,$C,$0,$1,$2", "scores"},
                 {"setosa,versicolor,virginica,pred_setosa,pred_versicolor,pred_virginica",
                  "$A,$B,$C,$0,$1,$2", "scores"},
                 {"actual,score", "$t,$1", "asks --score-class"}});
  check_layouts({"0", "1", "2"},
                {{"label,0,1,2", "$t,$0,$1,$2", "scores"},
                 {"y_true,y_pred", "\"[$A, $B, $C]\",\"[$0, $1, $2]\"", "scores"},
                 {"y_0,y_1,y_2,p_0,p_1,p_2", "$A,$B,$C,$0,$1,$2", "scores"},
                 {"labels,predictions", "$t,\"tensor([$a, $b, $c])\"", "scores"},
                 {"target,class_0,class_1,class_2", "$t,$0,$1,$2", "scores"},
                 {"Instance,Label,Assigned,Log-loss,#1 Score,#2 Score,#3 Score,#1 Class,#2 Class",
                  "$i,$t,$p,$x,$m,$M,$L,$p,$f", "labels confidence"},
                 {"label,0,1,2", "$t,$a,$b,$c", "scores"},
                 {"target,prediction_cat,prediction_ant,prediction_bee", "$t,$0,$1,$2",
                  "scores ! matched-by-position"}});
  check_layouts({"1", "2", "3"}, {{"y,prob_0,prob_1,prob_2", "$t,$0,$1,$2", "scores"}});
}

TEST_CASE("headers in other languages") {
  check_layouts({"0", "1"}, {{"Tatsächlich,Vorhersage,Wahrscheinlichkeit", "$t,$p,$1", both},
                             {"classe_prédite,classe_réelle,probabilité", "$p,$t,$1", both},
                             {"Predicción,Valor Real,Probabilidad", "$p,$t,$1", both},
                             {"previsto,verdadeiro,probabilidade", "$p,$t,$1", both},
                             {"classe predetta,classe vera,probabilità", "$p,$t,$1", both},
                             {"voorspeld,werkelijk,kans", "$p,$t,$1", both},
                             {"Прогноз,Истинный класс,Вероятность", "$p,$t,$1", both},
                             {"预测标签,真实标签,预测概率", "$p,$t,$1", both},
                             {"予測ラベル,正解ラベル,確率", "$p,$t,$1", both},
                             {"przewidywana,rzeczywista,prawdopodobieństwo", "$p,$t,$1", both},
                             {"tahmin,gerçek,olasılık", "$p,$t,$1", both},
                             {"prediksi,aktual,probabilitas", "$p,$t,$1", both},
                             {"المتوقع,الفعلي,الاحتمال", "$p,$t,$1", both},
                             {"예측값,실제값,확률", "$p,$t,$1", both}});
}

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
                 {"label,prediction,probability", "$t,$p,\"{0: $0, 1: $1}\"", "labels ! unused-score"}});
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

TEST_CASE("labels and scores are taken out of what holds them") {
  check_layouts(
      {"cat", "dog"},
      {{"truth,prediction", "$t,\"[{'label': '$p', 'score': $m}]\"", "labels"},
       {"truth,prediction", "$t,\"('__label__$p',)\"", "labels"},
       {"truth,probabilities,prob_cat,prob_dog", "$t,[$0 $1],$0,$1", "scores"},
       {"truth,Tree,Tree (cat),Tree (dog)\ncat dog,cat dog,continuous,continuous\nclass,meta,meta,meta",
        "$t,$p,$0,$1", both}});
  check_layouts({"0", "1"}, {{"label,probability", R"($t,"{""type"":1,""values"":[$0,$1]}")", "scores"}});
}
