#include "core/teaching/moodle_grades.h"

#include "core/teaching/school_class.h"

#include <QRegularExpression>
#include <csv.h>

namespace ql {

namespace {

/// By the key of each name.
QMultiHash<QString, QString> addressesIn(const ClassList& participants) {
    static const QRegularExpression address(R"(^\w[^\s@]*@[^\s@]+$)");
    const ClassList::Reading reading = participants.read(participants.likelyColumns());
    QMultiHash<QString, QString> addresses;
    auto name = reading.names.begin();
    for (const ClassList::Row& row : participants.rows()) {
        if (!reading.linesLeftOut.contains(row.line)) {
            addresses.insert(nameKey(*name++), row.cells.filter(address).value(0));
        }
    }
    return addresses;
}

QByteArray csvLineOf(const QStringList& cells) {
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    QByteArrayList fields;
    for (const QString& cell : cells) {
        const QByteArray text = (cell.contains(formula) ? u'\'' + cell : cell).toUtf8();
        const auto size = static_cast<std::size_t>(text.size());
        QByteArray field(2 * text.size() + 2, Qt::Uninitialized);
        field.truncate(static_cast<qsizetype>(csv_write(field.data(), 2 * size + 2, text.constData(), size)));
        fields << field;
    }
    return fields.join(',') + "\r\n";
}

} // namespace

MoodleGrades moodleGradesOf(const Gradebook& book, const ClassList& participants, const QStringList& headings) {
    const QMultiHash<QString, QString> addresses = addressesIn(participants);
    QHash<QString, int> handIns;
    for (const ClassMarks::Student& student : book.marks().students) {
        ++handIns[nameKey(student.name)];
    }
    MoodleGrades grades{csvLineOf(headings)};
    for (std::size_t student = 0; student < book.size(); ++student) {
        const QString key = nameKey(book.marks().students[student].name);
        if (handIns[key] != 1 || addresses.count(key) != 1 || addresses.value(key).isEmpty()) {
            grades.leftOut << book.nameOf(student);
            continue;
        }
        // Moodle reads a decimal point in every language.
        const Gradebook::Total total = book.total(student);
        const QString percent = total.percent ? QString::number(*total.percent) : QString();
        grades.csv += csvLineOf({addresses.value(key), book.nameOf(student), percent, QString::number(total.points),
                                 book.comment(student).simplified()});
        ++grades.rows;
    }
    return grades;
}

} // namespace ql
