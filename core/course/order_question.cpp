#include "core/course/order_question.h"

#include <algorithm>

namespace ql {

QStringList OrderQuestion::orderIn(const Answers& answers) const {
    const QStringList order = answers.value(answerKey).split(u'\n');
    return std::ranges::is_permutation(order, shuffled) ? order : QStringList{};
}

qsizetype OrderQuestion::rightLinesOf(const QStringList& order) const {
    qsizetype most = 0;
    for (const QStringList& right : rightOrders) {
        most = std::max<qsizetype>(most, std::ranges::mismatch(order, right).in1 - order.begin());
    }
    return most;
}

QList<QStringList> OrderQuestion::wrongBeginnings() const {
    QList<QStringList> beginnings;
    for (const QStringList& right : rightOrders) {
        for (qsizetype length = 0; length < right.size(); ++length) {
            for (const QString& early : right.sliced(length + 1)) {
                const QStringList beginning = right.first(length) + QStringList{early};
                if (rightLinesOf(beginning) == length && !beginnings.contains(beginning)) {
                    beginnings << beginning;
                }
            }
        }
    }
    return beginnings;
}

QChar OrderQuestion::letterOf(const QString& line) const {
    return {static_cast<char16_t>(u'A' + shuffled.indexOf(line))};
}

} // namespace ql
