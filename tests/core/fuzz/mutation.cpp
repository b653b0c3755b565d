#include "tests/core/fuzz/mutation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ql::test {

namespace {

QString withAnotherToken(QString text, QRandomGenerator& luck) {
    static const QRegularExpression token("[\\w.]+|[^\\w\\s]");
    static const QStringList oddities{"",
                                      "0",
                                      "-1",
                                      "1",
                                      "2",
                                      "31",
                                      "256",
                                      "257",
                                      "0.001",
                                      "1e-300",
                                      "1e308",
                                      "nan",
                                      "inf",
                                      "1000000",
                                      "9223372036854775807",
                                      "4294967296",
                                      "true",
                                      "[]",
                                      "{}",
                                      "[0]",
                                      "\"",
                                      "\"\"",
                                      "\n",
                                      "## ",
                                      "@",
                                      "{",
                                      "}",
                                      ":",
                                      "/",
                                      "%",
                                      "１",
                                      "。",
                                      "\U0001F695",
                                      QString(QChar(0)),
                                      QString(300, u'9')};
    QList<QRegularExpressionMatch> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        tokens << match;
    }
    if (tokens.isEmpty()) {
        return anyOf(oddities, luck);
    }
    const bool wantsANumber = luck.bounded(2) == 0;
    QRegularExpressionMatch target = anyOf(tokens, luck);
    for (int tries = 0; wantsANumber && tries < 20 && !target.captured().front().isDigit(); ++tries) {
        target = anyOf(tokens, luck);
    }
    const QString other = luck.bounded(3) == 0 ? anyOf(tokens, luck).captured() : anyOf(oddities, luck);
    return text.replace(target.capturedStart(), luck.bounded(5) == 0 ? 0 : target.capturedLength(), other);
}

/// An overwritten byte leaves all offsets as they are, so that it gets past the outer checks of a binary file.
QString withDamage(QString text, QRandomGenerator& luck) {
    const qsizetype start = luck.bounded(text.size());
    const qsizetype length = luck.bounded(1, 60);
    switch (luck.bounded(8)) {
    case 0:
        return text.left(start);
    case 1:
        return text.remove(start, length);
    case 2:
        return text.insert(luck.bounded(text.size()), text.mid(start, length));
    default:
        return text.replace(start, 1, QChar(anyOf(QList{0, 1, 0x7F, 0x80, 0xFF, luck.bounded(256)}, luck)));
    }
}

QJsonValue withAnotherValue(const QJsonValue& value, QRandomGenerator& luck);

QJsonArray withAnotherItem(QJsonArray items, QRandomGenerator& luck) { // NOLINT(misc-no-recursion): as deep as a sample
    const qsizetype place = luck.bounded(items.size());
    switch (luck.bounded(10)) {
    case 0:
        items.removeAt(place);
        break;
    case 1:
        items.insert(luck.bounded(items.size()), items.at(place));
        break;
    case 2: {
        const QJsonValue moved = items.takeAt(place);
        items.insert(luck.bounded(items.size() + 1), moved);
        break;
    }
    default:
        items[place] = withAnotherValue(items.at(place), luck);
    }
    return items;
}

QJsonValue withAnotherValue(const QJsonValue& value, QRandomGenerator& luck) { // NOLINT(misc-no-recursion): the same
    static const QJsonArray oddValues{QJsonValue(), true,    -1,  -2,    0,  16,           65'536,
                                      INT_MAX,      INT_MIN, 0.5, 1e300, "", QJsonArray(), QJsonObject()};
    if (luck.bounded(12) == 0) {
        return anyOf(oddValues, luck);
    }
    if (const QJsonArray items = value.toArray(); !items.isEmpty()) {
        return withAnotherItem(items, luck);
    }
    if (QJsonObject members = value.toObject(); !members.isEmpty()) {
        const QString name = anyOf(members.keys(), luck);
        members.insert(name,
                       luck.bounded(12) == 0 ? QJsonValue::Undefined : withAnotherValue(members.value(name), luck));
        return members;
    }
    if (value.isString()) {
        return withAnotherToken(value.toString(), luck);
    }
    return value.isDouble() && luck.bounded(2) == 0 ? value.toDouble() + luck.bounded(-3, 4) : anyOf(oddValues, luck);
}

} // namespace

QString mutated(const QString& text, QRandomGenerator& luck) {
    if (const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8()); !json.isEmpty() && luck.bounded(4) != 0) {
        const QJsonValue root = json.isArray() ? QJsonValue(json.array()) : json.object();
        const QByteArray inAList =
            QJsonDocument(QJsonArray{withAnotherValue(root, luck)}).toJson(QJsonDocument::Compact);
        return QString::fromUtf8(inAList.sliced(1).chopped(1));
    }
    const bool isBinary = text.contains(QChar(0));
    return !text.isEmpty() && luck.bounded(4) < (isBinary ? 3 : 1) ? withDamage(text, luck)
                                                                   : withAnotherToken(text, luck);
}

} // namespace ql::test
