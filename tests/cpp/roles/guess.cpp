#include "roles/seeded_files.hpp"

// The roles in what tools write, and those that the user gives.

using namespace hitmiss;
using namespace hitmiss::testing;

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
       {"y,decision_function,p", "$t,$l,$1", "scores"},
       {"y_true,y_pred,value", "$t,$p,$1", both},
       {"Bought,Income,FITS", "$t,$n,$1", "scores"},
       {"\"Status (1=yes, 0=no)\",Predicted (1 = true)", "$t,$p", "labels"},
       {"split,y_true,y_prob", "$s,$t,$1", "scores ! training-rows"}});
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

TEST_CASE("a column is named by its header or number") {
  const std::string text = "y,s,s,2\n1,0.9,0.7,0.6\n0,0.1,0.3,0.4\n";
  CHECK(outcome(text, {.score = Names{"s"}}) == "0 +1 | s: truth=1,0 probability1=0.9,0.1");
  CHECK(outcome(text, {.score = Names{"3"}}) == "0 +1 | s: truth=1,0 probability1=0.7,0.3");
  CHECK(outcome(text, {.score = Names{"2"}}) == "0 +1 | 2: truth=1,0 probability1=0.6,0.4");
  CHECK(outcome(text, {.score = Names{"#2"}}) == "0 +1 | s: truth=1,0 probability1=0.9,0.1");
  CHECK(outcome(text, {.score = Names{"t"}}) == "refuses: There is no column \"t\".");
  CHECK(outcome(text, {.truth = Names{"y"}, .score = Names{"1"}}) ==
        "refuses: The column \"y\" is named twice.");
}

TEST_CASE("a header that may be a row is noted") {
  const std::string text = "fox,wolf\ncat,cat\ndog,cat\ndog,dog\n";
  const Reading reading = read_twice({{text}}, {.truth = Names{"1"}, .predicted = Names{"2"}});
  REQUIRE(reading.data()->notes.size() == 1);
  CHECK(read_twice({{text}}, reading.data()->notes.front().fix.value().settings).data()->rows_read == 4);
  CHECK(read_texts({{text}}, {.truth = Names{"fox"}, .predicted = Names{"wolf"}}).data()->notes.empty());
}
