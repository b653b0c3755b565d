#include "core/course/shuffle.h"

#include "core/model/random.h"

#include <algorithm>

namespace ql {

QStringList shuffledOptions(QStringList options, const QString& step, Variant variant) {
    std::ranges::sort(options, {}, [&](const QString& option) {
        const quint16 name = qChecksum((step + u'/' + option).toUtf8()); // `qHash` differs between computers.
        return std::pair(Draw(variant, name, 0, Purpose::Variation).bits(), option);
    });
    return options;
}

} // namespace ql
