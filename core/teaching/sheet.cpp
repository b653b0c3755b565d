#include "core/teaching/sheet.h"

#include "core/course/shuffle.h"

#include <QSet>

namespace ql {

namespace {

/// Sets a test apart from the worksheet of the same set. Printed sets depend on it.
constexpr std::uint64_t seedOffsetOfTests = 9999;

/// What a neighbour could copy.
QStringList answersToCopy(const Attempt& attempt) {
    return render(
        attempt.question(),
        [](const Table& table) {
            QStringList answers;
            for (const auto& [row, cell] : table.askedCells()) {
                answers << QString::number(cell->value) + cell->rightOption;
            }
            return answers;
        },
        [](const OrderQuestion& question) { return question.shuffled; },
        [](const ChoiceQuestion&) { return QStringList(); }, [](const AppOnly&) { return QStringList(); });
}

QStringList optionsToLetter(const Question& question) {
    return render(
        question,
        [](const Table& table) {
            QStringList options;
            for (const auto& [row, cell] : table.askedCells()) {
                options << cell->options;
            }
            options.removeDuplicates();
            options.removeIf([](const QString& option) { return option.startsWith(literalMark); });
            return options;
        },
        [](const ChoiceQuestion& choice) { return choice.options; }, [](const OrderQuestion&) { return QStringList(); },
        [](const AppOnly&) { return QStringList(); });
}

class SheetDealer {
public:
    explicit SheetDealer(const Paper& paper)
        : paper_(paper), seed_(static_cast<std::uint64_t>(paper.set) + (paper.isTest ? seedOffsetOfTests : 0)) {
        for (const PaperExercise& exercise : paper.exercises) {
            unvaried_ << std::make_shared<const Attempt>(*exercise.step);
            if (!exercise.isOpen && exercise.step->hasVariants() && answersCanVary(*unvaried_.back())) {
                varying_ << unvaried_.size() - 1;
            }
        }
    }

    QList<DealtSheet> deal(const QStringList& names, const JobReport& report) {
        QList<DealtSheet> sheets;
        for (const Handout& handout : handOut(*paper_.exercises.front().lesson, names, seed_)) {
            sheets.append({handout, sheets.size() + 1});
            taken_ << handout.variant;
        }
        DealtSheet* const first = sheets.data();
        forEachInParallel(sheets.size(), partOf(report, 0, 2), [&](Count index) { setTasks(first[index]); });
        for (qsizetype index = 0; index < sheets.size(); ++index) {
            report(sheets.size() + index, 2 * sheets.size());
            const DealtSheet* neighbour = index > 0 ? &sheets[index - 1] : nullptr;
            if (neighbour != nullptr) {
                setApart(sheets[index], *neighbour);
            }
            letterOptions(sheets[index], neighbour);
        }
        return sheets;
    }

private:
    static bool answersCanVary(const Attempt& unvaried) {
        constexpr Variant samples = 16;
        const QStringList first = answersToCopy(Attempt(unvaried.step(), 1));
        for (Variant variant = 2; variant <= samples; ++variant) {
            if (answersToCopy(Attempt(unvaried.step(), variant)) != first) {
                return true;
            }
        }
        return false;
    }

    void setTasks(DealtSheet& sheet) const {
        sheet.tasks.clear();
        for (qsizetype index = 0; index < unvaried_.size(); ++index) {
            const PaperExercise& exercise = paper_.exercises[index];
            sheet.tasks.append({exercise.step->hasVariants() && !exercise.isOpen
                                    ? std::make_shared<const Attempt>(*exercise.step, sheet.handout.variant)
                                    : unvaried_[index]});
        }
    }

    /// Only a sheet that repeats its neighbour's answers gets another code, so the others keep those of earlier
    /// releases.
    void setApart(DealtSheet& sheet, const DealtSheet& neighbour) {
        constexpr std::uint16_t mostTries = 200;
        const auto differs = [&](auto attemptAt) {
            return std::ranges::all_of(varying_, [&](qsizetype index) {
                return answersToCopy(attemptAt(index)) != answersToCopy(*neighbour.tasks[index].attempt);
            });
        };
        if (differs([&](qsizetype index) -> const Attempt& { return *sheet.tasks[index].attempt; })) {
            return;
        }
        for (std::uint16_t tries = 1; tries <= mostTries; ++tries) {
            const Draw draw(seed_, static_cast<std::uint32_t>(sheet.number), tries, Purpose::Variation);
            const auto variant = static_cast<Variant>(draw.bits() % variantCount);
            if (!taken_.contains(variant) &&
                differs([&](qsizetype index) { return Attempt(*paper_.exercises[index].step, variant); })) {
                taken_ << variant;
                sheet.handout.variant = variant;
                setTasks(sheet);
                return;
            }
        }
    }

    static void letterOptions(DealtSheet& sheet, const DealtSheet* neighbour) {
        for (qsizetype index = 0; index < sheet.tasks.size(); ++index) {
            auto& [attempt, options] = sheet.tasks[index];
            options = shuffledOptions(optionsToLetter(attempt->question()), attempt->step().id, sheet.handout.variant);
            if (neighbour == nullptr || options.size() < 2) {
                continue;
            }
            const QStringList& others = neighbour->tasks[index].options;
            const auto* choice = std::get_if<ChoiceQuestion>(&attempt->question());
            const QString telling = choice != nullptr ? choice->answer : options.front();
            if (options.indexOf(telling) == others.indexOf(telling)) {
                const qsizetype places = 1 + sheet.handout.variant % (options.size() - 1);
                options = options.sliced(places) + options.first(places);
            }
        }
    }

    const Paper& paper_;
    std::uint64_t seed_;
    QList<std::shared_ptr<const Attempt>> unvaried_;
    /// The exercises whose answers can differ.
    QList<qsizetype> varying_;
    QSet<Variant> taken_{0};
};

} // namespace

QString SheetTask::letterOf(const QString& option) const {
    constexpr qsizetype alphabet = 26;
    const qsizetype index = options.indexOf(option);
    return index < 0 ? QString() : QString(index / alphabet + 1, QChar(u'A' + static_cast<int>(index % alphabet)));
}

QList<DealtSheet> dealSheets(const Paper& paper, const QStringList& names, const JobReport& report) {
    return SheetDealer(paper).deal(names, report);
}

} // namespace ql
