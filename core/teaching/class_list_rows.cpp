#include "core/teaching/class_list_rows.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace ql {

namespace {

constexpr qsizetype mostColumns = 1000;

struct SplitList {
    QList<ClassList::Row> rows = {};
    ClassList::Row open = {};
    /// Where a quote begins that never ends, or 0.
    int lineOfOpenQuote = 0;

    [[nodiscard]] qsizetype rowsWithColumns() const {
        return std::ranges::count_if(rows, [](const ClassList::Row& row) { return row.cells.size() > 1; });
    }
};

void takeCsvCell(void* bytes, std::size_t size, void* list) {
    QStringList& cells = static_cast<SplitList*>(list)->open.cells;
    if (cells.size() < mostColumns) {
        cells << QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)).simplified();
    }
}

void takeCsvRow(int /*terminator*/, void* list) {
    SplitList& split = *static_cast<SplitList*>(list);
    if (const ClassList::Row row = std::exchange(split.open, {}); !row.cells.join(QString()).isEmpty()) {
        split.rows << row;
    }
}

SplitList splitAt(char delimiter, const QByteArrayList& lines) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT_FINI | CSV_REPALL_NL);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    SplitList split;
    int number = 0;
    for (const QByteArray& line : lines) { // One at a time, so that each row knows its line.
        ++number;
        split.open.line = split.open.line == 0 ? number : split.open.line;
        const QByteArray bytes = line + '\n';
        csv_parse(&parser, bytes.constData(), static_cast<std::size_t>(bytes.size()), takeCsvCell, takeCsvRow, &split);
    }
    split.lineOfOpenQuote = split.open.line;
    return split;
}

/// In a typed list, the comma of "Novák, Jiří" is part of the name.
bool hasCommasOnlyInNames(const QString& text) {
    static const QRegularExpression separating(R"(,(?! \p{L})|,.*[,@\d]|[@\d].*,)");
    return std::ranges::none_of(text.split(u'\n'), [](const QString& line) {
        return line.contains(u',') && (line.size() > 2 * longestName || line.contains(separating));
    });
}

} // namespace

QList<ClassList::Row> rowsOfClassList(const QString& text) {
    static const QRegularExpression excelsHint(R"(\A"?sep=.{1,2}(?=\n))");
    static const QRegularExpression lineEnd(R"(\r\n?|[\x{2028}\x{2029}])");
    const QString clean = text.normalized(QString::NormalizationForm_C)
                              .remove(QChar::ByteOrderMark)
                              .replace(lineEnd, "\n")
                              .remove(excelsHint);
    const QByteArrayList lines = clean.toUtf8().split('\n');
    SplitList best = splitAt('\t', lines);
    for (const char delimiter : {';', ','}) {
        if (!clean.contains(QLatin1Char(delimiter)) || (delimiter == ',' && hasCommasOnlyInNames(clean))) {
            continue;
        }
        if (SplitList split = splitAt(delimiter, lines); split.rowsWithColumns() > best.rowsWithColumns()) {
            best = std::move(split);
        }
    }
    if (best.lineOfOpenQuote > 0) {
        throw ClassListError(ClassListError::Cause::OpenQuote, best.lineOfOpenQuote);
    }
    return best.rows;
}

} // namespace ql
