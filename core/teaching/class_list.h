#pragma once

#include "core/model/problem.h"

#include <QStringList>

namespace ql {

inline constexpr Count mostStudents = 1000;
inline constexpr qsizetype longestName = 100;

/// A list that has to be saved anew, in a way that depends on the cause.
class ClassListError : public InputError {
public:
    enum class Cause : std::uint8_t { Workbook, OldCodePage, OpenQuote };

    ClassListError(Cause cause, int line) : InputError({.kind = Problem::Kind::Damaged, .line = line}), cause_(cause) {}
    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

/// Throws `InputError` or `ClassListError`.
QString readClassListFile(const QString& path);

/// A class as a school's system, Moodle or a spreadsheet exports it, or as typed with one name a line.
class ClassList {
public:
    struct Row {
        int line = 0;
        QStringList cells;
    };
    struct Column {
        /// Empty if the list has no header.
        QString heading;
        QString example;
    };
    /// Counted from 0, in the order in which they make up a name.
    using Choice = QList<qsizetype>;
    struct Reading {
        /// Namesakes stand twice.
        QStringList names;
        /// Titles, totals, and rows that have something but no name.
        QList<int> linesLeftOut;
    };

    /// Throws `InputError` or `ClassListError`.
    explicit ClassList(const QString& text);

    /// Below the header.
    [[nodiscard]] const QList<Row>& rows() const { return rows_; }
    [[nodiscard]] const QList<Column>& columns() const { return columns_; }
    /// By the header, or else by what the cells look like.
    [[nodiscard]] const Choice& likelyColumns() const { return likely_; }
    /// First names before surnames, as far as the header tells them apart.
    [[nodiscard]] Choice inNameOrder(Choice choice) const;
    /// Throws `InputError` unless there are 1 to `mostStudents` names.
    [[nodiscard]] Reading read(const Choice& choice) const;

private:
    QList<Row> rows_;
    QList<int> titleLines_;
    QList<Column> columns_;
    Choice likely_;
};

/// The names in the likely columns.
QStringList parseNames(const QString& text);

} // namespace ql
