#include "ui/documents/mark_sheet.h"

#include "core/files/output_file.h"
#include "ui/documents/worksheet.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <QtEndian>
#include <xlsxwriter.h>
#include <zlib.h>

#include <numeric>

namespace ql {

namespace {

QString exerciseName(const ClassMarks::Exercise& exercise) {
    const Lesson& lesson = *exercise.lesson;
    return (lesson.isOwn() ? lessonText(lesson, "title") + ", " : QString::number(lesson.number) + u'.') +
           stepName(lesson, *exercise.step);
}

/// A lesson's total and share, and then its exercises. A student who has not begun it gets empty cells.
void addLessonColumns(const ClassMarks& marks, std::size_t first, std::size_t end, MarkTable& table) {
    const Lesson& lesson = *marks.exercises[first].lesson;
    const auto exercises = std::span(marks.exercises).subspan(first, end - first);
    const int most = std::accumulate(exercises.begin(), exercises.end(), 0,
                                     [](int sum, const auto& exercise) { return sum + exercise.points; });
    const QString name = lesson.isOwn() ? lessonName(lesson) : Text::tr("Lesson %1").arg(lesson.number);
    table.headings << name + u'\n' + Text::tr("Points (of %1)").arg(most) << name + u'\n' + Text::tr("Share");
    for (const ClassMarks::Exercise& exercise : exercises) {
        table.headings << exerciseName(exercise) + u'\n' + Text::tr("Points (of %1)").arg(exercise.points);
    }
    auto row = table.rows.begin();
    for (const ClassMarks::Student& student : marks.students) {
        std::optional<int> total;
        QVariantList cells;
        for (const std::optional<int> points : std::span(student.points).subspan(first, end - first)) {
            total = points ? total.value_or(0) + *points : total;
            cells << (points ? QVariant(*points) : QVariant());
        }
        *row++ << (total ? QVariantList{*total, *total / static_cast<double>(most)} : QVariantList(2)) << cells;
    }
}

MarkTable studentTable(const ClassMarks& marks) {
    MarkTable table{Text::tr("Marks"), {Text::tr("Name")}};
    for (const ClassMarks::Student& student : marks.students) {
        table.rows << QVariantList{student.name};
    }
    for (std::size_t first = 0, end = 1; end <= marks.exercises.size(); ++end) {
        if (end == marks.exercises.size() || marks.exercises[end].lesson != marks.exercises[first].lesson) {
            addLessonColumns(marks, std::exchange(first, end), end, table);
        }
    }
    table.headings << Text::tr("File");
    auto row = table.rows.begin();
    for (const ClassMarks::Student& student : marks.students) {
        *row++ << QDir::toNativeSeparators(student.file);
    }
    return table;
}

MarkTable slipTable(const ClassMarks& marks) {
    static const QRegularExpression placeholder(R"(\{[\w.:-]+\})");
    MarkTable table{Text::tr("Common slips"), {Text::tr("Students"), Text::tr("Exercise"), Text::tr("Slip")}};
    for (const auto& [index, key, students] : marks.slips) {
        const auto& [lesson, step, points] = marks.exercises[index];
        // A table's numbers differ from student to student.
        const QString text = key.startsWith(u"slip.")
                                 ? lessonText(*lesson, key, step->id).replace(placeholder, "…")
                                 : Text::tr("Chose: %1").arg(StepTexts(*lesson, *step, step->scenario)(key));
        table.rows.append({static_cast<int>(students), exerciseName(marks.exercises[index]), plainTextOf(text)});
    }
    return table;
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

void writeCell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, QString text, lxw_format* format) {
    text.removeIf([](QChar letter) { return letter >= QChar(0xFFFE); }); // XML has no way to write these.
    worksheet_write_string(sheet, row, column, text.toUtf8().constData(), format);
}

void fillSheet(lxw_workbook* book, const MarkTable& table) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.title.toUtf8().constData());
    lxw_format* heading = workbook_add_format(book);
    lxw_format* percent = workbook_add_format(book);
    format_set_bold(heading);
    format_set_text_wrap(heading);
    format_set_align(heading, LXW_ALIGN_VERTICAL_TOP);
    format_set_num_format(percent, "0%");
    worksheet_freeze_panes(sheet, 1, 1);
    for (qsizetype index = 0; index < table.headings.size(); ++index) {
        const auto column = static_cast<lxw_col_t>(index);
        writeCell(sheet, 0, column, table.headings[index], heading);
        qsizetype widest = 14;
        lxw_row_t line = 0;
        for (const QVariantList& row : table.rows) {
            ++line;
            if (const QVariant& cell = row[index]; cell.typeId() == QMetaType::QString) {
                writeCell(sheet, line, column, cell.toString(), nullptr);
                widest = std::max(widest, cell.toString().size() + 2);
            } else if (cell.isValid()) {
                worksheet_write_number(sheet, line, column, cell.toDouble(),
                                       cell.typeId() == QMetaType::Double ? percent : nullptr);
            }
        }
        worksheet_set_column(sheet, column, column, std::min(static_cast<double>(widest), 100.0), nullptr);
    }
}

/// The library overlooks a failed write to its temporary files, and packs what is left of them.
bool holdsWholeXmlFiles(QByteArray zip) {
    constexpr qsizetype headerSize = 30;
    constexpr qsizetype trailerSize = 22;
    while (zip.size() > headerSize && zip.startsWith("PK\3\4")) {
        const char* header = zip.constData();
        const qsizetype start =
            headerSize + qFromLittleEndian<quint16>(header + 26) + qFromLittleEndian<quint16>(header + 28);
        QByteArray packed = zip.mid(start, qFromLittleEndian<quint32>(header + 18));
        QByteArray xml(qFromLittleEndian<quint32>(header + 22), '\0');
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(xml.data());
        stream.avail_out = static_cast<uInt>(xml.size());
        inflateInit2(&stream, -MAX_WBITS);
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        QXmlStreamReader reader(xml);
        reader.readNextStartElement();
        reader.skipCurrentElement();
        if (reader.hasError()) {
            return false;
        }
        zip.remove(0, start + packed.size());
    }
    return zip.right(trailerSize).startsWith("PK\5\6");
}

} // namespace

QList<MarkTable> markTables(const ClassMarks& marks) {
    MarkTable files{Text::tr("Files to check"), {Text::tr("File"), Text::tr("Remark")}};
    for (const ClassMarks::Remark& remark : marks.remarks) {
        files.rows.append({QDir::toNativeSeparators(remark.file), remarkText(remark)});
    }
    return {studentTable(marks), slipTable(marks), files};
}

void writeWorkbook(const QString& path, const QList<MarkTable>& tables) {
    // The library writes only to a named file, and in place.
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw WriteError(QDir::tempPath(), scratch.errorString());
    }
    QFile made(scratch.filePath("marks.xlsx"));
    lxw_workbook* book = workbook_new(QFile::encodeName(made.fileName()).constData());
    for (const MarkTable& table : tables) {
        fillSheet(book, table);
    }
    const QByteArray archive =
        workbook_close(book) == LXW_NO_ERROR && made.open(QIODevice::ReadOnly) ? made.readAll() : QByteArray();
    if (!holdsWholeXmlFiles(archive)) {
        throw WriteError(
            path,
            Text::tr("There is no room for temporary files in %1.").arg(QDir::toNativeSeparators(QDir::tempPath())));
    }
    writeFile(path, archive);
}

} // namespace ql
