#include "ui/documents/marks_text.h"

#include "ui/text/formats.h"
#include "ui/text/markdown.h"
#include "ui/text/order_text.h"
#include "ui/text/problem_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QDir>
#include <QRegularExpression>

namespace ql {

namespace {

/// The kinds of exercise name these slips, so they mean the same in any lesson. Empty for another.
QString knownDiagnosis(const QString& slip) {
    const QHash<QString, QString> known{
        {"forgot-backlog", Text::tr("Forgot the backlog of the minute before.")},
        {"did-not-subtract", Text::tr("Added the new orders, but did not subtract those that were done.")},
        {"more-than-there-was", Text::tr("Finished more orders than there were.")},
        {"queue-is-faster", Text::tr("Took the queue to speed up the work: more got done than the workers can do.")},
        {"queue-is-faster.running-total", Text::tr("Gave a running total in place of one minute's work.")},
        {"one-worker", Text::tr("Used the rate of one worker in place of all.")},
        {"subtracted-early", Text::tr("Gave the spare capacity in place of the whole capacity.")},
        {"rounded-down", Text::tr("Rounded the minutes down.")},
        {"forgot-new", Text::tr("Forgot that new orders keep coming.")},
        {"upside-down", Text::tr("Divided the capacity by the arrivals, not the arrivals by the capacity.")},
        {"seconds", Text::tr("Mixed seconds with a rate per minute.")},
        {"pop-blocks", Text::tr("Took LPOP to wait on an empty list.")},
        {"still-blocked", Text::tr("Left a client blocked after an order had come for it.")},
        {"below-zero", Text::tr("Let the count of permits fall below 0.")},
        {"passed-on", Text::tr("Counted a permit as free while a thread was waiting for it.")}};
    return known.value(slip);
}

QString oneLineOf(const QString& markdown) {
    return plainTextOf(markdown).simplified();
}

QString tableDiagnosis(const MarkedExercise& exercise, const QString& key) {
    static const QRegularExpression placeholder(R"(\{[\w.:-]+\})");
    if (key == u"slip.other") {
        return Text::tr("A wrong answer with no known cause.");
    }
    // A table's numbers differ from student to student.
    const QString advice = lessonText(*exercise.lesson, key, exercise.step->id).replace(placeholder, "…");
    const QString known = knownDiagnosis(key.section(u'.', 1));
    return known.isEmpty() ? Text::tr("Needed this advice: %1").arg(oneLineOf(advice)) : known;
}

} // namespace

QString exerciseName(const MarkedExercise& exercise) {
    const Lesson& lesson = *exercise.lesson;
    const QString step =
        QString::number(lesson.indexOf(exercise.step->id) + 1) + u' ' + lessonText(lesson, "title", exercise.step->id);
    return (lesson.isOwn() ? lessonText(lesson, "title") + ", " : QString::number(lesson.number) + u'.') + step;
}

QString pointsText(double points) {
    return numberText(points, 2);
}

QString pointsText(double points, int most) {
    return Text::tr("Points: %1 of %2").arg(pointsText(points), countText(most));
}

QString basisText(Grading::Basis basis) {
    if (basis == Grading::Basis::HalfOfEach) {
        return Text::tr("Half of each");
    }
    return basis == Grading::Basis::FirstTry ? Text::tr("First try") : Text::tr("Final result");
}

QString totalText(const Gradebook& book, std::size_t student) {
    const Gradebook::Total total = book.total(student);
    QStringList parts;
    if (total.grade) {
        parts << Text::tr("Grade %1").arg(*total.grade);
    }
    if (total.percent) {
        parts << percentText(*total.percent / 100.0);
    }
    return (parts << pointsText(total.points, total.most)).join(u" · ");
}

QString flagText(const StudentFlag& flag) {
    using Kind = StudentFlag::Kind;
    switch (flag.kind) {
    case Kind::SameWork:
        return Text::tr("Differs only in the name from the hand-in of %1.").arg(flag.other);
    case Kind::SameVariant:
        return Text::tr("Used the variant %1, as did %2.").arg(variantCode(flag.variant), flag.other);
    case Kind::OthersVariant:
        return Text::tr("Used the variant %1, which was handed out to %2.").arg(variantCode(flag.variant), flag.other);
    case Kind::OtherName:
        return Text::tr("The file bears another name: %1.").arg(flag.other);
    case Kind::NotOnList:
        return Text::tr("Is not on the class list.");
    case Kind::ChangedSinceNotes:
        return Text::tr("The answers have changed since you gave points or comments.");
    case Kind::UnknownVersion:
        return Text::tr("Exercises in a version that this computer does not have: %1. There is no grade until you give "
                        "points for them.")
            .arg(flag.count);
    case Kind::OpenedSolutions:
        break;
    }
    return Text::tr("Solutions opened: %1. What followed earns nothing.").arg(flag.count);
}

QStringList flagTexts(const Gradebook& book, std::size_t student) {
    QStringList texts;
    std::ranges::transform(book.flags(student), std::back_inserter(texts), flagText);
    return texts;
}

QString remarkText(const ClassMarks::Remark& remark) {
    using Kind = ClassMarks::Remark::Kind;
    const QString other = QDir::toNativeSeparators(remark.about);
    switch (remark.kind) {
    case Kind::Repeated:
        return Text::tr("Left out: it is a copy of %1.").arg(other);
    case Kind::SameName:
        return Text::tr("Marked, but %1 has the same name with other answers.").arg(other);
    case Kind::UnknownLesson:
        return Text::tr("Its work on the lesson %1 is not marked. Open that lesson's folder first.")
            .arg(QString(remark.about).remove(ownLessonMark.toString()));
    case Kind::Unread:
        break;
    }
    return Text::tr("Left out. %1").arg(problemText(remark.problem));
}

QString diagnosisText(const MarkedExercise& exercise, const QString& slipKey) {
    const Attempt blank(*exercise.step);
    const StepTexts texts(*exercise.lesson, *exercise.step, blank.scenario());
    const auto chosen = [&] {
        return (exercise.isPrediction ? Text::tr("Predicted: %1") : Text::tr("Chose: %1"))
            .arg(oneLineOf(texts(slipKey)));
    };
    return render(
        blank.question(), [&](const Table&) { return tableDiagnosis(exercise, slipKey); },
        [&](const OrderQuestion& question) {
            return Text::tr("Put this too early: %1")
                .arg(oneLineOf(orderLineText(question, slipKey.section(u'.', 1), texts)));
        },
        [&](const ChoiceQuestion&) { return chosen(); }, [&](const AppOnly&) { return chosen(); });
}

const Tone& toneOfShare(double share, const Theme& theme) {
    if (share >= 0.8) {
        return theme.good;
    }
    return share >= 0.5 ? theme.warning : theme.bad;
}

} // namespace ql
