#include "core/teaching/class_list.h"

#include "core/course/lesson_runs.h"
#include "core/files/text_file.h"

#include <QRegularExpression>
#include <QSet>

namespace ql {

QStringList parseNames(const QString& text) {
    static const QRegularExpression quoted(R"re(^"((?:[^"]|"")*)"$)re");
    constexpr qsizetype longestName = 100;
    requireUnicode(text);
    QStringList names;
    int line = 0;
    for (const QString& typed : text.split(u'\n')) {
        ++line;
        QString name = typed.normalized(QString::NormalizationForm_C).remove(QChar::ByteOrderMark).simplified();
        if (const auto match = quoted.match(name); match.hasMatch()) {
            name = match.captured(1).replace("\"\"", "\"").trimmed();
        }
        if (name.size() > longestName) {
            throw InputError({.kind = Problem::Kind::NameTooLong, .found = std::to_string(longestName), .line = line});
        }
        if (!name.isEmpty()) {
            names << name;
        }
        if (names.size() > mostStudents) {
            break;
        }
    }
    if (names.isEmpty() || names.size() > mostStudents) {
        throw InputError({.kind = Problem::Kind::BadNameCount, .found = std::to_string(mostStudents)});
    }
    return names;
}

QList<Handout> handOut(const Lesson& lesson, const QStringList& names, std::uint64_t set) {
    constexpr int mostTries = 4;
    const auto first = std::ranges::find_if(lesson.steps, &Step::hasVariants);
    QSet<Variant> taken{0};
    std::vector<Scenario> numbers;
    const auto hasNewNumbers = [&](Variant variant) {
        Scenario scenario = first->runs->variant(*first, variant);
        const bool isNew = std::ranges::find(numbers, scenario) == numbers.end();
        if (isNew) {
            numbers.push_back(std::move(scenario));
        }
        return isNew;
    };

    QList<Handout> handouts;
    std::uint32_t draws = 0;
    for (const QString& name : names) {
        Variant variant = 0;
        for (int tries = 0; taken.contains(variant) ||
                            (first != lesson.steps.end() && ++tries <= mostTries && !hasNewNumbers(variant));) {
            variant = static_cast<Variant>(Draw(set, ++draws, 0, Purpose::Variation).bits() % variantCount);
        }
        taken << variant;
        handouts.append({name, variant});
    }
    return handouts;
}

bool hasVariants(const Lesson& lesson) {
    return std::ranges::any_of(lesson.steps, &Step::hasVariants);
}

} // namespace ql
