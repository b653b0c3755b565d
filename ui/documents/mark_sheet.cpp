#include "ui/documents/mark_sheet.h"

#include "core/teaching/hand_in_files.h"
#include "ui/documents/marks_text.h"
#include "ui/text/formats.h"
#include "ui/text/problem_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QDir>

#include <cmath>

namespace ql {

namespace {

using PointsOf = std::function<std::optional<double>(std::size_t student, std::size_t exercise)>;

/// A row for each student, then the average, then those who are missing.
class StudentSheet {
public:
    StudentSheet(const Gradebook& book, const QString& title) : book_(book), sheet_{title, {Text::tr("Name")}} {
        for (std::size_t student = 0; student < book.size(); ++student) {
            sheet_.rows.push_back({{book.nameOf(student)}});
        }
        sheet_.rows.push_back({{Text::tr("Average")}});
    }

    using ValueOf = std::function<std::optional<double>(std::size_t)>;

    /// With a `most` above 0, the cells are coloured.
    void addNumbers(const QString& heading, const ValueOf& valueOf, double most = 0, bool isShare = false) {
        addColumn(heading, valueOf, book_.mean(valueOf), most, isShare);
    }

    void addTexts(const QString& heading, const std::function<QString(std::size_t)>& textOf) {
        sheet_.headings << heading;
        for (std::size_t student = 0; student < book_.size(); ++student) {
            sheet_.rows[static_cast<qsizetype>(student)] << SheetCell{textOf(student)};
        }
        sheet_.rows.back() << SheetCell{};
    }

    /// Each lesson's total and then its exercises, also where it does not count.
    void addLessons(const PointsOf& pointsOf) {
        for (const Lesson* lesson : book_.lessons()) {
            addLesson(*lesson, pointsOf);
        }
    }

    Sheet finish() {
        addAbsent(book_.unreadable(), Text::tr("File unreadable"));
        addAbsent(book_.missing(), Text::tr("No hand-in"));
        return std::move(sheet_);
    }

    static QString pointsHeading(const QString& name, int most) {
        return name + u'\n' + Text::tr("Points (of %1)").arg(most);
    }

private:
    void addColumn(const QString& heading, const ValueOf& valueOf, std::optional<double> average, double most,
                   bool isShare) {
        const auto cellOf = [=](std::optional<double> value) {
            return value ? SheetCell{std::round(*value * 100) / 100,
                                     most > 0 ? toneOfShare(*value / most, Theme::light()).soft : QColor(), isShare}
                         : SheetCell{};
        };
        sheet_.headings << heading;
        for (std::size_t student = 0; student < book_.size(); ++student) {
            sheet_.rows[static_cast<qsizetype>(student)] << cellOf(valueOf(student));
        }
        sheet_.rows.back() << cellOf(average);
    }

    void addPoints(const QString& name, const ValueOf& pointsOf, int most) {
        addColumn(pointsHeading(name, most), pointsOf, book_.meanPoints(pointsOf), most, false);
    }

    void addAbsent(const QStringList& names, const QString& reason) {
        for (const QString& name : names) {
            sheet_.rows.push_back({{name}, {reason}});
            sheet_.rows.back().resize(std::max<qsizetype>(sheet_.headings.size(), 2));
        }
    }

    static QString heading(const QString& name, bool counts) {
        return counts ? name : Text::tr("%1 (not counted)").arg(name);
    }

    void addLesson(const Lesson& lesson, const PointsOf& pointsOf) {
        const std::vector<MarkedExercise>& exercises = book_.marks().exercises;
        const bool counts = book_.grading().lessons.contains(lesson.id);
        const auto isLeftOut = [&](std::size_t index) {
            return book_.grading().leftOut.contains(exercises[index].id());
        };
        std::vector<std::size_t> own;
        std::vector<std::size_t> summed;
        int most = 0;
        for (std::size_t index = 0; index < exercises.size(); ++index) {
            if (exercises[index].lesson == &lesson && !exercises[index].isPrediction) {
                own.push_back(index);
            }
        }
        std::ranges::remove_copy_if(own, std::back_inserter(summed), isLeftOut);
        for (const std::size_t index : summed) {
            most += exercises[index].points;
        }
        const auto sumOf = [&](std::size_t student) {
            std::optional<double> sum;
            for (const std::size_t index : summed) {
                const std::optional<double> points = pointsOf(student, index);
                sum = points ? sum.value_or(0) + *points : sum;
            }
            return sum;
        };
        const QString name = lesson.isOwn() ? lessonName(lesson) : Text::tr("Lesson %1").arg(lesson.number);
        addPoints(heading(name, counts), sumOf, most);
        for (const std::size_t index : own) {
            addPoints(
                heading(exerciseName(exercises[index]), !isLeftOut(index)),
                [&](std::size_t student) { return pointsOf(student, index); }, exercises[index].points);
        }
    }

