#include "roles/names/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text_index.hpp"

namespace hitmiss {
namespace {

struct Entry {
  Cues cues;
  std::string_view words;
};

// Lower case, no accents, phrases run together. A final * marks a stem. English comes first, then German,
// French, Spanish, Portuguese, Italian, Dutch, Russian, Chinese, Japanese, Korean, Polish, Turkish,
// Indonesian and Arabic.
constexpr std::array entries = std::to_array<Entry>({
    {cue::truth,
     "true truth truths groundtruth gt gold golden goldstandard actual actuals act obs observed real "
     "reference references ref expected correctlabel correctclass correctanswer annotated annotation "
     "humanlabel manuallabel trues ytest yval yvalid wahr wahre wahrer wahres wahrheit tatsachlich* ist "
     "istwert soll echt echte referenz beobachtet* vrai vraie verite reel reelle observe observee attendu "
     "attendue verdader* verdad reales observad* esperad* verdadeir* verdade vero vera reale effettiv* "
     "osservat* werkelijk* waar ware waargenomen истин* факт* реальн* эталон* 真实 真實 实际 實際 真值 "
     "正解 実際 真 실제 정답 rzeczywist* prawdziw* gercek* aktual sebenarnya الفعل* الحقيق*"},
    {cue::label,
     "label labels lbl class classes cls target targets y klasse klassen ziel zielwert zielvariable "
     "etikett classe etiquette cible clase etiqueta objetivo rotulo alvo etichetta doel класс класса метка "
     "цель 标签 標籤 类别 類別 ラベル クラス 라벨 레이블 클래스"},
    {cue::predicted,
     "pred preds predict* prd yhat hat scored assigned estimate estimated guess guessed out output outputs "
     "forecast inferred classified detected fitted oof into hyp hypothesis top1 mostlikely indextest "
     "testresult fits pgr vorhersag* vorhergesagt* prognose prognostiziert* geschatzt* predit predite "
     "predits prevu prevue prevision* predicc* predich* pronostic* estimad* previst* previsao predicao "
     "predita predito predett* predizion* voorspel* предсказ* прогноз* 预测 預測 予測 推定 예측 "
     "przewidywan* predykcj* tahmin* prediksi المتوقع* التنبؤ*"},
    {cue::probability,
     "p pr prob probs proba probas probab* phat posterior likelihood softmax sigmoid propensity "
     "distribution wahrscheinlichkeit* kans waarschijnlijkheid вероятност* 概率 機率 確率 확률 "
     "prawdopodobie* olasılı* الاحتمال*"},
    {cue::score,
     "score scores scoring punktzahl bewertung puntuacion puntaje pontuacao escore punteggio оценка балл "
     "скор 得分 分数 分數 スコア 점수"},
    {cue::logit, "logit logits logodds rawprediction linearpredictor"},
    {cue::margin, "decisionfunction decisionvalue decisionvalues decisionscore margin"},
    {cue::confidence,
     "conf confidence confidences certainty konfidenz sicherheit confiance confianza confianca confidenza "
     "zekerheid уверенность 置信度 信頼度 確信度 신뢰도"},
    {cue::loose,
     "scored assigned estimate estimated out output outputs forecast inferred classified detected fitted "
     "into obs ref reference method system fits pgr"},
    {cue::logarithm, "log"},
    {cue::logarithm | cue::probability, "logp"},
    {cue::filler,
     "for of the value values val name names text str max top raw final test valid validation pct percent "
     "rounded wert fur der valeur de du la valor da do valore di waarde значение 值 値 的 の 结果 結果 값"},
    {cue::outcome,
     "outcome diagnosis dx status event censor disease condition response result answer category sentiment "
     "manual species intent churn churned exited survived died death dead mortality default defaulted "
     "fraud spam malignant cancer converted clicked purchased attrition readmitted anomaly relevant digit "
     "histology histopathology biopsy outlier diagnose befund ergebnis kategorie diagnostic resultat "
     "categorie diagnostico resultado categoria diagnosi esito uitkomst диагноз исход результат 诊断 診断 "
     "진단"},
    {cue::marker,
     "risk marker biomarker similarity risiko risque riesgo risco rischio risico риск 风险 リスク"},
    {cue::model,
     "model models classifier clf algorithm algo method learner estimator detector system wflow reader "
     "modell "
     "klassifikator verfahren modele modelo modello модель 模型 モデル 모델"},
    {cue::model_name,
     "lr logreg logistic logisticregression glm glmnet lasso ridge elasticnet lda qda svm svc linearsvc "
     "knn nb gnb naivebayes bayes dt tree decisiontree cart rpart rf rfc forest randomforest ranger "
     "extratrees gb gbm gbt gbdt gradientboosting xgb xgboost lgb lgbm lightgbm catboost ada adaboost mlp "
     "nn ann dnn nnet neuralnet neuralnetwork cnn rnn lstm gru transformer bert roberta distilbert deberta "
     "gpt llm llama ai ml dl cad judge claude gemini mistral qwen resnet vgg densenet efficientnet "
     "mobilenet vit ensemble stacking baseline dummy champion challenger blend"},
    {cue::weight,
     "weight weights w wt wts wgt sampleweight gewicht gewichtung poids ponderation peso pesos вес 权重 "
     "重み 가중치"},
    {cue::count,
     "count counts cnt n freq frequency nrows numrows rowcount anzahl haufigkeit effectif frecuencia "
     "cantidad conteo recuento contagem frequencia conteggio frequenza aantal количество частота 数量 计数 "
     "件数 度数 빈도 개수"},
    {cue::id,
     "id ids idx index key uid uuid guid inst instance row rowid rownames unnamed filename file fname path "
     "image img sample patient subject case record nr nummer identifiant идентификатор номер 编号 番号 "
     "번호"},
    {cue::derived,
     "loss logloss cost error err errors correct iscorrect incorrect wrong match hit residual resid diff "
     "entropy rank decile percentile bucket tier band std sd se stddev variance predvar probvar "
     "uncertainty lower upper ci pvalue shap time timestamp date latency duration accuracy auc f1score "
     "zscore tp fp fn tn truepositive truenegative second runnerup top2 top3 top4 top5 topk fehler korrekt "
     "richtig erreur correcto"},
    {cue::derived | cue::run, "threshold cutoff bin fold resample split epoch seed iteration version"},
    {cue::feature,
     "age sex gender race height bmi income salary price amount year month day feature feat site region "
     "country group prior pretest glucose cholesterol temperature tenure alter geschlecht sexe edad sexo "
     "idade eta sesso leeftijd возраст пол 年龄 性别 年齢 性別"},
    {cue::truth_file, "solution solutions answers key test holdout"},
    {cue::output_file, "submission submissions submit sub results run"},
});

constexpr std::string_view positive_words =
    "1 true t yes y positive pos + wahr ja positiv vrai oui positif si sí sì verdadero positivo sim "
    "verdadeiro vero waar positief да истина 是 阳性 はい 陽性 예 양성";
constexpr std::string_view negative_words =
    "0 -1 false f no n negative neg - falsch nein negativ faux non negatif négatif falso negativo não nao "
    "onwaar nee negatief нет ложь 否 阴性 いいえ 陰性 아니오 음성";

template <class Visit>
void for_each_word(std::string_view words, Visit visit) {
  while (!words.empty()) {
    const auto word = words.substr(0, words.find(' '));
    visit(word);
    words.remove_prefix(std::min(words.size(), word.size() + 1));
  }
}

struct Lexicon {
  TextMap<Cues> phrases;
  std::vector<std::pair<std::string_view, Cues>> stems;
  TextIndex positives;
  TextIndex negatives;

  Lexicon() {
    for (const Entry& entry : entries) {
      for_each_word(entry.words, [&](std::string_view word) {
        if (word.ends_with('*')) {
          stems.emplace_back(word.substr(0, word.size() - 1), entry.cues);
        } else {
          phrases.add(word) |= entry.cues;
        }
      });
    }
    for_each_word(positive_words, [&](std::string_view word) { positives.add(word); });
    for_each_word(negative_words, [&](std::string_view word) { negatives.add(word); });
  }
};

const Lexicon& lexicon() {
  static const Lexicon built;
  return built;
}

}  // namespace

Cues cues_of(std::string_view phrase) {
  const Cues* const cues = lexicon().phrases.find(phrase);
  return cues == nullptr ? 0 : *cues;
}

Cues cues_of_stem(std::string_view word) {
  if (word.starts_with("predictor")) return cue::marker;
  for (const auto& [stem, cues] : lexicon().stems) {
    if (word.starts_with(stem)) return cues;
  }
  return 0;
}

std::optional<bool> polarity_of(std::string_view lower_case) {
  if (lexicon().positives.contains(lower_case)) return true;
  if (lexicon().negatives.contains(lower_case)) return false;
  return std::nullopt;
}

}  // namespace hitmiss
