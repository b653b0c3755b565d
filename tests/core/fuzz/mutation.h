#pragma once

#include <QJsonValue>
#include <QRandomGenerator>
#include <QString>

namespace ql::test {

template <class List>
auto anyOf(const List& list, QRandomGenerator& luck) {
    return list[luck.bounded(static_cast<int>(list.size()))];
}

/// With one random change: to a word or a number, or to a stretch of characters. JSON mostly stays JSON.
QString mutated(const QString& text, QRandomGenerator& luck);

} // namespace ql::test
