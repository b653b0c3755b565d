#include "core/course/lesson_file.h"
#include "core/course/placeholders.h"
#include "tests/support/suite.h"

namespace ql::test {

/// A student who never reads a question gets about as many right as by chance.
class GuessingTest : public QObject {
    Q_OBJECT

    /// The guesser takes the option that this rates highest, and any one of several equals.
    using Rating = std::function<qsizetype(const Lesson&, const Step&, const QString& option, qsizetype place)>;

    static ChoiceQuestion choiceOf(const Step& step, Variant variant) {
        const Attempt attempt(step, variant);
        const auto* question = std::get_if<ChoiceQuestion>(&attempt.question());
        return question != nullptr ? *question : ChoiceQuestion{};
    }

    /// Over the whole course. Chance scores 1.
    [[nodiscard]] double scoreOf(const Rating& rate, Variant variant = 0) const {
        double points = 0;
        double byChance = 0;
        for (const auto& [lesson, step] : choices_) {
            const auto [options, answer] = choiceOf(*step, variant);
            QList<qsizetype> ratings;
            for (const QString& option : options) {
                ratings << rate(*lesson, *step, option, ratings.size());
            }
            const qsizetype best = std::ranges::max(ratings);
            points += ratings[options.indexOf(answer)] == best ? 1 / static_cast<double>(ratings.count(best)) : 0;
            byChance += 1 / static_cast<double>(options.size());
        }
        return points / byChance;
    }

    const QList<Lesson> course_ = readCourse(QUEUELAB_SOURCE_DIR "/lessons");
    std::vector<std::pair<const Lesson*, const Step*>> choices_;

private slots:
    void initTestCase() {
        for (const Lesson& lesson : course_) {
            for (const Step& step : lesson.steps) {
                if (!choiceOf(step, 0).options.isEmpty()) {
                    choices_.emplace_back(&lesson, &step);
                }
            }
        }
        QVERIFY(choices_.size() > 30);
    }

    void theFirstOrLastOptionIsNoBetter() {
        constexpr Variant variants = 100;
        for (const qsizetype sign : {-1, 1}) {
            const auto rate = [sign](const Lesson&, const Step&, const QString&, qsizetype place) {
                return sign * place;
            };
            double sum = 0;
            for (Variant variant = 0; variant < variants; ++variant) {
                sum += scoreOf(rate, variant);
            }
            QVERIFY2(std::abs(sum / variants - 1) < 0.1, qPrintable(QString::number(sum / variants)));
            QVERIFY2(std::abs(scoreOf(rate) - 1) < 0.4, qPrintable(QString::number(scoreOf(rate))));
        }
    }

    void theLongestOrShortestOptionIsNoBetter() {
        for (const QString& language : course_.front().texts.keys()) {
            for (const qsizetype sign : {-1, 1}) {
                const double score = scoreOf([&](const Lesson& lesson, const Step& step, const QString& option, auto) {
                    const auto spelt = [](const Fact& fact) { return QString::number(std::round(fact.value)); };
                    QString text = Placeholders(lesson, step, step.scenario)
                                       .fill(lesson.text(language, step.id, option), {}, spelt);
                    return sign * text.remove(u'`').remove("**").size();
                });
                QVERIFY2(score <= 1.25,
                         qPrintable(QString("%1, %2: %3").arg(language, sign > 0 ? "longest" : "shortest").arg(score)));
            }
        }
    }

    void anAnswerKeepsItsMeaningInAnyOrder() {
        for (const auto& [lesson, step] : choices_) {
            const ChoiceQuestion original = choiceOf(*step, 0);
            QSet<qsizetype> places;
            for (Variant variant = 1; variant <= 60; ++variant) {
                const QStringList options = choiceOf(*step, variant).options;
                QVERIFY(std::ranges::is_permutation(options, original.options));
                QCOMPARE(Attempt(*step, variant, {{ChoiceQuestion::answerKey, original.answer}}).assessment().points,
                         1);
                places << options.indexOf(original.answer);
            }
            QCOMPARE(places.size(), original.options.size());
        }
    }
};

const bool guessingTest = registered<GuessingTest>();

} // namespace ql::test

#include "guessing_test.moc"
