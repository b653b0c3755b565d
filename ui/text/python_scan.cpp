#include "ui/text/python_scan.h"

#include <algorithm>

namespace ql {

namespace {

/// Just past the closing quotes, or -1.
qsizetype endOfString(QStringView line, qsizetype from, QStringView quotes) {
    for (qsizetype at = from; at < line.size(); at += line[at] == u'\\' ? 2 : 1) {
        if (line.sliced(at).startsWith(quotes)) {
            return at + quotes.size();
        }
    }
    return -1;
}

} // namespace

QList<PythonProse> proseIn(QStringView line, OpenString& open) {
    QList<PythonProse> found;
    qsizetype at = 0;
    const auto take = [&](qsizetype end, bool isComment) {
        found.append({static_cast<int>(at), static_cast<int>(end - at), isComment});
        at = end;
    };
    const auto takeString = [&](QChar quote, bool isTriple, qsizetype opening) {
        const qsizetype end = endOfString(line, at + opening, QString(isTriple ? 3 : 1, quote));
        const OpenString kind = quote == u'"' ? OpenString::Quotes : OpenString::Apostrophes;
        open = isTriple && end < 0 ? kind : OpenString::None;
        take(end < 0 ? line.size() : end, false);
    };
    if (open != OpenString::None) {
        takeString(open == OpenString::Quotes ? u'"' : u'\'', true, 0);
    }
    while (at < line.size()) {
        const QChar letter = line[at];
        if (letter == u'#') {
            take(line.size(), true);
        } else if (letter == u'"' || letter == u'\'') {
            const bool isTriple = line.sliced(at).startsWith(QString(3, letter));
            takeString(letter, isTriple, isTriple ? 3 : 1);
        } else {
            ++at;
        }
    }
    return found;
}

QString withoutProse(QString line, OpenString& open) {
    for (const PythonProse& prose : proseIn(line, open)) {
        std::fill_n(line.begin() + prose.start, prose.length, QChar(prose.isComment ? u' ' : u'"'));
    }
    return line;
}

} // namespace ql
