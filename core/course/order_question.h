#pragma once

#include "core/course/answers.h"

#include <QStringList>

namespace ql {

/// Lines to put in order. Each is known by its name.
struct OrderQuestion {
    static constexpr const char* answerKey = "order";

    /// As they are handed out, which is never a right order.
    QStringList shuffled;
    /// The first is the one that a key shows.
    QList<QStringList> rightOrders;
    /// The lines that are code. Each of the others names its text.
    QMap<QString, QString> code = {};

    static Answers answerFor(const QStringList& order) { return {{answerKey, order.join(u'\n')}}; }
    /// Empty unless the answer has each line once.
    [[nodiscard]] QStringList orderIn(const Answers& answers) const;
    /// How many of its first lines begin a right order. The line after those comes too early.
    [[nodiscard]] qsizetype rightLinesOf(const QStringList& order) const;
    /// Each way in which a right beginning can go wrong with its next line.
    [[nodiscard]] QList<QStringList> wrongBeginnings() const;
    /// What paper, slides and Moodle call a line.
    [[nodiscard]] QChar letterOf(const QString& line) const;
};

} // namespace ql
