#include "core/files/spelling.h"

#include "core/files/strings.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <numeric>
#include <vector>

namespace ql {

namespace {

/// Insertions, deletions, changes and swaps of neighbours.
qsizetype editDistance(const QString& a, const QString& b) {
    QList<qsizetype> beforeLast(b.size() + 1);
    QList<qsizetype> last(b.size() + 1);
    QList<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        beforeLast.swap(last);
        last.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], beforeLast[j - 2] + 1);
            }
        }
    }
    return row.back();
}

QString folded(std::string_view word) {
    constexpr std::size_t longerThanAnyKey = 64;
    word = word.substr(0, longerThanAnyKey);
    return toQString(word).toLower();
}

} // namespace

std::string nearestWord(std::string_view typed, std::span<const std::string_view> candidates) {
    const QString word = folded(typed);
    std::string_view nearest;
    qsizetype best = std::max<qsizetype>(2, word.size() / 3) + 1;
    for (const std::string_view candidate : candidates) {
        const QString other = folded(candidate);
        const bool isShortened = word.size() >= 3 && other.startsWith(word);
        const qsizetype distance = std::min(editDistance(word, other), isShortened ? 2 : best);
        if (distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return std::string(nearest);
}

} // namespace ql