    const Gradebook& book_;
    Sheet sheet_;
};

/// It merely lies among the hand-ins: nobody sent it as one.
bool isStrayFile(const ClassMarks::Remark& remark) {
    return remark.kind == ClassMarks::Remark::Kind::Unread && remark.problem.kind == Problem::Kind::NotAHandIn &&
           !moodleParticipantOf(remark.file) && !remark.file.endsWith(QLatin1String(handInSuffix), Qt::CaseInsensitive);
}

Sheet gradeSheet(const Gradebook& book) {
    std::vector<Gradebook::Total> totals;
    totals.reserve(book.size());
    for (std::size_t student = 0; student < book.size(); ++student) {
        totals.push_back(book.total(student));
    }
    const int most = book.mostPoints();
    const auto shareOf = [&](std::size_t student) {
        const std::optional<int> percent = totals[student].percent;
        return percent ? std::optional(*percent / 100.0) : std::nullopt;
    };
    StudentSheet sheet(book, Text::tr("Marks"));
    sheet.addNumbers(Text::tr("Points (of %1)").arg(most), [&](std::size_t each) { return totals[each].points; });
    sheet.addNumbers(Text::tr("Share"), shareOf, 1, true);
    if (book.grading().scale.kind != GradeScale::Kind::Percent) {
        sheet.addNumbers(Text::tr("Grade"), [&](std::size_t each) { return totals[each].grade; });
    }
    sheet.addNumbers(Text::tr("First try"), [&](std::size_t each) { return totals[each].firstTry; });
    sheet.addNumbers(Text::tr("Final result"), [&](std::size_t each) { return totals[each].result; });
    sheet.addLessons([&](std::size_t student, std::size_t exercise) { return book.points(student, exercise); });
    sheet.addTexts(Text::tr("Remark"), [&](std::size_t each) { return flagTexts(book, each).join(u' '); });
    sheet.addTexts(Text::tr("Comment"), [&](std::size_t each) { return book.comment(each); });
    sheet.addTexts(Text::tr("File"),
                   [&](std::size_t each) { return QDir::toNativeSeparators(book.marks().students[each].file); });
    return sheet.finish();
}

Sheet trySheet(const Gradebook& book, const QString& title, int WorkMarks::* points) {
    StudentSheet sheet(book, title);
    sheet.addLessons([&](std::size_t student, std::size_t exercise) {
        const WorkMarks& work = book.work(student, exercise);
        return work.isTried && !work.isOfUnknownVersion ? std::optional<double>(work.*points) : std::nullopt;
    });
    return sheet.finish();
}

} // namespace

Sheet slipSheet(const Gradebook& book) {
    Sheet sheet{Text::tr("Common slips"),
                {Text::tr("Students"), Text::tr("Exercise"), Text::tr("Slip"), Text::tr("Who")}};
    for (const auto& [index, key, students] : book.slips()) {
        const MarkedExercise& exercise = book.marks().exercises[index];
        QStringList names;
        for (const std::size_t student : students) {
            names << book.nameOf(student);
        }
        const QString diagnosis = diagnosisText(book.work(students.front(), index).answered(exercise), key);
        sheet.rows.push_back({{names.size()}, {exerciseName(exercise)}, {diagnosis}, {names.join(u"; ")}});
    }
    return sheet;
}

Sheet remarkSheet(const Gradebook& book) {
    Sheet sheet{Text::tr("To check"), {Text::tr("Name or file"), Text::tr("Remark")}};
    for (const Problem& problem : book.damage()) {
        sheet.rows.push_back(
            {{QDir::toNativeSeparators(QString::fromStdString(problem.file))},
             {Text::tr("Your earlier points and comments in it are missing here. %1").arg(problemText(problem))}});
    }
    for (std::size_t student = 0; student < book.size(); ++student) {
        if (const QStringList flags = flagTexts(book, student); !flags.isEmpty()) {
            sheet.rows.push_back({{book.nameOf(student)}, {flags.join(u' ')}});
        }
    }
    const bool foldsStrays = std::ranges::count_if(book.marks().remarks, isStrayFile) > 1;
    QStringList strays;
    for (const ClassMarks::Remark& remark : book.marks().remarks) {
        if (foldsStrays && isStrayFile(remark)) {
            strays << QDir::toNativeSeparators(remark.file);
        } else {
            sheet.rows.push_back({{QDir::toNativeSeparators(remark.file)}, {remarkText(remark)}});
        }
    }
    if (!book.missing().isEmpty()) {
        sheet.rows.push_back({{Text::tr("No hand-in")}, {book.missing().join(u"; ")}});
    }
    if (!strays.isEmpty()) {
        constexpr qsizetype mostNamed = 50;
        const QString names = strays.mid(0, mostNamed).join(u"; ") + (strays.size() > mostNamed ? "; …" : "");
        sheet.rows.push_back({{Text::tr("Other files: %1").arg(countText(strays.size()))},
                              {Text::tr("Left out, as they are not hand-ins: %1").arg(names)}});
    }
    return sheet;
}

QList<Sheet> markSheets(const Gradebook& book) {
    return {gradeSheet(book), trySheet(book, Text::tr("First try"), &WorkMarks::firstTry),
            trySheet(book, Text::tr("Final result"), &WorkMarks::result), slipSheet(book), remarkSheet(book)};
}

QStringList moodleGradeHeadings() {
    return {Text::tr("Email address"), Text::tr("Name"), "QueueLab (%)", Text::tr("Points"), Text::tr("Comment")};
}

} // namespace ql
